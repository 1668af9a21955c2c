import sys
sys.setrecursionlimit(100000)

N, M = map(int, input().split())
arr = [input() for _ in range(N)]
check = [[0] * M for _ in range(N)]
result = N * M

def go(i, j, step):
    global result
    if i == N - 1 and j == M - 1:
        result = min(result, step)
        return
    for a, b in [(i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)]:
        if 0 <= a < N and 0 <= b < M and arr[a][b] == '1' and check[a][b] == 0:
            check[a][b] = 1
            go(a, b, step + 1)
            check[a][b] = 0

check[0][0] = 1
go(0, 0, 1)
print(result)
