import atexit, io, os, sys
input = io.BytesIO(os.read(0, os.fstat(0).st_size or 65536)).readline
sys.stdout = buf = io.StringIO()
@atexit.register
def flush(): sys.__stdout__.write(buf.getvalue())
n = int(input()); x = y = 1
for c in input().split():
    match c:
        case b"L" if y > 1: y -= 1
        case b"R" if y < n: y += 1
        case b"U" if x > 1: x -= 1
        case b"D" if x < n: x += 1
print(x, y)
