N, M = map(int, input().split())
tray = [input() for _ in range(N)]
visited = [[False] * M for _ in range(N)]

count = 0
for sr in range(N):
    for sc in range(N):
        if tray[sr][sc] == '0' and not visited[sr][sc]:
            count += 1
            visited[sr][sc] = True
            stack = [(sr, sc)]
            while stack:
                r, c = stack.pop()
                for nr, nc in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
                    if nr < 0 or nc < 0 or nr >= N or nc >= N:
                        continue
                    if tray[nr][nc] == '0' and not visited[nr][nc]:
                        visited[nr][nc] = True
                        stack.append((nr, nc))
print(count)
