x = y = 0
for _ in range(int(input())):
    x = y = 0  # afresh
    dx, dy = 0, 1
    xs, ys = [0], [0]
    for letter in input():
        if letter == "F":
            x, y = x + dx, y + dy
        elif letter == "B":
            x, y = x - dx, y - dy
        elif letter == "L":
            dx, dy = -dy, dx
        else:
            dx, dy = dy, -dx
        xs.append(x)
        ys.append(y)
    print((max(xs) - min(xs)) * (max(ys) - min(ys)))
