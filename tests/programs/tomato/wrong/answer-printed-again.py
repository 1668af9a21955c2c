import sys
from collections import deque
input = sys.stdin.readline

m, n = map(int, input().split())
matrix = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

queue = deque()
for i in range(n):
    for j in range(m):
        if matrix[i][j] == 1:
            queue.append((i, j))

while queue:
    x, y = queue.popleft()
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if 0 <= nx < n and 0 <= ny < m and matrix[nx][ny] == 0:
            matrix[nx][ny] = matrix[x][y] + 1
            queue.append((nx, ny))

day = 0
flag = True
for i in range(n):
    for j in range(m):
        if matrix[i][j] == 0:
            print(-1)
            flag = False
            break
        day = max(day, matrix[i][j])
if flag:
    print(day - 1)
