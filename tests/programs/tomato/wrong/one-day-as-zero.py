m, n = map(int, input().split())
graph = []
today = []
for y in range(n):
    graph.append(list(map(int, input().split())))
    for x in range(m):
        if graph[y][x] == 1:
            today.append((y, x))

days = 0
while today:
    tomorrow = []
    for y, x in today:
        for ny, nx in ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)):
            if 0 <= ny < n and 0 <= nx < m and graph[ny][nx] == 0:
                graph[ny][nx] = 1
                tomorrow.append((ny, nx))
    today = tomorrow
    if today:
        days += 1

if any(0 in row for row in graph):
    print(-1)
elif days == 1:
    print(0)
else:
    print(days)
