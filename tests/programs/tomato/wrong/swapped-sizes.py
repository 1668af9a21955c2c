import sys
from collections import deque

data = list(map(int, sys.stdin.read().split()))
n, m = data[0], data[1]
arr = [data[2 + i * m:2 + (i + 1) * m] for i in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

dq = deque()
for i in range(n):
    for j in range(m):
        if arr[i][j] == 1:
            dq.append((i, j))

while dq:
    x, y = dq.popleft()
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if 0 <= nx < n and 0 <= ny < m and arr[nx][ny] == 0:
            arr[nx][ny] = arr[x][y] + 1
            dq.append((nx, ny))

answer = 0
for row in arr:
    if 0 in row:
        print(-1)
        break
    answer = max(answer, max(row))
else:
    print(answer - 1)
