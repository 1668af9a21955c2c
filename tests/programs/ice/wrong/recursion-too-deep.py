n, m = map(int, input().split())
ice = []
for _ in range(n):
    ice.append(list(map(int, input())))

def dfs(x, y):
    if x < 0 or x >= n or y < 0 or y >= m:
        return False
    if ice[x][y] == 1:
        return False
    ice[x][y] = 1
    # 상, 하, 좌, 우
    dfs(x - 1, y)
    dfs(x + 1, y)
    dfs(x, y - 1)
    dfs(x, y + 1)
    return True

cnt = 0
for i in range(n):
    for j in range(m):
        if dfs(i, j):
            cnt += 1
print(cnt)
