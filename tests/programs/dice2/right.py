n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]
# Faces are top, north, east, west, south, bottom.
rolls = [(3, 1, 0, 5, 4, 2), (1, 5, 2, 3, 0, 4), (2, 1, 5, 0, 4, 3), (4, 0, 2, 3, 5, 1)]
die = [1, 2, 3, 4, 5, 6]
row = col = way = total = 0
seen = set()
for _ in range(k):
    go = way
    if not (0 <= row + dr[go] < n and 0 <= col + dc[go] < m):
        way = go = (way + 2) % 4
    row, col = row + dr[go], col + dc[go]
    die = [die[face] for face in rolls[go]]
    digit = board[row][col]
    seen = {(row, col)}
    stack, size = [(row, col)], 1
    while stack:
        r, c = stack.pop()
        for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= cell[0] < n and 0 <= cell[1] < m and cell not in seen and board[cell[0]][cell[1]] == digit:
                seen.add(cell)
                stack.append(cell)
                size += 1
    total += digit * size
    if die[5] > digit:
        way = (way + 1) % 4
    elif die[5] < digit:
        way = (way - 1) % 4
print(total)
