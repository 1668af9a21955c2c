R, C, T = map(int, input().split())
house = [list(map(int, input().split())) for _ in range(R)]
p = [row[0] for row in house].index(-1)

upper = [(p, j) for j in range(1, C)] + [(i, C - 1) for i in range(p - 1, -1, -1)]
upper += [(0, j) for j in range(C - 2, -1, -1)] + [(i, 0) for i in range(1, p)]
lower = [(p + 1, j) for j in range(1, C)] + [(i, C - 1) for i in range(p + 2, R)]
lower += [(R - 1, j) for j in range(C - 2, -1, -1)] + [(i, 0) for i in range(R - 2, p + 1, -1)]

for sec in range(T):
    after = [row[:] for row in house]
    for i in range(R):
        for j in range(C):
            if house[i][j] > 5:
                share = house[i][j] // 5
                for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                    if 0 <= a < R and 0 <= b < C and house[a][b] != -1:
                        after[a][b] += share
                        after[i][j] -= share
    house = after
    for route in upper, lower:
        before = 0
        for i, j in route:
            house[i][j], before = before, house[i][j]

print(sum(sum(row) for row in house) + 2)
