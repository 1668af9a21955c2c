square = input()
col, row = ord(square[0]) - ord("a") + 1, int(square[1])
leaps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
count = 0
for dr, dc in leaps:
    r, c = row + dr, col + dc
    if 1 <= r <= 8 and 1 <= c <= 8:
        count += 1
print(count)
