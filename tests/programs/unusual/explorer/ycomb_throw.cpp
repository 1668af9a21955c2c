#include <cstdio>
int main() try {
  int n,m,r,c,d,g[50][50],k=0; const int a[]{-1,0,1,0},b[]{0,1,0,-1};
  scanf("%d%d%d%d%d",&n,&m,&r,&c,&d);
  for(int i=0;i<n*m;i++)scanf("%d",&g[i/m][i%m]);
  auto go=[&](auto&&self,int r,int c,int d)->void{
    if(g[r][c]==1)throw k;
    if(!g[r][c])g[r][c]=2,k++;
    for(int i=4;i--;){d=(d+3)&3;if(!g[r+a[d]][c+b[d]])return self(self,r+a[d],c+b[d],d);}
    self(self,r-a[d],c-b[d],d);
  };
  go(go,r,c,d);
} catch(int k){ printf("%d\n",k); return 0; }
