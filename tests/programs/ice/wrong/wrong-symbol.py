N, M = map(int, input().split())
frame = [input() for _ in range(N)]
visited = [[False] * M for _ in range(N)]

icecream = 0
for i in range(N):
    for j in range(M):
        if frame[i][j] == '1' and not visited[i][j]:
            icecream += 1
            visited[i][j] = True
            stack = [(i, j)]
            while stack:
                y, x = stack.pop()
                for ny, nx in [(y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)]:
                    if ny < 0 or nx < 0 or ny >= N or nx >= M:
                        continue
                    if frame[ny][nx] == '1' and not visited[ny][nx]:
                        visited[ny][nx] = True
                        stack.append((ny, nx))
print(icecream)
