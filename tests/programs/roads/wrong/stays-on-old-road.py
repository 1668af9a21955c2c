def solution(dirs):
    answer = 0
    road = []
    r, c = 5, 5
    for ch in dirs:
        nr, nc = r, c
        if ch == 'U':
            nr -= 1
        elif ch == 'D':
            nr += 1
        elif ch == 'L':
            nc -= 1
        else:
            nc += 1
        if nr < 0 or nr > 10 or nc < 0 or nc > 10:
            continue
        if [r, c, nr, nc] not in road and [nr, nc, r, c] not in road:
            road.append([r, c, nr, nc])
            answer += 1
            r, c = nr, nc
    return answer
