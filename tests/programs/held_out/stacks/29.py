N, K = map(int, input().split())
color = [list(map(int, input().split())) for _ in range(N)]
pile = [[[] for _ in range(N)] for _ in range(N)]
mal = []
for i in range(K):
    r, c, d = map(int, input().split())
    mal.append([r - 1, c - 1, d])
    pile[r - 1][c - 1].append(i)
D = [None, (0, 1), (0, -1), (-1, 0), (1, 0)]
bandae = [0, 2, 1, 4, 3]

def blue(r, c):
    return not (0 <= r < N and 0 <= c < N) or color[r][c] == 2

for turn in range(1, 1001):
    for i in range(K):
        r, c, d = mal[i]
        if blue(r + D[d][0], c + D[d][1]):
            d = mal[i][2] = bandae[d]
        nr, nc = r + D[d][0], c + D[d][1]
        if blue(nr, nc):
            continue
        idx = pile[r][c].index(i)
        up = pile[r][c][idx:]
        del pile[r][c][idx:]
        if color[nr][nc] == 1:  # 빨강
            up.reverse()
        pile[nr][nc] += up
        mal[i][0], mal[i][1] = nr, nc
        if len(pile[nr][nc]) >= 4:
            print(turn)
            exit()
print(-1)
