from collections import deque

n, m = map(int, input().split())
maps = []
for i in range(n):
    maps.append(list(map(int, input())))

dr = [1, 0]
dc = [0, 1]

def bfs(r, c):
    q = deque()
    q.append((r, c))
    while q:
        r, c = q.popleft()
        for i in range(2):
            nr = r + dr[i]
            nc = c + dc[i]
            if nr < 0 or nr >= n or nc < 0 or nc >= m:
                continue
            if maps[nr][nc] == 1:
                maps[nr][nc] = maps[r][c] + 1
                q.append((nr, nc))
    return maps[n - 1][m - 1]

print(bfs(0, 0))
