n = int(input())
gyehoek = input().split()
hang, yeol = 1, 1

for g in gyehoek:
    if g == 'L' and yeol > 1:
        yeol -= 1
    elif g == 'R' and yeol < n:
        yeol += 1
    elif g == 'U' and hang > 1:
        hang -= 1
    else:
        if hang < n:
            hang += 1

print(hang, yeol)
