import sys
from collections import deque
input = sys.stdin.readline

dx = [-1, -1, -1, 0, 0, 1, 1, 1]
dy = [-1, 0, 1, -1, 1, -1, 0, 1]

def bfs(x, y):
    q = deque([(x, y)])
    land[y][x] = 0
    while q:
        x, y = q.popleft()
        for i in range(8):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < w and 0 <= ny < h and land[ny][nx] == 1:
                land[ny][nx] = 0
                q.append((nx, ny))

t = int(input())
for _ in range(t):
    w, h, k = map(int, input().split())
    land = [[0] * w for _ in range(h)]
    for _ in range(k):
        x, y = map(int, input().split())
        land[y][x] = 1
    bug = 0
    for y in range(h):
        for x in range(w):
            if land[y][x] == 1:
                bfs(x, y)
                bug += 1
    print(bug)
