from collections import deque

n, m = map(int, input().split())
board = [list(input()) for _ in range(n)]
visit = [[False] * m for _ in range(n)]
dy = [1, 0, -1, 0]
dx = [0, 1, 0, -1]

q = deque()
q.append((0, 0, 0))
visit[0][0] = True
while q:
    y, x, move = q.popleft()
    if y == n - 1 and x == m - 1:
        print(move)
        break
    for d in range(4):
        ny = y + dy[d]
        nx = x + dx[d]
        if 0 <= ny < n and 0 <= nx < m:
            if board[ny][nx] == '1' and not visit[ny][nx]:
                visit[ny][nx] = True
                q.append((ny, nx, move + 1))
