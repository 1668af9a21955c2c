from collections import deque

dx = [-2, -1, 1, 2, 2, 1, -1, -2]
dy = [1, 2, 2, 1, -1, -2, -2, -1]

def bfs(I, sx, sy, ex, ey):
    visited = [[-1] * (I + 1) for _ in range(I + 1)]
    visited[sx][sy] = 0
    dq = deque([(sx, sy)])
    while dq:
        x, y = dq.popleft()
        if x == ex and y == ey:
            return visited[x][y]
        for i in range(8):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx <= I and 0 <= ny <= I and visited[nx][ny] == -1:
                visited[nx][ny] = visited[x][y] + 1
                dq.append((nx, ny))

t = int(input())
for _ in range(t):
    I = int(input())
    sx, sy = map(int, input().split())
    ex, ey = map(int, input().split())
    print(bfs(I, sx, sy, ex, ey))
