from collections import deque

def solution(maps):
    n = len(maps)
    m = len(maps[0])
    dx = [-1, 1, 0, 0]
    dy = [0, 0, -1, 1]
    q = deque([(0, 0)])
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and maps[nx][ny] == 1:
                maps[nx][ny] = maps[x][y] + 1
                q.append((nx, ny))
    if maps[n - 1][m - 1] == 1:
        return -1
    return maps[n - 1][m - 1]


maps = [[1, 1, 0], [0, 1, 1]]
print(solution(maps))  # 4
print(solution([[1, 0], [0, 1]]))  # -1
