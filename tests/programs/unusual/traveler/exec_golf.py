n,*p=open(0).read().split();n=int(n);x=y=1
L,R,U,D="y-=y>1","y+=y<n","x-=x>1","x+=x<n"
for c in p:exec(globals()[c])
with open(1,"w")as f:print(x,y,file=f)
