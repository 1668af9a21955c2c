from multiprocessing import Pool
def area(s):
    p,d,v = 0j,1j,[0j]
    for c in s:
        d *= {"L":1j,"R":-1j}.get(c,1); p += d*{"F":1,"B":-1}.get(c,0); v.append(p)
    x,y = zip(*((z.real,z.imag) for z in v))
    return int((max(x)-min(x))*(max(y)-min(y)))
if __name__ == "__main__":
    rows = [input().strip() for _ in range(int(input()))]
    with Pool(1) as pool: print(*pool.map(area,rows),sep="\n")
