from collections import deque

n = int(input())
maps = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 0, 1]
dy = [0, -1, 1, 0]

for i in range(n):
    for j in range(n):
        if maps[i][j] == 9:
            sx, sy = i, j
            maps[i][j] = 0

def bfs(sx, sy, size):
    visited = [[-1] * n for _ in range(n)]
    visited[sx][sy] = 0
    q = deque([(sx, sy)])
    cand = []
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and visited[nx][ny] == -1 and maps[nx][ny] <= size:
                visited[nx][ny] = visited[x][y] + 1
                q.append((nx, ny))
                if 0 < maps[nx][ny] < size:
                    cand.append((visited[nx][ny], nx, ny))
    return sorted(cand)

size = 2
eat = 0
ans = 0
while True:
    cand = bfs(sx, sy, size)
    if not cand:
        break
    d, sx, sy = cand[0]
    ans += d
    maps[sx][sy] = 0
    eat += 1
    if eat == size:
        size += 1
print(ans)
