import sys
input = sys.stdin.readline

R, C, T = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(R)]
cleaner = [i for i in range(R) if board[i][0] == -1]

def blow(row, dirs):
    r, c = row, 1
    prev = 0
    k = 0
    while board[r][c] != -1:
        board[r][c], prev = prev, board[r][c]
        if not (0 <= r + dirs[k][0] < R and 0 <= c + dirs[k][1] < C):
            k += 1
        r += dirs[k][0]
        c += dirs[k][1]

dust = [(r, c) for r in range(R) for c in range(C) if board[r][c] > 0]
for _ in range(T):
    new = [[0] * C for _ in range(R)]
    new[cleaner[0]][0] = new[cleaner[1]][0] = -1
    for r, c in dust:
        new[r][c] += board[r][c]
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < R and 0 <= nc < C and board[nr][nc] != -1:
                new[nr][nc] += board[r][c] // 5
                new[r][c] -= board[r][c] // 5
    board = new
    dust = [(r, c) for r in range(R) for c in range(C) if board[r][c] > 0]
    blow(cleaner[0], [(0, 1), (-1, 0), (0, -1), (1, 0)])
    blow(cleaner[1], [(0, 1), (1, 0), (0, -1), (-1, 0)])

total = 0
for line in board:
    for v in line:
        if v > 0:
            total += v
print(total)
