def solution(dirs):
    delta = {'U': (0, 1), 'D': (0, -1), 'R': (1, 0), 'L': (-1, 0)}
    walked = set()
    x, y = 0, 0
    for d in dirs:
        nx = x + delta[d][0]
        ny = y + delta[d][1]
        if max(abs(x), abs(y), abs(nx), abs(ny)) <= 5:
            walked.add((x, y, nx, ny))
            walked.add((nx, ny, x, y))
        x, y = nx, ny
    return len(walked) // 2
