import sys
from collections import deque
input = sys.stdin.readline

def bfs(box, n, m):
    queue = deque((i, j) for i in range(n) for j in range(m) if box[i][j] == 1)
    while queue:
        x, y = queue.popleft()
        day = box[x][y] + 1
        for nx, ny in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if 0 <= nx < n and 0 <= ny < m and box[nx][ny] == 0:
                box[nx][ny] = day
                queue.append((nx, ny))

m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
bfs(box, n, m)
if any(0 in row for row in box):
    print(-1)
else:
    print(max(map(max, box)) - 1)
