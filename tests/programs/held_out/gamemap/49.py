from collections import deque

def solution(maps):
    H, W = len(maps), len(maps[0])
    step = {(0, 0): 1}
    todo = deque([(0, 0)])
    while todo:
        i, j = todo.pop()
        for di, dj in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            ni, nj = i + di, j + dj
            if ni in range(H) and nj in range(W) and maps[ni][nj] == 1 and (ni, nj) not in step:
                step[(ni, nj)] = step[(i, j)] + 1
                todo.append((ni, nj))
    return step.get((H - 1, W - 1), -1)
