import sys
sys.setrecursionlimit(100000)
input = sys.stdin.readline

dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]

def clean(r, c, d):
    global cnt
    if room[r][c] == 0:
        room[r][c] = 2  # 청소
        cnt += 1
    for _ in range(4):
        d = (d - 1) % 4
        nr, nc = r + dr[d], c + dc[d]
        if room[nr][nc] == 0:
            clean(nr, nc, d)
    br, bc = r - dr[d], c - dc[d]
    if room[br][bc] != 1:
        clean(br, bc, d)

n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
cnt = 0
clean(r, c, d)
print(cnt)
