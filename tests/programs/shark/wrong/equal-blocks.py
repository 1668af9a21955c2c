from collections import deque

n = int(input())
arr = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 0, 1]
dc = [0, -1, 1, 0]

for i in range(n):
    for j in range(n):
        if arr[i][j] == 9:
            sr, sc = i, j
            arr[i][j] = 0

def bfs(sr, sc, shark_size):
    dist = [[-1] * n for _ in range(n)]
    dist[sr][sc] = 0
    q = deque([(sr, sc)])
    fish = []
    while q:
        r, c = q.popleft()
        for i in range(4):
            nr = r + dr[i]
            nc = c + dc[i]
            if 0 <= nr < n and 0 <= nc < n and dist[nr][nc] == -1 and arr[nr][nc] < shark_size:
                dist[nr][nc] = dist[r][c] + 1
                q.append((nr, nc))
                if 0 < arr[nr][nc] < shark_size:
                    fish.append((dist[nr][nc], nr, nc))
    return sorted(fish)

shark_size = 2
cnt = 0
time = 0
while True:
    fish = bfs(sr, sc, shark_size)
    if not fish:
        break
    d, sr, sc = fish[0]
    time += d
    arr[sr][sc] = 0
    cnt += 1
    if cnt == shark_size:
        shark_size += 1
        cnt = 0
print(time)
