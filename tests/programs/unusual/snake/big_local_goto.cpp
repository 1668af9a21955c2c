#include <cstdio>
#include <cstdlib>
#include <cassert>
namespace 뱀 { int when[3000][3000]; }
int main(void){
  using 뱀::when;
  char turn[2000000]={}; bool apple[102][102]={}; int n,k,r=1,c=1,a=0,b=1,t=0,len=1;
  assert(scanf("%d%d",&n,&k)==2);
  for(int x,y;k--;apple[x][y]=true)assert(scanf("%d%d",&x,&y)==2);
  scanf("%d",&k); for(int x;k--;){scanf("%d",&x);scanf(" %c",turn+x);}
  when[1][1]=1;
again:
  t++;r+=a;c+=b;
  if(r<1||c<1||r>n||c>n||(when[r][c]&&when[r][c]>t-len)){printf("%d\n",t);fflush(stdout);std::quick_exit(0);}
  when[r][c]=t+1; len+=apple[r][c]; apple[r][c]=false;
  if(turn[t]){int s=turn[t]=='D'?1:-1,o=a;a=b*s;b=-o*s;}
  goto again;
}
