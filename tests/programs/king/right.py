MOVES = {"R": (1, 0), "L": (-1, 0), "T": (0, 1), "B": (0, -1),
         "RT": (1, 1), "LT": (-1, 1), "RB": (1, -1), "LB": (-1, -1)}


def inside(x, y):
    return 1 <= x <= 8 and 1 <= y <= 8


a, b, n = input().split()
king = (ord(a[0]) - 64, int(a[1]))
stone = (ord(b[0]) - 64, int(b[1]))
for _ in range(int(n)):
    dx, dy = MOVES[input()]
    step = (king[0] + dx, king[1] + dy)
    push = (stone[0] + dx, stone[1] + dy)
    if not inside(*step):
        continue
    if step == stone:
        if not inside(*push):
            continue  # stuck
        stone = push
    king = step
for x, y in (king, stone):
    print(chr(x + 64) + str(y))
