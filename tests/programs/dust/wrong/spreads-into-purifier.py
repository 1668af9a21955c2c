r, c, t = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(r)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

for i in range(r):
    if board[i][0] == -1:
        top = i
        bottom = i + 1
        break

def diffuse():
    temp = [[0] * c for _ in range(r)]
    for x in range(r):
        for y in range(c):
            if board[x][y] >= 5:
                amount = board[x][y] // 5
                for d in range(4):
                    nx = x + dx[d]
                    ny = y + dy[d]
                    if 0 <= nx < r and 0 <= ny < c:
                        temp[nx][ny] += amount
                        temp[x][y] -= amount
    for x in range(r):
        for y in range(c):
            board[x][y] += temp[x][y]
    board[top][0] = -1
    board[bottom][0] = -1

def wind():
    # 위쪽
    for i in range(top - 1, 0, -1):
        board[i][0] = board[i - 1][0]
    for j in range(c - 1):
        board[0][j] = board[0][j + 1]
    for i in range(top):
        board[i][c - 1] = board[i + 1][c - 1]
    for j in range(c - 1, 1, -1):
        board[top][j] = board[top][j - 1]
    board[top][1] = 0
    # 아래쪽
    for i in range(bottom + 1, r - 1):
        board[i][0] = board[i + 1][0]
    for j in range(c - 1):
        board[r - 1][j] = board[r - 1][j + 1]
    for i in range(r - 1, bottom, -1):
        board[i][c - 1] = board[i - 1][c - 1]
    for j in range(c - 1, 1, -1):
        board[bottom][j] = board[bottom][j - 1]
    board[bottom][1] = 0

for _ in range(t):
    diffuse()
    wind()
print(sum(map(sum, board)) + 2)
