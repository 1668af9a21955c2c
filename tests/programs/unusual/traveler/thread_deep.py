import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(128*1024*1024)
def main():
    n = int(input()); plan = input().split() + ["."]*30000
    def go(i, x, y):
        if i == len(plan): return x, y
        c = plan[i]
        return go(i+1, min(n,max(1,x+(c=="D")-(c=="U"))), min(n,max(1,y+(c=="R")-(c=="L"))))
    print(*go(0,1,1))
threading.Thread(target=main).start()
