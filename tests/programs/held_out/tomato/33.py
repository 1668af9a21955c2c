from collections import deque

w, h = map(int, input().split())
tomatoes = [list(map(int, input().split())) for _ in range(h)]
days = [[0] * w for _ in range(h)]
ripe = deque((y, x) for y in range(h) for x in range(w) if tomatoes[y][x] == 1)

while ripe:
    y, x = ripe.popleft()
    for dy, dx in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        ny, nx = y + dy, x + dx
        if 0 <= ny < h and 0 <= nx < w and tomatoes[ny][nx] == 0:
            tomatoes[ny][nx] = 1
            days[ny][nx] = days[y][x] + 1
            ripe.append((ny, nx))

res = 0
for y in range(h):
    if 0 in tomatoes[y]:
        res = -1
        break
    res = max(days[y])
print(res)
