N, M = map(int, input().split())
mold = [input() for _ in range(N)]
visited = []

ans = 0
for sr in range(N):
    for sc in range(M):
        if mold[sr][sc] == '0' and (sr, sc) not in visited:
            ans += 1
            visited.append((sr, sc))
            stack = [(sr, sc)]
            while stack:
                r, c = stack.pop()
                for nr, nc in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
                    if nr < 0 or nc < 0 or nr >= N or nc >= M:
                        continue
                    if mold[nr][nc] == '0' and (nr, nc) not in visited:
                        visited.append((nr, nc))
                        stack.append((nr, nc))
print(ans)
