dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]

def solution(dirs):
    answer = 0
    board = [[0] * 11 for _ in range(11)]
    x = y = 5
    board[x][y] = 1
    for d in dirs:
        i = 'UDLR'.index(d)
        if 0 <= x + dx[i] < 11 and 0 <= y + dy[i] < 11:
            x += dx[i]
            y += dy[i]
            if board[x][y] == 0:
                board[x][y] = 1
                answer += 1
    return answer
