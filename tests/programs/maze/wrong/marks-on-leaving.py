from collections import deque

n, m = map(int, input().split())
graph = [list(input()) for _ in range(n)]
visited = [[False] * m for _ in range(n)]
dy = [1, 0, -1, 0]
dx = [0, 1, 0, -1]

q = deque()
q.append((0, 0, 1))
while q:
    row, col, depth = q.popleft()
    visited[row][col] = True
    if row == n - 1 and col == m - 1:
        print(depth)
        break
    for d in range(4):
        nrow = row + dy[d]
        ncol = col + dx[d]
        if 0 <= nrow < n and 0 <= ncol < m:
            if graph[nrow][ncol] == '1' and not visited[nrow][ncol]:
                q.append((nrow, ncol, depth + 1))
