n = int(input())
row = col = 1
for move in input().split():
    step = -1
    if move == 'R' or 'D':
        step = 1
    if move in 'LR':
        col = min(n, max(1, col + step))
    else:
        row = min(n, max(1, row + step))
print(row, col)
