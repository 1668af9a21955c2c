import sys
input = sys.stdin.readline

R, C, T = map(int, input().split())
A = [list(map(int, input().split())) for _ in range(R)]
machine = [i for i in range(R) if A[i][0] == -1]

def blow(row, dirs):
    r, c = row, 1
    before = 0
    k = 0
    while A[r][c] != -1:
        A[r][c], before = before, A[r][c]
        if not (0 <= r + dirs[k][0] < R and 0 <= c + dirs[k][1] < C):
            k += 1
        r += dirs[k][0]
        c += dirs[k][1]

for _ in range(T):
    dust = [(r, c, A[r][c]) for r in range(R) for c in range(C) if A[r][c] > 0]
    for r, c, v in dust:
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < R and 0 <= nc < C and A[nr][nc] != -1:
                A[nr][nc] += v // 5
                A[r][c] -= v // 5
    blow(machine[0], [(0, 1), (-1, 0), (0, -1), (1, 0)])
    blow(machine[1], [(0, 1), (1, 0), (0, -1), (-1, 0)])

print(sum(sum(line) for line in A))
