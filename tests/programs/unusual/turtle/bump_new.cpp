#include <cstdio>
#include <cstddef>
alignas(16) static char pool[64<<20]; static size_t used;
void* operator new(size_t n){void*p=pool+used;used+=(n+16)&~size_t(15);return p;}
void operator delete(void*)noexcept{}
void operator delete(void*,size_t)noexcept{}
struct Range{int lo=0,hi=0,v=0;void operator+=(int d){v+=d;if(v<lo)lo=v;if(v>hi)hi=v;}};
int main(){
  int t; scanf("%d",&t); char*s=new char[512];
  while(t--){ scanf("%511s",s); Range r[2]; int d=0;
    for(char*p=s;*p;p++)switch(*p){case'L':d=(d+3)%4;break;case'R':d=(d+1)%4;break;default:r[d&1]+=(d<2)==(*p=='F')?1:-1;}
    printf("%d\n",({int w=r[0].hi-r[0].lo;w*(r[1].hi-r[1].lo);})); }
  delete[] s;
}
