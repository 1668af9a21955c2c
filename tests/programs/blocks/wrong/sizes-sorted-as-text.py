def dfs(r, c):
    global cnt
    maps[r][c] = 0
    cnt += 1
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r + dr, c + dc
        if 0 <= nr < N and 0 <= nc < N and maps[nr][nc] == 1:
            dfs(nr, nc)

N = int(input())
maps = [[int(ch) for ch in input()] for _ in range(N)]
res = []
for r in range(N):
    for c in range(N):
        if maps[r][c] == 1:
            cnt = 0
            dfs(r, c)
            res.append(str(cnt))

print(len(res))
print('\n'.join(sorted(res)))
