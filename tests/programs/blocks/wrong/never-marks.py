def dfs(x, y):
    global house
    arr[x][y] = num
    house += 1
    for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
        nx, ny = x + dx, y + dy
        if 0 <= nx < N and 0 <= ny < N and arr[nx][ny] == 1:
            dfs(nx, ny)

N = int(input())
arr = [[int(ch) for ch in input()] for _ in range(N)]
danji = []
num = 0
for x in range(N):
    for y in range(N):
        if arr[x][y] == 1:
            house = 0
            num += 1
            dfs(x, y)
            danji.append(house)

print(num)
for h in sorted(danji):
    print(h)
