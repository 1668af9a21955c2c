k, s, n = input().split()
king = [ord(k[0]) - 64, int(k[1])]
dol = [ord(s[0]) - 64, int(s[1])]

def umjik(p, cmd):
    if 'R' in cmd: p[0] += 1
    if 'L' in cmd: p[0] -= 1
    if 'T' in cmd: p[1] += 1
    if 'B' in cmd: p[1] -= 1

def out(p):
    return min(p) < 1 or max(p) > 8

for _ in range(int(n)):
    c = input()
    old_k = king
    old_d = dol[:]
    umjik(king, c)
    if king == dol:
        umjik(dol, c)
    if out(king) or out(dol):
        # 원위치
        king = old_k
        dol = old_d

print(chr(king[0] + 64) + str(king[1]))
print(chr(dol[0] + 64) + str(dol[1]))
