import heapq

N = int(input())
space = []
for r in range(N):
    space.append(list(map(int, input().split())))
    if 9 in space[r]:
        shark = (r, space[r].index(9))
space[shark[0]][shark[1]] = 0
size, cnt, answer = 2, 0, 0

def find():
    heap = [(0, shark[0], shark[1])]
    visited = {shark}
    while heap:
        d, r, c = heapq.heappop(heap)
        if space[r][c] != 0 and space[r][c] < size:
            return d, r, c
        for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if nr < 0 or nr >= N or nc < 0 or nc >= N or (nr, nc) in visited:
                continue
            if space[nr][nc] > size:
                continue
            visited.add((nr, nc))
            heapq.heappush(heap, (d + 1, nr, nc))
    return None

def has_food():
    for row in space:
        for v in row:
            if 0 < v < size:
                return True
    return False

while has_food():
    target = find()
    if target is None:
        continue
    d, r, c = target
    answer += d
    space[r][c] = 0
    shark = (r, c)
    cnt += 1
    if cnt == size:
        size += 1
        cnt = 0
print(answer)
