from collections import deque

n, m = map(int, input().split())
maps = [list(map(int, input())) for _ in range(n)]
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]

def bfs(r, c):
    q = deque([(r, c)])
    while q:
        r, c = q.popleft()
        maps[r][c] = 1
        for i in range(4):
            nr = r + dr[i]
            nc = c + dc[i]
            if 0 <= nr < n and 0 <= nc < m and maps[nr][nc] == 0:
                q.append((nr, nc))

result = 0
for i in range(n):
    for j in range(m):
        if maps[i][j] == 0:
            bfs(i, j)
            result += 1
print(result)
