from collections import deque

N, M = map(int, input().split())
miro = [list(map(int, input())) for _ in range(N)]
dr = [-1, 0, 0, 1]
dc = [0, -1, 1, 0]

def inside(r, c):
    return 0 <= r < N and 0 <= c < M

q = deque([[0, 0]])
while q:
    r, c = q.popleft()
    for k in range(4):
        nr = r + dr[k]
        nc = c + dc[k]
    if inside(nr, nc) and miro[nr][nc] == 1:
        miro[nr][nc] = miro[r][c] + 1
        q.append([nr, nc])

print(miro[-1][-1])
