n = int(input())
fishes = []
for y in range(n):
    row = list(map(int, input().split()))
    for x in range(n):
        if row[x] == 9:
            now_y, now_x = y, x
        elif row[x] > 0:
            fishes.append((y, x, row[x]))

big = 2
ate = 0
sec = 0
while True:
    can = [(abs(y - now_y) + abs(x - now_x), y, x, s) for y, x, s in fishes if s < big]
    if len(can) == 0:
        break
    d, now_y, now_x, s = min(can)
    fishes.remove((now_y, now_x, s))
    sec += d
    ate += 1
    if ate == big:
        big += 1
        ate = 0
print(sec)
