r, c, t = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(r)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

for i in range(r):
    if arr[i][0] == -1:
        up = i
        down = i + 1
        break

def spread():
    temp = [[0] * c for _ in range(r)]
    for x in range(r):
        for y in range(c):
            if arr[x][y] >= 5:
                amount = arr[x][y] // 5
                for d in range(4):
                    nx = x + dx[d]
                    ny = y + dy[d]
                    if 0 <= nx < r and 0 <= ny < c and arr[nx][ny] != -1:
                        temp[nx][ny] += amount
                        temp[x][y] -= amount
    for x in range(r):
        for y in range(c):
            arr[x][y] += temp[x][y]

def clean():
    # 위쪽
    for i in range(up - 1, 0, -1):
        arr[i][0] = arr[i - 1][0]
    for j in range(c - 1):
        arr[0][j] = arr[0][j + 1]
    for i in range(up):
        arr[i][c - 1] = arr[i + 1][c - 1]
    for j in range(2, c):
        arr[up][j] = arr[up][j - 1]
    arr[up][1] = 0
    # 아래쪽
    for i in range(down + 1, r - 1):
        arr[i][0] = arr[i + 1][0]
    for j in range(c - 1):
        arr[r - 1][j] = arr[r - 1][j + 1]
    for i in range(r - 1, down, -1):
        arr[i][c - 1] = arr[i - 1][c - 1]
    for j in range(c - 1, 1, -1):
        arr[down][j] = arr[down][j - 1]
    arr[down][1] = 0

for _ in range(t):
    spread()
    clean()
print(sum(map(sum, arr)) + 2)
