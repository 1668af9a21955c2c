from collections import deque

n = int(input())
board = [list(map(int, input())) for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def bfs(sx, sy):
    queue = deque([(sx, sy)])
    count = 0
    while queue:
        x, y = queue.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 1:
                board[nx][ny] = 0
                count += 1
                queue.append((nx, ny))
    return count

result = []
for i in range(n):
    for j in range(n):
        if board[i][j] == 1:
            result.append(bfs(i, j))

result.sort()
print(len(result))
for size in result:
    print(size)
