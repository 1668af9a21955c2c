import functools, os, sys
if os.path.exists("in.txt"): sys.stdin = open("in.txt")
def primed(f):
    @functools.wraps(f)
    def g(*a):
        h = f(*a); next(h); return h
    return g
@primed
def walker(n):
    x = y = 1
    while True:
        dx, dy = dict(L=(0,-1),R=(0,1),U=(-1,0),D=(1,0))[(yield x, y)]
        if 0 < x+dx <= n and 0 < y+dy <= n: x += dx; y += dy
w = walker(int(input()))
try:
    while 1:
        for c in input().split(): at = w.send(c)
except EOFError:
    print("%d %d" % at)
    quit()
