n, m, row, col, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
moves = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
# Faces are top, north, east, west, south, bottom.
rolls = {1: (3, 1, 0, 5, 4, 2), 2: (2, 1, 5, 0, 4, 3), 3: (4, 0, 2, 3, 5, 1), 4: (1, 5, 2, 3, 0, 4)}
die = [0] * 6
for command in map(int, input().split()):
    r, c = row + moves[command][0], col + moves[command][1]
    if not (0 <= r < n and 0 <= c < m):
        continue
    row, col = r, c
    die = [die[face] for face in rolls[command]]
    if board[r][c] == 0:
        board[r][c] = die[5]
    else:
        die[5], board[r][c] = board[r][c], 0
    print(die[0])
