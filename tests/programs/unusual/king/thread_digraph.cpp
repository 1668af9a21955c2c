%:include <cstdio>
%:include <cstring>
%:include <thread>
int main()<%
  char k<:3:>,s<:3:>,c<:3:>; int n;
  std::thread([&]{
    scanf("%2s %2s %d",k,s,&n);
    auto ok=[](int x,int y){return x>='A' and x<='H' and y>='1' and y<='8';};
    while(n--){ scanf("%2s",c); int x=!!strchr(c,'R')-!!strchr(c,'L'),y=!!strchr(c,'T')-!!strchr(c,'B');
      if(not ok(k[0]+x,k[1]+y))continue;
      if(k[0]+x==s[0] and k[1]+y==s[1]){ if(not ok(s[0]+x,s[1]+y))continue; s[0]+=x;s[1]+=y; }
      k[0]+=x;k[1]+=y; }
  }).join();
  puts(k);puts(s);
%>
