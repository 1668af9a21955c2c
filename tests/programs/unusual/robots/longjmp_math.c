#include <stdio.h>
#include <string.h>
#include <setjmp.h>
#include <math.h>
#include <unistd.h>
static jmp_buf end; static int A,B,N,M,X[101],Y[101],D[101]; static const char H[]="ENWS";
static void step(int i){
  X[i]+=lround(cos(D[i]*acos(0))); Y[i]+=lround(sin(D[i]*acos(0)));
  if(X[i]<1||Y[i]<1||X[i]>A||Y[i]>B){printf("Robot %d crashes into the wall\n",i);longjmp(end,1);}
  for(int j=1;j<=N;j++)if(j!=i&&X[i]==X[j]&&Y[i]==Y[j]){printf("Robot %d crashes into robot %d\n",i,j);longjmp(end,1);}
}
int main(){
  if(access("local.in",R_OK)==0)freopen("local.in","r",stdin);
  if(setjmp(end))return 0;
  char c; scanf("%d%d%d%d",&A,&B,&N,&M);
  for(int i=1;i<=N;i++){scanf("%d%d %c",X+i,Y+i,&c);D[i]=strchr(H,c)-H;}
  while(M--){int i,k;scanf("%d %c%d",&i,&c,&k);while(k--)if(c=='F')step(i);else D[i]=(D[i]+(c=='L'?1:3))%4;}
  puts("OK");
}
