alpha = "ABCDEFGH"
names = ["R", "L", "B", "T", "RT", "LT", "RB", "LB"]
dx = [1, -1, 0, 0, 1, -1, 1, -1]
dy = [0, 0, -1, 1, 1, 1, -1, 1]

data = input().split()
kx = alpha.index(data[0][0])
ky = int(data[0][1]) - 1
sx = alpha.index(data[1][0])
sy = int(data[1][1]) - 1
orders = [input().strip() for i in range(int(data[2]))]

for o in orders:
    i = names.index(o)
    if kx + dx[i] in range(8) and ky + dy[i] in range(8):
        kx += dx[i]
        ky += dy[i]
        if kx == sx and ky == sy:
            if sx + dx[i] in range(8) and sy + dy[i] in range(8):
                sx += dx[i]
                sy += dy[i]

print(alpha[kx], ky + 1, sep="")
print(alpha[sx], sy + 1, sep="")
