import sys
sys.setrecursionlimit(10000)

visited = [[False] * 50 for _ in range(50)]

def dfs(y, x):
    visited[y][x] = True
    for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        ny = y + dy
        nx = x + dx
        if ny < 0 or nx < 0 or ny >= N or nx >= M:
            continue
        if baechu[ny][nx] and not visited[ny][nx]:
            dfs(ny, nx)

for tc in range(int(input())):
    M, N, K = map(int, input().split())
    baechu = [[0] * M for _ in range(N)]
    for _ in range(K):
        a, b = map(int, input().split())
        baechu[b][a] = 1
    cnt = 0
    for i in range(N):
        for j in range(M):
            if baechu[i][j] and not visited[i][j]:
                dfs(i, j)
                cnt += 1
    print(cnt)
