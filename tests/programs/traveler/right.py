n = int(input())
moves = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
row, col = 1, 1
for letter in input().split():
    r, c = row + moves[letter][0], col + moves[letter][1]
    if r < 1 or c < 1 or r > n or c > n:
        continue
    row, col = r, c
print(row, col)
