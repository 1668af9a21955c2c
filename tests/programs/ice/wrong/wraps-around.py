from collections import deque

n, m = map(int, input().split())
ice = [list(map(int, input())) for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def bfs(x, y):
    q = deque([(x, y)])
    ice[x][y] = 1
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < n and ny < m and ice[nx][ny] == 0:
                ice[nx][ny] = 1
                q.append((nx, ny))

cnt = 0
for i in range(n):
    for j in range(m):
        if ice[i][j] == 0:
            bfs(i, j)
            cnt += 1
print(cnt)
