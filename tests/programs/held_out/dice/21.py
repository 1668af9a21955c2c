n, m, x, y, k = map(int, input().split())
pan = [list(map(int, input().split())) for _ in range(n)]
wi = arae = dong = seo = nam = buk = 0

for c in map(int, input().split()):
    if c == 1:
        if y == m - 1: continue
        y += 1
        wi, dong, arae, seo = seo, wi, dong, arae
    elif c == 2:
        if y == 0: continue
        y -= 1
        wi, dong, arae, seo = dong, arae, seo, wi
    elif c == 3:
        if x == 0: continue
        x -= 1
        wi, buk, arae, nam = nam, wi, buk, arae
    else:
        if x == n - 1: continue
        x += 1
        wi, buk = buk, arae
        arae, nam = nam, wi

    if pan[x][y] == 0:
        pan[x][y] = arae
    else:
        arae = pan[x][y]
        pan[x][y] == 0
    print(wi)
