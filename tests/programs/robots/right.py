width, height = map(int, input().split())
n, m = map(int, input().split())
dx, dy = [0, 1, 0, -1], [1, 0, -1, 0]
robots, floor, crashes = {}, {}, []
for number in range(1, n + 1):
    x, y, way = input().split()
    robots[number] = (int(x), int(y), "NESW".index(way))
    floor[int(x), int(y)] = number
for _ in range(m):
    number, action, repeat = input().split()
    number, repeat = int(number), int(repeat)
    x, y, way = robots[number]
    if action != "F":
        way = (way + (1 if action == "R" else -1) * repeat) % 4
        repeat = 0
    del floor[x, y]
    for done in range(repeat):
        ahead = (x + dx[way], y + dy[way])
        if not (1 <= ahead[0] <= width and 1 <= ahead[1] <= height):
            crashes.append(f"Robot {number} crashes into the wall")
            break
        if ahead in floor:
            crashes.append(f"Robot {number} crashes into robot {floor[ahead]}")
            break
        x, y = ahead
    robots[number] = (x, y, way)
    floor[x, y] = number
    if crashes:
        break
print("\n".join(crashes) or "OK")
