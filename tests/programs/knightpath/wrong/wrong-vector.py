from collections import deque

knight = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (-1, -2), (-2, -1)]

T = int(input())
for _ in range(T):
    L = int(input())
    start = tuple(map(int, input().split()))
    target = tuple(map(int, input().split()))
    visited = set()
    visited.add(start)
    q = deque([(start[0], start[1], 0)])
    while q:
        y, x, count = q.popleft()
        if (y, x) == target:
            print(count)
            break
        for a, b in knight:
            ny = y + a
            nx = x + b
            if 0 <= ny < L and 0 <= nx < L and (ny, nx) not in visited:
                visited.add((ny, nx))
                q.append((ny, nx, count + 1))
