from collections import deque

n, m = map(int, input().split())
board = [list(map(int, input())) for _ in range(n)]
dx = [-1, -1, -1, 0, 0, 1, 1, 1]
dy = [-1, 0, 1, -1, 1, -1, 0, 1]

def bfs(x, y):
    queue = deque([(x, y)])
    board[x][y] = 1
    while queue:
        x, y = queue.popleft()
        for i in range(8):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and board[nx][ny] == 0:
                board[nx][ny] = 1
                queue.append((nx, ny))

result = 0
for i in range(n):
    for j in range(m):
        if board[i][j] == 0:
            bfs(i, j)
            result += 1
print(result)
