import sys
from collections import deque
input = sys.stdin.readline

N, M = map(int, input().split())
maze = [input().strip() for _ in range(N)]
dist = [[0] * M for _ in range(N)]
dist[0][0] = 1
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nr, nc = r + dr, c + dc
        if 0 <= nr < N and 0 <= nc < M and maze[nr][nc] == '1' and dist[nr][nc] == 0:
            dist[nr][nc] = dist[r][c] + 1
            q.append((nr, nc))
print(dist[N - 1][M - 1])
