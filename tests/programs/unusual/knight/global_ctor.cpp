#include <iostream>
struct Solve { int n=0;
  Solve(){ std::ios::sync_with_stdio(false); char a,b; std::cin>>a>>b;
    for(int i:{-2,-1,1,2})for(int j:{-2,-1,1,2}) if((i+j)&1 and unsigned(a-'a'+i)<8 and unsigned(b-'1'+j)<8) ++n; }
  ~Solve(){ std::cout<<n<<std::endl; }
} solve;
int main(){}
