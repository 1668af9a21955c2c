from collections import deque

n = int(input())
town = [list(map(int, input())) for _ in range(n)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def bfs(a, b):
    q = deque([(a, b)])
    town[a][b] = 0
    cnt = 0
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and town[nx][ny] == 1:
                town[nx][ny] = 0
                cnt += 1
                q.append((nx, ny))
    return cnt

answer = []
for i in range(n):
    for j in range(n):
        if town[i][j] == 1:
            answer.append(bfs(i, j))

answer.sort()
print(len(answer))
for size in answer:
    print(size)
