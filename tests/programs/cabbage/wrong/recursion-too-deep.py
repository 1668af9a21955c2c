def dfs(r, c):
    visited[r][c] = True
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nr = r + dr
        nc = c + dc
        if nr < 0 or nc < 0 or nr >= N or nc >= M:
            continue
        if farm[nr][nc] and not visited[nr][nc]:
            dfs(nr, nc)

for tc in range(int(input())):
    M, N, K = map(int, input().split())
    farm = [[0] * M for _ in range(N)]
    visited = [[False] * M for _ in range(N)]
    for _ in range(K):
        a, b = map(int, input().split())
        farm[b][a] = 1
    cnt = 0
    for i in range(N):
        for j in range(M):
            if farm[i][j] and not visited[i][j]:
                dfs(i, j)
                cnt += 1
    print(cnt)
