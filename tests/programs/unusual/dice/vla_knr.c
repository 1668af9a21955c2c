#include <stdio.h>
static char ob[1<<16];
static void cycle(f,p) int*f; const char*p; { int t=f[p[0]-48],i; for(i=0;i<3;i++)f[p[i]-48]=f[p[i+1]-48]; f[p[3]-48]=t; }
int main(argc,argv) int argc; char**argv; {
  int n,m,x,y,k,c,f[6]={0}; setvbuf(stdout,ob,_IOFBF,sizeof ob);
  scanf("%d%d%d%d%d",&n,&m,&x,&y,&k); int g[n][m];
  for(int i=0;i<n*m;i++)scanf("%d",&g[i/m][i%m]);
  while(k--){ scanf("%d",&c); int a=x+(c==4)-(c==3),b=y+(c==1)-(c==2);
    if(a<0||b<0||a>=n||b>=m)continue;
    x=a;y=b; cycle(f,(const char*[]){"0312","0213","0514","0415"}[c-1]);
    if(g[x][y])f[1]=g[x][y],g[x][y]=0; else g[x][y]=f[1];
    printf("%d\n",0[f]); }
  fclose(stdout); return 0;
}
