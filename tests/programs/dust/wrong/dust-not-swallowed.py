import sys
input = sys.stdin.readline

R, C, T = map(int, input().split())
home = [list(map(int, input().split())) for _ in range(R)]
air = [i for i in range(R) if home[i][0] == -1]

def rotate(row, dirs):
    r, c = row, 1
    prev = 0
    k = 0
    while home[r][c] != -1:
        home[r][c], prev = prev, home[r][c]
        if not (0 <= r + dirs[k][0] < R and 0 <= c + dirs[k][1] < C):
            k += 1
        r += dirs[k][0]
        c += dirs[k][1]
    home[r - dirs[k][0]][c] += prev

for _ in range(T):
    dust = [(r, c, home[r][c]) for r in range(R) for c in range(C) if home[r][c] > 0]
    for r, c, v in dust:
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < R and 0 <= nc < C and home[nr][nc] != -1:
                home[nr][nc] += v // 5
                home[r][c] -= v // 5
    rotate(air[0], [(0, 1), (-1, 0), (0, -1), (1, 0)])
    rotate(air[1], [(0, 1), (1, 0), (0, -1), (-1, 0)])

total = 0
for line in home:
    for v in line:
        if v > 0:
            total += v
print(total)
