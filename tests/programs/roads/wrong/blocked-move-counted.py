def solution(dirs):
    command = {'U': (0, 1), 'D': (0, -1), 'R': (1, 0), 'L': (-1, 0)}
    s = set()
    x, y = 0, 0
    for d in dirs:
        nx = x + command[d][0]
        ny = y + command[d][1]
        s.add((x, y, nx, ny))
        s.add((nx, ny, x, y))
        if abs(nx) <= 5 and abs(ny) <= 5:
            x, y = nx, ny
    return len(s) // 2
