def solution(dirs):
    move = {'U': (0, 1), 'D': (0, -1), 'R': (1, 0), 'L': (-1, 0)}
    path = set()
    x, y = 0, 0
    for d in dirs:
        nx = x + move[d][0]
        ny = y + move[d][1]
        if -5 <= nx <= 5 and -5 <= ny <= 5:
            path.add((x, y, nx, ny))
            x, y = nx, ny
    return len(path)


print(solution("ULURRDLLU"))
print(solution("LULLLLLLU"))
