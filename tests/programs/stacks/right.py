def play():
    n, k = map(int, input().split())
    colour = [list(map(int, input().split())) for _ in range(n)]
    piles = [[[] for _ in range(n)] for _ in range(n)]
    pieces = []
    for number in range(k):
        r, c, way = (int(word) - 1 for word in input().split())
        pieces.append([r, c, way])
        piles[r][c].append(number)
    dr, dc = [0, 0, -1, 1], [1, -1, 0, 0]

    def blocked(r, c):
        return not (0 <= r < n and 0 <= c < n) or colour[r][c] == 2

    for turn in range(1, 1001):
        for number in range(k):
            row, col, way = pieces[number]
            level = piles[row][col].index(number)
            bounces = blocked(row + dr[way], col + dc[way])
            way ^= bounces
            r, c = row + dr[way], col + dc[way]
            pieces[number][2] = way
            if blocked(r, c):
                continue
            group = piles[row][col][level:]
            del piles[row][col][level:]
            for other in group:
                pieces[other][:2] = r, c
            piles[r][c] += group[::-1] if colour[r][c] == 1 else group
            if len(piles[r][c]) >= 4:
                return turn
    return -1


print(play())
