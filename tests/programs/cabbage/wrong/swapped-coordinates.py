import sys
sys.setrecursionlimit(10000)

def dfs(r, c):
    visited[r][c] = True
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nr = r + dr
        nc = c + dc
        if nr < 0 or nc < 0 or nr >= N or nc >= M:
            continue
        if ground[nr][nc] and not visited[nr][nc]:
            dfs(nr, nc)

for tc in range(int(input())):
    M, N, K = map(int, input().split())
    ground = [[0] * M for _ in range(N)]
    visited = [[False] * M for _ in range(N)]
    for _ in range(K):
        x, y = map(int, input().split())
        ground[x][y] = 1
    result = 0
    for i in range(N):
        for j in range(M):
            if ground[i][j] and not visited[i][j]:
                dfs(i, j)
                result += 1
    print(result)
