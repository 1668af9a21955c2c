from collections import deque

N = int(input())
board = []
for r in range(N):
    board.append(list(map(int, input().split())))
    if 9 in board[r]:
        shark = (r, board[r].index(9))
board[shark[0]][shark[1]] = 0
weight, eaten, answer = 2, 0, 0

def bfs():
    q = deque([(0, shark[0], shark[1])])
    visited = {shark}
    while q:
        d, r, c = q.popleft()
        if board[r][c] != 0 and board[r][c] < weight:
            return d, r, c
        for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if nr < 0 or nr >= N or nc < 0 or nc >= N or (nr, nc) in visited:
                continue
            if board[nr][nc] > weight:
                continue
            visited.add((nr, nc))
            q.append((d + 1, nr, nc))
    return None

while True:
    target = bfs()
    if target is None:
        break
    d, r, c = target
    answer += d
    board[r][c] = 0
    shark = (r, c)
    eaten += 1
    if eaten == weight:
        weight += 1
        eaten = 0
print(answer)
