T = int(input())
for _ in range(T):
    m, n, k = map(int, input().split())
    planted = set()
    answer = 0
    for _ in range(k):
        x, y = map(int, input().split())
        near = False
        for p in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
            if p in planted:
                near = True
        if not near:
            answer += 1
        planted.add((x, y))
    print(answer)
