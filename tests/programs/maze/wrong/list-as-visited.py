from collections import deque

n, m = map(int, input().split())
miro = [list(input()) for _ in range(n)]
visited = []
dy = [1, 0, -1, 0]
dx = [0, 1, 0, -1]

q = deque()
q.append((0, 0, 1))
visited.append([0, 0])
while q:
    y, x, cnt = q.popleft()
    if y == n - 1 and x == m - 1:
        print(cnt)
        break
    for d in range(4):
        ny = y + dy[d]
        nx = x + dx[d]
        if 0 <= ny < n and 0 <= nx < m:
            if miro[ny][nx] == '1' and [ny, nx] not in visited:
                visited.append([ny, nx])
                q.append((ny, nx, cnt + 1))
