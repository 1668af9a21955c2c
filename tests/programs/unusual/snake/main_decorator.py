from collections import *
from itertools import *
I = iter(open("/dev/stdin").read().split()).__next__
@print
@lambda f: f()
def _():
    n = int(I())
    apples = {int(I())*1j+int(I()) for _ in range(int(I()))}
    turns = {int(I()): {"D":1j,"L":-1j}[I()] for _ in range(int(I()))}
    q, d = deque([1+1j]), 1
    for t in count(1):
        h = q[-1]+d
        if h in q or not (0<h.real<=n and 0<h.imag<=n): return t
        q += h,
        try: apples.remove(h)
        except KeyError: q.popleft()
        d *= turns.get(t,1)
