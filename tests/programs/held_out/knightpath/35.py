from collections import deque

dx = [2, 2, -2, -2, 1, 1, -1, -1]
dy = [1, -1, 1, -1, 2, -2, 2, -2]

def solve():
    n = int(input())
    a, b = map(int, input().split())
    c, d = map(int, input().split())
    seen = [[False] * n for _ in range(n)]
    seen[a][b] = True
    dq = deque([(a, b, 0)])
    while dq:
        x, y, jump = dq.popleft()
        if x == c or y == d:
            return jump
        for k in range(8):
            xx, yy = x + dx[k], y + dy[k]
            if 0 <= xx < n and 0 <= yy < n and not seen[xx][yy]:
                seen[xx][yy] = True
                dq.append((xx, yy, jump + 1))

for _ in range(int(input())):
    print(solve())
