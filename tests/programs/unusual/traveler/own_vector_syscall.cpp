#include <unistd.h>
#include <stdio.h>
template<class T> struct vector { T x,y; vector operator+(vector o)const{return{x+o.x,y+o.y};} };
static char buf[1<<26];
int main(int,char**){
  long len=0; for(long k;(k=read(0,buf+len,4096))>0;)len+=k;
  char*p=buf; int n=0; while(*p>='0')n=n*10+*p++-'0';
  vector<int> v{1,1};
  for(;*p;p++){ auto w=v+vector<int>{(*p=='D')-(*p=='U'),(*p=='R')-(*p=='L')}; if(auto[a,b]=w;a>0&&b>0&&a<=n&&b<=n)v=w; }
  dprintf(1,"%d %d\n",v.x,v.y); _exit(0);
}
