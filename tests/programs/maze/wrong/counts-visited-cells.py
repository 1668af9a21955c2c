from collections import deque

n, m = map(int, input().split())
arr = [list(input()) for _ in range(n)]
visited = [[False] * m for _ in range(n)]
dy = [1, 0, -1, 0]
dx = [0, 1, 0, -1]

q = deque()
q.append((0, 0))
answer = 0
visited[0][0] = True
while q:
    y, x = q.popleft()
    answer += 1
    if y == n - 1 and x == m - 1:
        print(answer)
        break
    for d in range(4):
        ny = y + dy[d]
        nx = x + dx[d]
        if 0 <= ny < n and 0 <= nx < m:
            if arr[ny][nx] == '1' and not visited[ny][nx]:
                visited[ny][nx] = True
                q.append((ny, nx))
