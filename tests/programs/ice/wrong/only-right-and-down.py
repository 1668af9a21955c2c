n, m = map(int, input().split())
arr = [input() for _ in range(n)]
check = [[False] * m for _ in range(n)]

count = 0
for i in range(n):
    for j in range(m):
        if arr[i][j] == '0' and not check[i][j]:
            count += 1
            check[i][j] = True
            stack = [(i, j)]
            while stack:
                r, c = stack.pop()
                for nr, nc in [(r, c + 1), (r + 1, c)]:
                    if nr >= n or nc >= m:
                        continue
                    if arr[nr][nc] == '0' and not check[nr][nc]:
                        check[nr][nc] = True
                        stack.append((nr, nc))
print(count)
