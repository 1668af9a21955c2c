n = int(input())
village = [list(input()) for _ in range(n)]
cnt = 0
nums = []

def dfs(x, y):
    global cnt
    if x < 0 or y < 0 or x >= n or y >= n or village[x][y] == '0':
        return False
    village[x][y] = '0'
    cnt += 1
    dfs(x + 1, y)
    dfs(x - 1, y)
    dfs(x, y + 1)
    dfs(x, y - 1)
    return True

for i in range(n):
    for j in range(n):
        if dfs(i, j):
            nums.append(cnt)

nums.sort()
print(len(nums))
for num in nums:
    print(num)
