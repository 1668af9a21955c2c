def left(d):
    if d == 0:
        return 3
    elif d == 1:
        return 0
    elif d == 2:
        return 1
    else:
        return 2

def ap(x, y, d, k):
    if d == 0: return x - k, y
    if d == 1: return x, y + k
    if d == 2: return x + k, y
    if d == 3: return x, y - k

N, M = map(int, input().split())
x, y, d = map(int, input().split())
arr = [list(map(int, input().split())) for i in range(N)]
went = []
result = 1
tt = 0
while 1:
    d = left(d)
    xx, yy = ap(x, y, d, 1)
    if arr[xx][yy] == 0 and (xx, yy) not in went:
        went.append((xx, yy))
        x = xx
        y = yy
        result = result + 1
        continue
    tt += 1
    if tt == 4:  # 네 방향 다 봄
        xx, yy = ap(x, y, d, -1)
        if arr[xx][yy] == 1:
            break
        x = xx
        y = yy
        tt = 0
print(result)
