n = int(input())
row = col = 1


def go(r, c):
    if 1 <= r <= n and 1 <= c <= n:
        row, col = r, c


for move in input().split():
    go(row + (move == 'D') - (move == 'U'), col + (move == 'R') - (move == 'L'))
print(row, col)
