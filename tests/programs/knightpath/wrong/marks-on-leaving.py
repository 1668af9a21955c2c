from collections import deque

dirs = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

T = int(input())
for _ in range(T):
    n = int(input())
    start = tuple(map(int, input().split()))
    end = tuple(map(int, input().split()))
    visited = [[False] * n for _ in range(n)]
    q = deque([(start[0], start[1], 0)])
    while q:
        i, j, cnt = q.popleft()
        visited[i][j] = True
        if (i, j) == end:
            print(cnt)
            break
        for a, b in dirs:
            ni = i + a
            nj = j + b
            if 0 <= ni < n and 0 <= nj < n and not visited[ni][nj]:
                q.append((ni, nj, cnt + 1))
