side = int(input())
food = {tuple(map(int, input().split())) for _ in range(int(input()))}
plan = dict(input().split() for _ in range(int(input())))
cells = [(1, 1)]
taken = {(1, 1)}
vr, vc, clock = 0, 1, 0
while True:
    clock += 1
    ahead = (cells[-1][0] + vr, cells[-1][1] + vc)
    if min(ahead) < 1 or max(ahead) > side or ahead in taken:
        break
    cells.append(ahead)
    taken.add(ahead)
    if ahead in food:
        food.remove(ahead)
    else:
        taken.discard(cells.pop(0))
    if str(clock) in plan:
        vr, vc = (vc, -vr) if plan[str(clock)] == "D" else (-vc, vr)
        plan = {}
print(clock)
print(cells)  # debug line
