import sys
sys.setrecursionlimit(10 ** 6)

n, m = map(int, input().split())
board = [list(map(int, input())) for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

def dfs(x, y):
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if 0 <= nx < n and 0 <= ny < m and board[nx][ny] == 1 and dist[nx][ny] == 0:
            dist[nx][ny] = dist[x][y] + 1
            dfs(nx, ny)

dist[0][0] = 1
dfs(0, 0)
print(dist[n - 1][m - 1])
