from collections import deque

n = int(input())
apples = set()
for _ in range(int(input())):
    r, c = map(int, input().split())
    apples.add((r, c))
turns = {}
for _ in range(int(input())):
    x, letter = input().split()
    turns[int(x)] = letter
dr, dc = [0, 1, 0, -1], [1, 0, -1, 0]
snake, way, second = deque([(1, 1)]), 0, 0
while True:
    second += 1
    head = (snake[-1][0] + dr[way], snake[-1][1] + dc[way])
    if not (1 <= head[0] <= n and 1 <= head[1] <= n) or head in snake:
        break
    snake.append(head)
    if head in apples:
        apples.remove(head)
    else:
        snake.popleft()
    if second in turns:
        way = (way + (1 if turns[second] == "D" else -1)) % 4
print(second)
