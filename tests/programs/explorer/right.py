n, m = map(int, input().split())
row, col, way = map(int, input().split())
sea = [list(map(int, input().split())) for _ in range(n)]
seen = [[0] * m for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
seen[row][col] = 1
count = 1
while True:
    for turn in range(4):
        way = (way + 3) % 4
        r, c = row + dr[way], col + dc[way]
        if seen[r][c] == 0 and sea[r][c] == 0:
            seen[r][c] = 1
            row, col = r, c
            count += 1
            break
        # blocked
    else:
        r, c = row - dr[way], col - dc[way]
        if sea[r][c] == 1:
            break
        row, col = r, c  # back
print(count)
