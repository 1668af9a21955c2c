def dfs(r, c):
    global house
    apt[r][c] = 0
    house += 1
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r + dr, c + dc
        if 0 <= nr < N and 0 <= nc < N and apt[nr][nc] == 1:
            dfs(nr, nc)

N = int(input())
apt = [[int(ch) for ch in input()] for _ in range(N)]
danji = []
for r in range(N):
    for c in range(N):
        if apt[r][c] == 1:
            house = 0
            dfs(r, c)
            danji.append(house)

print(len(danji))
for h in danji:
    print(h)
