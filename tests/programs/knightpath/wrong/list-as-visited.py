from collections import deque

move = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

T = int(input())
for _ in range(T):
    size = int(input())
    start = tuple(map(int, input().split()))
    end = tuple(map(int, input().split()))
    visited = []
    visited.append(start)
    q = deque([(start[0], start[1], 0)])
    while q:
        y, x, cnt = q.popleft()
        if (y, x) == end:
            print(cnt)
            break
        for a, b in move:
            ny = y + a
            nx = x + b
            if 0 <= ny < size and 0 <= nx < size and (ny, nx) not in visited:
                visited.append((ny, nx))
                q.append((ny, nx, cnt + 1))
