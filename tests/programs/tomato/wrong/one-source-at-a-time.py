from collections import deque

M, N = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
di = [0, 0, 1, -1]
dj = [1, -1, 0, 0]

def bfs(si, sj):
    q = deque([(si, sj)])
    while q:
        ci, cj = q.popleft()
        for k in range(4):
            ni, nj = ci + di[k], cj + dj[k]
            if 0 <= ni < N and 0 <= nj < M and board[ni][nj] == 0:
                board[ni][nj] = board[ci][cj] + 1
                q.append((ni, nj))

for i in range(N):
    for j in range(M):
        if board[i][j] == 1:
            bfs(i, j)

if any(0 in row for row in board):
    print(-1)
else:
    print(max(map(max, board)) - 1)
