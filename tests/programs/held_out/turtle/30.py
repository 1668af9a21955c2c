T = int(input())
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
for tc in range(T):
    x = y = meori = 0
    xs, ys = [], []
    for ch in input().strip():
        if ch == 'F':
            x += dx[meori]
            y += dy[meori]
        elif ch == 'B':
            x -= dx[meori]
            y -= dx[meori]
        elif ch == 'L':
            meori = (meori + 3) % 4
        else:
            meori = (meori + 1) % 4
        xs.append(x)
        ys.append(y)
    # 가로 * 세로
    print((max(xs) - min(xs)) * (max(ys) - min(ys)))
