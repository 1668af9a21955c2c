from collections import deque

def solution(maps):
    row, col = len(maps), len(maps[0])
    answer = 25
    queue = deque()
    queue.append((0, 0, 1))
    maps[0][0] = 0
    while queue:
        r, c, cnt = queue.popleft()
        if r == row - 1 and c == col - 1:
            answer = min(answer, cnt)
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nr, nc = r + dr, c + dc
            if nr < 0 or nr >= row or nc < 0 or nc >= col:
                continue
            if maps[nr][nc] == 1:
                maps[nr][nc] = 0
                queue.append((nr, nc, cnt + 1))
    if answer == 25:
        return -1
    return answer


print(solution([[1, 0, 1, 1], [1, 1, 1, 0], [0, 0, 1, 0], [1, 0, 1, 1]]))
