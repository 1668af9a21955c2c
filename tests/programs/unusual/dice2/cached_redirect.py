import contextlib, functools, io, sys
n,m,k,*v = map(int,sys.stdin.read().split())
g = {divmod(i,m):a for i,a in enumerate(v)}
D = [(0,1),(1,0),(0,-1),(-1,0)]
@functools.cache
def score(p):
    q = [p]
    for r,c in q: q += [z for a,b in D if g.get(z:=(r+a,c+b))==g[p] and z not in q]
    return len(q)*g[p]
r=c=d=total=0; t,e,s = 1,3,5
with contextlib.redirect_stdout(io.StringIO()):
    for _ in range(k):
        if (r+D[d][0],c+D[d][1]) not in g: d ^= 2
        r += D[d][0]; c += D[d][1]
        t,e,s = [(7-e,t,s),(7-s,e,t),(e,7-t,s),(s,e,7-t)][d]
        total += score((r,c))
        d = (d+(7-t>g[r,c])-(7-t<g[r,c]))%4
        print("디버그", r, c, d)
print(total)
