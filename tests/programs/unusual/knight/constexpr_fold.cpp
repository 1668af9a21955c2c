#include <cstdio>
#include <utility>
template<int... I> constexpr int 세기(int x,int y,std::integer_sequence<int,I...>){return (0+...+((I/8-x)*(I/8-x)+(I%8-y)*(I%8-y)==5));}
static_assert(세기(0,0,std::make_integer_sequence<int,64>{})==2);
auto main() -> int { char s[4]; if(std::scanf("%2s",s)==1) std::printf("%d",세기(s[0]-'a',s[1]-'1',std::make_integer_sequence<int,64>{})); }
