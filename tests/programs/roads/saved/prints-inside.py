def solution(dirs):
    move = {'U': (0, 1), 'D': (0, -1), 'R': (1, 0), 'L': (-1, 0)}
    road = set()
    x, y = 0, 0
    for d in dirs:
        nx = x + move[d][0]
        ny = y + move[d][1]
        if -5 <= nx <= 5 and -5 <= ny <= 5:
            road.add((x, y, nx, ny))
            road.add((nx, ny, x, y))
            x, y = nx, ny
        print(d, x, y)
    print('길 개수:', len(road) // 2, end=' ')
    return len(road) // 2
