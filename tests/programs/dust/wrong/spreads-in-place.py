import sys
input = sys.stdin.readline

R, C, T = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(R)]
cleaner = [i for i in range(R) if graph[i][0] == -1]

def blow(row, dirs):
    y, x = row, 1
    prev = 0
    k = 0
    while graph[y][x] != -1:
        graph[y][x], prev = prev, graph[y][x]
        if not (0 <= y + dirs[k][0] < R and 0 <= x + dirs[k][1] < C):
            k += 1
        y += dirs[k][0]
        x += dirs[k][1]

for _ in range(T):
    for y in range(R):
        for x in range(C):
            if graph[y][x] > 0:
                part = graph[y][x] // 5
                for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                    if 0 <= ny < R and 0 <= nx < C and graph[ny][nx] != -1:
                        graph[ny][nx] += part
                        graph[y][x] -= part
    blow(cleaner[0], [(0, 1), (-1, 0), (0, -1), (1, 0)])
    blow(cleaner[1], [(0, 1), (1, 0), (0, -1), (-1, 0)])

answer = 0
for line in graph:
    for v in line:
        if v > 0:
            answer += v
print(answer)
