R, C, T = map(int, input().split())
data = [list(map(int, input().split())) for _ in range(R)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

for i in range(R):
    if data[i][0] == -1:
        a1 = i
        a2 = i + 1
        break

def spread():
    add = [[0] * C for _ in range(R)]
    for x in range(R):
        for y in range(C):
            if data[x][y] >= 5:
                amount = data[x][y] // 5
                for d in range(4):
                    nx = x + dx[d]
                    ny = y + dy[d]
                    if 0 <= nx < R and 0 <= ny < C and data[nx][ny] != -1:
                        add[nx][ny] += amount
                        add[x][y] -= amount
    for x in range(R):
        for y in range(C):
            data[x][y] += add[x][y]

def wind():
    # 위쪽
    for i in range(a1 - 1, 0, -1):
        data[i][0] = data[i - 1][0]
    for j in range(C - 1):
        data[0][j] = data[0][j + 1]
    for i in range(a1):
        data[i][C - 1] = data[i + 1][C - 1]
    for j in range(C - 1, 1, -1):
        data[a1][j] = data[a1][j - 1]
    data[a1][1] = 0
    # 아래쪽
    for i in range(a2 + 1, R - 1):
        data[i][0] = data[i + 1][0]
    for j in range(C - 1):
        data[R - 1][j] = data[R - 1][j + 1]
    for i in range(R - 1, a2, -1):
        data[i][C - 1] = data[i - 1][C - 1]
    for j in range(C - 1, 1, -1):
        data[a2][j] = data[a2][j - 1]

for _ in range(T):
    spread()
    wind()
print(sum(map(sum, data)) + 2)
