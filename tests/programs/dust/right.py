r, c, t = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(r)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

for i in range(r):
    if room[i][0] == -1:
        up = i
        down = i + 1
        break

def spread():
    temp = [[0] * c for _ in range(r)]
    for x in range(r):
        for y in range(c):
            if room[x][y] >= 5:
                amount = room[x][y] // 5
                for d in range(4):
                    nx = x + dx[d]
                    ny = y + dy[d]
                    if 0 <= nx < r and 0 <= ny < c and room[nx][ny] != -1:
                        temp[nx][ny] += amount
                        temp[x][y] -= amount
    for x in range(r):
        for y in range(c):
            room[x][y] += temp[x][y]

def wind():
    # 위쪽
    for i in range(up - 1, 0, -1):
        room[i][0] = room[i - 1][0]
    for j in range(c - 1):
        room[0][j] = room[0][j + 1]
    for i in range(up):
        room[i][c - 1] = room[i + 1][c - 1]
    for j in range(c - 1, 1, -1):
        room[up][j] = room[up][j - 1]
    room[up][1] = 0
    # 아래쪽
    for i in range(down + 1, r - 1):
        room[i][0] = room[i + 1][0]
    for j in range(c - 1):
        room[r - 1][j] = room[r - 1][j + 1]
    for i in range(r - 1, down, -1):
        room[i][c - 1] = room[i - 1][c - 1]
    for j in range(c - 1, 1, -1):
        room[down][j] = room[down][j - 1]
    room[down][1] = 0

for _ in range(t):
    spread()
    wind()
print(sum(map(sum, room)) + 2)
