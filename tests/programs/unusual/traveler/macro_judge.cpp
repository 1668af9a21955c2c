#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
#define int long long
#define endl '\n'
#define y1 yy1
#define dbg(x) cerr<<#x<<"="<<x<<endl
using namespace std;
signed main(){
#ifndef ONLINE_JUDGE
  freopen("input.txt","r",stdin); freopen("output.txt","w",stdout);
#endif
  cin.tie(0)->sync_with_stdio(0);
  int n,x1=1,y1=1; cin>>n;
  for(char c;cin>>c;){ x1=clamp(x1+(c=='D')-(c=='U'),1LL,n); y1=clamp(y1+(c=='R')-(c=='L'),1LL,n); dbg(x1); }
  cout<<x1<<' '<<y1<<endl;
}
