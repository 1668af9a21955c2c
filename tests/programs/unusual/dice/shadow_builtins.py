from sys import stdin, stdout, stderr
input, print = stdin.buffer.readline, stdout.buffer.write
n,m,x,y,k = map(int,input().split())
map = [[int(v) for v in input().split()] for _ in range(n)]
t=b=e=w=u=s=0
for c in input().split():
    id = int(c); i,j = x+(id==4)-(id==3), y+(id==1)-(id==2)
    if not (n>i>=0<=j<m):
        stderr.write("Error: 범위 밖\n"); continue
    x,y = i,j
    t,b,e,w,u,s = [(w,e,t,b,u,s),(e,w,b,t,u,s),(s,u,e,w,t,b),(u,s,e,w,b,t)][id-1]
    if map[x][y]: b,map[x][y] = map[x][y],0
    else: map[x][y] = b
    print(b"%d\n" % t)
