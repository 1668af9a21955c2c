from collections import deque

n = int(input())
home = [list(map(int, input())) for _ in range(n)]
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]

def bfs(a, b):
    q = deque([(a, b)])
    cnt = 0
    while q:
        r, c = q.popleft()
        home[r][c] = 0
        cnt += 1
        for i in range(4):
            nr = r + dr[i]
            nc = c + dc[i]
            if 0 <= nr < n and 0 <= nc < n and home[nr][nc] == 1:
                q.append((nr, nc))
    return cnt

sizes = []
for i in range(n):
    for j in range(n):
        if home[i][j] == 1:
            sizes.append(bfs(i, j))

sizes.sort()
print(len(sizes))
for size in sizes:
    print(size)
