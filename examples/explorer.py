# A solution to `explorer` with one slip. Try: gridstep check explorer examples/explorer.py
n, m = map(int, input().split())
x, y, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [-1, 0, 1, 0], [0, 1, 0, -1]
visited, turns = {(x, y)}, 0
while True:
    d = (d + 1) % 4
    turns += 1
    nx, ny = x + dx[d], y + dy[d]
    if board[nx][ny] == 0 and (nx, ny) not in visited:
        x, y, turns = nx, ny, 0
        visited.add((x, y))
    elif turns == 4:
        if board[x - dx[d]][y - dy[d]] == 1:
            break
        x, y, turns = x - dx[d], y - dy[d], 0
print(len(visited))
