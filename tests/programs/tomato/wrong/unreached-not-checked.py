from collections import deque

def bfs():
    day = 0
    while q:
        x, y, day = q.popleft()
        for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nx, ny = x + dx, y + dy
            if nx < 0 or nx >= N or ny < 0 or ny >= M:
                continue
            if farm[nx][ny] == 0:
                farm[nx][ny] = 1
                q.append((nx, ny, day + 1))
    return day

M, N = map(int, input().split())
farm = [list(map(int, input().split())) for _ in range(N)]
q = deque()
for x in range(N):
    for y in range(M):
        if farm[x][y] == 1:
            q.append((x, y, 0))

print(bfs())
