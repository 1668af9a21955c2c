n, m = map(int, input().split())
a, b, bang = map(int, input().split())
jido = []
for _ in range(n):
    jido.append(list(map(int, input().split())))

gabon = [[False] * m] * n
gabon[a][b] = True
# 북 동 남 서
move = {0: (-1, 0), 1: (0, 1), 2: (1, 0), 3: (0, -1)}
dap = 1

while True:
    for i in range(4):
        bang = (bang + 3) % 4
        na = a + move[bang][0]
        nb = b + move[bang][1]
        if jido[na][nb] == 0 and not gabon[na][nb]:
            gabon[na][nb] = True
            a, b = na, nb
            dap += 1
            break
    else:
        na = a - move[bang][0]
        nb = b - move[bang][1]
        if jido[na][nb] == 1:
            break
        a, b = na, nb
print(dap)
