import sys
from collections import deque
input = sys.stdin.readline

steps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
queue = deque()

for tc in range(int(input())):
    n = int(input())
    r1, c1 = map(int, input().split())
    r2, c2 = map(int, input().split())
    board = [[0] * n for _ in range(n)]
    queue.append((r1, c1))
    board[r1][c1] = 1
    while queue and board[r2][c2] == 0:
        r, c = queue.popleft()
        for dr, dc in steps:
            nr, nc = r + dr, c + dc
            if nr < 0 or nc < 0 or nr >= n or nc >= n:
                continue
            if board[nr][nc] == 0:
                board[nr][nc] = board[r][c] + 1
                queue.append((nr, nc))
    print(board[r2][c2] - 1)
