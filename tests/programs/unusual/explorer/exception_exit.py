import sys
sys.setrecursionlimit(1 << 20)
(n,m),(r,c,d),*g = [[*map(int,l.split())] for l in sys.stdin.buffer if l.strip()]
class Exception(BaseException): pass
D = (-1,0),(0,1),(1,0),(0,-1)
seen = set()
def go(r,c,d):
    seen.add((r,c))
    for _ in D:
        d = (d-1)%4; a,b = r+D[d][0],c+D[d][1]
        if not g[a][b] and (a,b) not in seen: go(a,b,d)
    a,b = r-D[d][0],c-D[d][1]
    if g[a][b]: raise Exception
    go(a,b,d)
try: go(r,c,d)
finally:
    print(len(seen))
    raise SystemExit
