import sys, enum, typing
sys.stdin.reconfigure(encoding="utf-8"); sys.stdout.reconfigure(line_buffering=False)
class M(enum.Enum):
    R=(1,0); L=(-1,0); T=(0,1); B=(0,-1)
class P(typing.NamedTuple):
    x: int
    y: int
    def __rshift__(s,c): return P(s.x+sum(M[k].value[0] for k in c), s.y+sum(M[k].value[1] for k in c))
    def __bool__(s): return 65<=s.x<=72 and 49<=s.y<=56
    def __str__(s): return bytes(s).decode()
k,s,_,*cs = sys.stdin.read().split()
k,s = P(*k.encode()),P(*s.encode())
for c in cs:
    a = k>>c; b = s>>c if a==s else s
    if a and b: k,s = a,b
print(k,s,sep="\n",flush=True)
sys.stdout.close()
