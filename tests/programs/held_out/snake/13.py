from collections import deque

N = int(input())
sagwa = set()
for _ in range(int(input())):
    sagwa.add(tuple(map(int, input().split())))
turn = dict()
for _ in range(int(input())):
    X, C = input().split()
    turn[X] = C

bam = deque([(1, 1)])
dy, dx = 0, 1
cho = 0
while True:
    cho += 1
    head = (bam[-1][0] + dy, bam[-1][1] + dx)
    if not (1 <= head[0] <= N and 1 <= head[1] <= N) or head in bam:
        break
    bam.append(head)
    if head in sagwa:
        sagwa.remove(head)
    else:
        bam.popleft()
    if turn.get(cho) == 'D':
        dy, dx = dx, -dy
    elif turn.get(cho) == 'L':
        dy, dx = -dx, dy
print(cho)
