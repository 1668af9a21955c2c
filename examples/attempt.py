# A solution to `king` with two faults. Try: gridstep check king examples/attempt.py
MOVES = {
    "R": (1, 0), "L": (-1, 0), "T": (0, 1), "B": (0, -1),
    "RT": (1, 1), "LT": (-1, 1), "RB": (1, -1), "LB": (-1, -1),
}


def on_board(col, row):
    return 1 <= col <= 8 and 1 <= row <= 8


king, stone, count = input().split()
king_col, king_row = ord(king[0]) - 64, int(king[1])
stone_col, stone_row = ord(stone[0]) - 64, int(stone[1])

for _ in range(int(count)):
    d_col, d_row = MOVES[input()]
    col, row = king_col + d_col, king_row + d_row
    if not on_board(col, row):
        continue
    if stone_col in (1, 8) and stone_row in (1, 8) and col == stone_col:
        continue  # a stone in a corner cannot be pushed
    king_col, king_row = col, row
    if (col, row) == (stone_col, stone_row) and on_board(col + d_col, row + d_row):
        stone_col, stone_row = col + d_col, row + d_row

print(chr(king_col + 64) + str(king_row))
print(chr(stone_col + 64) + str(stone_row))
