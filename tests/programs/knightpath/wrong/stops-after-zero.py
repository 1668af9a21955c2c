from collections import deque

dx = [-2, -1, 1, 2, 2, 1, -1, -2]
dy = [1, 2, 2, 1, -1, -2, -2, -1]

def bfs(n, sx, sy, gx, gy):
    chess = [[-1] * n for _ in range(n)]
    chess[sx][sy] = 0
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        if x == gx and y == gy:
            return chess[x][y]
        for i in range(8):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and chess[nx][ny] == -1:
                chess[nx][ny] = chess[x][y] + 1
                q.append((nx, ny))

t = int(input())
for _ in range(t):
    n = int(input())
    sx, sy = map(int, input().split())
    gx, gy = map(int, input().split())
    if sx == gx and sy == gy:
        print(0)
        break
    print(bfs(n, sx, sy, gx, gy))
