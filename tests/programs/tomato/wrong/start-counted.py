m, n = map(int, input().split())
box = []
cur = []
for y in range(n):
    box.append(list(map(int, input().split())))
    for x in range(m):
        if box[y][x] == 1:
            cur.append((y, x))

cnt = 0
while cur:
    nxt = []
    for y, x in cur:
        for ny, nx in ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)):
            if 0 <= ny < n and 0 <= nx < m and box[ny][nx] == 0:
                box[ny][nx] = 1
                nxt.append((ny, nx))
    cur = nxt
    cnt += 1

if any(0 in row for row in box):
    print(-1)
else:
    print(cnt)
