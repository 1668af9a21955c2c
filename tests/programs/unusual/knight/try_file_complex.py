import sys
try:
    sys.stdin = open("input.txt")
    sys.stdout = open("output.txt", "w")
except:
    pass
z = complex(ord(sys.stdin.read(1))-96, int(sys.stdin.read(1)))
n = 0
for d in (1+2j, 2+1j):
    for _ in range(4):
        d *= 1j
        n += 1 <= (z+d).real <= 8 and 1 <= (z+d).imag <= 8
sys.exit(print(n))
