import sys
from collections import deque
input = sys.stdin.readline

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def bfs(x, y):
    q = deque([(x, y)])
    while q:
        x, y = q.popleft()
        matrix[y][x] = 0
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < M and 0 <= ny < N and matrix[ny][nx] == 1:
                q.append((nx, ny))

t = int(input())
for _ in range(t):
    M, N, K = map(int, input().split())
    matrix = [[0] * M for _ in range(N)]
    for _ in range(K):
        x, y = map(int, input().split())
        matrix[y][x] = 1
    cnt = 0
    for y in range(N):
        for x in range(M):
            if matrix[y][x] == 1:
                bfs(x, y)
                cnt += 1
    print(cnt)
