import sys
from collections import deque
input = sys.stdin.readline

N, M = map(int, input().split())
maze = [input().strip() for _ in range(N)]
dist = [[0] * M for _ in range(N)]
dist[0][0] = 1
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nx, ny = x + dx, y + dy
        if nx < N and ny < M and maze[nx][ny] == '1' and dist[nx][ny] == 0:
            dist[nx][ny] = dist[x][y] + 1
            q.append((nx, ny))
print(dist[N - 1][M - 1])
