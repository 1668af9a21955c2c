from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 0, 1]
dy = [0, -1, 1, 0]

for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            sx, sy = i, j
            sea[i][j] = 0

def bfs(sx, sy, size):
    dist = [[-1] * n for _ in range(n)]
    dist[sx][sy] = 0
    q = deque([(sx, sy)])
    fish = []
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and dist[nx][ny] == -1 and sea[nx][ny] <= size:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
                if 0 < sea[nx][ny] < size:
                    fish.append((dist[nx][ny], nx, ny))
    return sorted(fish)

size = 2
eat = 0
time = 0
while True:
    fish = bfs(sx, sy, size)
    if not fish:
        break
    d, sx, sy = fish[0]
    time += d
    sea[sx][sy] = 0
    eat += 1
    if eat == size:
        size += 1
        eat = 0
print(time)
