from collections import deque

def bfs():
    day = 0
    while q:
        r, c, day = q.popleft()
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nr, nc = r + dr, c + dc
            if nr < 0 or nr >= N or nc < 0 or nc >= M:
                continue
            if (nr, nc) not in visited and storage[nr][nc] != -1:
                visited.append((nr, nc))
                storage[nr][nc] = 1
                q.append((nr, nc, day + 1))
    return day

M, N = map(int, input().split())
storage = [list(map(int, input().split())) for _ in range(N)]
q = deque()
visited = []
for r in range(N):
    for c in range(M):
        if storage[r][c] == 1:
            q.append((r, c, 0))
            visited.append((r, c))

ans = bfs()
for line in storage:
    if 0 in line:
        ans = -1
print(ans)
