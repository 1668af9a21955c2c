from collections import deque

def bfs():
    day = 0
    while q:
        r, c = q.popleft()
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nr, nc = r + dr, c + dc
            if nr < 0 or nr >= N or nc < 0 or nc >= M:
                continue
            if tomato[nr][nc] == 0:
                tomato[nr][nc] = 1
                q.append((nr, nc))
                day += 1
    return day

M, N = map(int, input().split())
tomato = [list(map(int, input().split())) for _ in range(N)]
q = deque()
for r in range(N):
    for c in range(M):
        if tomato[r][c] == 1:
            q.append((r, c))

result = bfs()
for line in tomato:
    if 0 in line:
        result = -1
print(result)
