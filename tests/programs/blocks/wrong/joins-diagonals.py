around = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]

def dfs(y, x):
    global house
    apt[y][x] = 0
    house += 1
    for dy, dx in around:
        ny, nx = y + dy, x + dx
        if 0 <= ny < n and 0 <= nx < n and apt[ny][nx] == 1:
            dfs(ny, nx)

n = int(input())
apt = [[int(ch) for ch in input()] for _ in range(n)]
groups = []
for y in range(n):
    for x in range(n):
        if apt[y][x] == 1:
            house = 0
            dfs(y, x)
            groups.append(house)

print(len(groups))
for h in sorted(groups):
    print(h)
