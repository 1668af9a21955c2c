import sys
from collections import deque
input = sys.stdin.readline

steps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

for tc in range(int(input())):
    n = int(input())
    x1, y1 = map(int, input().split())
    x2, y2 = map(int, input().split())
    graph = [[0] * n for _ in range(n)]
    queue = deque()
    queue.append((x1, y1))
    while queue and graph[x2][y2] == 0:
        x, y = queue.popleft()
        for dx, dy in steps:
            nx, ny = x + dx, y + dy
            if nx < 0 or ny < 0 or nx >= n or ny >= n:
                continue
            if graph[nx][ny] == 0:
                graph[nx][ny] = graph[x][y] + 1
                queue.append((nx, ny))
    print(graph[x2][y2])
