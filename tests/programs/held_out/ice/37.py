from collections import deque

n, m = map(int, input().split())
frame = [list(input()) for _ in range(n)]
icecream = 0

for x in range(n):
    for y in range(m):
        if frame[x][y] == '0':
            icecream += 1
            frame[x][y] = '1'
            queue = deque([(x, y)])
            while queue:
                x, y = queue.popleft()
                for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
                    nx, ny = x + dx, y + dy
                    if 0 <= nx < n and 0 <= ny < m and frame[nx][ny] == '0':
                        frame[nx][ny] = '1'
                        queue.append((nx, ny))

print(icecream)
