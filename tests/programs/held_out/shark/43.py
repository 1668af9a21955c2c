from collections import deque

N = int(input())
water = [list(map(int, input().split())) for _ in range(N)]
for y in range(N):
    for x in range(N):
        if water[y][x] == 9:
            baby = (y, x)
            water[y][x] = 0

body, stomach, total = 2, 0, 0
while True:
    far = {baby: 0}
    q = deque([baby])
    foods = []
    while q:
        y, x = q.popleft()
        if 1 <= water[y][x] < body:
            foods.append((far[y, x], x, y))
        for ny, nx in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if 0 <= ny < N and 0 <= nx < N and (ny, nx) not in far and water[ny][nx] <= body:
                far[ny, nx] = far[y, x] + 1
                q.append((ny, nx))
    if not foods:
        break
    foods.sort()
    d, x, y = foods[0]
    total += d
    baby = (y, x)
    water[y][x] = 0
    stomach += 1
    if stomach == body:
        body += 1
        stomach = 0

print(total)
