#include <stdio.h>
static int new=1, class=1; /* 행과 열 */
__attribute__((destructor)) static void bye(void){ printf("%d %d\n",new,class); fflush(stdout); }
int main(void){
  int n; scanf("%d",&n);
  void move(int*this,int d){ if(*this+d>=1&&*this+d<=n)*this+=d; }
  static const int step[128]={['L']=-1,['U']=-1,['R']=1,['D']=1};
  for(int c;(c=getchar_unlocked())!=EOF;) switch(c){ case 'A' ... 'Z': move(c=='L'||c=='R'?&class:&new,step[c]); }
}
