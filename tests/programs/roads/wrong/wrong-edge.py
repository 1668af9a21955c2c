def solution(dirs):
    answer = 0
    history = []
    y, x = 5, 5
    for ch in dirs:
        ny, nx = y, x
        if ch == 'U':
            ny -= 1
        elif ch == 'D':
            ny += 1
        elif ch == 'L':
            nx -= 1
        else:
            nx += 1
        if ny <= 0 or ny > 10 or nx < 0 or nx > 10:
            continue
        if [y, x, ny, nx] not in history and [ny, nx, y, x] not in history:
            history.append([y, x, ny, nx])
            answer += 1
        y, x = ny, nx
    return answer


print(solution("ULURRDLLU"))
print(solution("LULLLLLLU"))
