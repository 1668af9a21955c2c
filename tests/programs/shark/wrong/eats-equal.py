import heapq

N = int(input())
board = []
for r in range(N):
    board.append(list(map(int, input().split())))
    if 9 in board[r]:
        shark = (r, board[r].index(9))
board[shark[0]][shark[1]] = 0
level, exp, answer = 2, 0, 0

def find():
    heap = [(0, shark[0], shark[1])]
    visited = {shark}
    while heap:
        d, r, c = heapq.heappop(heap)
        if board[r][c] != 0 and board[r][c] <= level:
            return d, r, c
        for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if nr < 0 or nr >= N or nc < 0 or nc >= N or (nr, nc) in visited:
                continue
            if board[nr][nc] > level:
                continue
            visited.add((nr, nc))
            heapq.heappush(heap, (d + 1, nr, nc))
    return None

while True:
    target = find()
    if target is None:
        break
    d, r, c = target
    answer += d
    board[r][c] = 0
    shark = (r, c)
    exp += 1
    if exp == level:
        level += 1
        exp = 0
print(answer)
