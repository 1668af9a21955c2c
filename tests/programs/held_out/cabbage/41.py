import sys

def spread(start):
    stack = [start]
    while stack:
        a, b = stack.pop()
        for p in (a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1):
            if p in cabbages:
                cabbages.remove(p)
                stack.append(p)

T = int(sys.stdin.readline())
for test in range(T):
    M, N, K = map(int, sys.stdin.readline().split())
    cabbages = set()
    for _ in range(K):
        cabbages.add(tuple(map(int, sys.stdin.readline().split())))
    need = 0
    while cabbages:
        spread(cabbages.pop())
        need += 1
print(need)
