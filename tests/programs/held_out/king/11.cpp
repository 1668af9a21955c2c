#include <iostream>
#include <string>
using namespace std;

struct P { int r, c; };

P conv(string s) { return { 8 - (s[1] - '0'), s[0] - 'A' }; }
void show(P p) { cout << (char)('A' + p.c) << 8 - p.r << "\n"; }
bool bak(P p) { return p.r < 0 || p.r > 7 || p.c < 0 || p.c > 7; }

P nxt(P p, string s) {
    for (char ch : s) {
        if (ch == 'R') p.c++;
        else if (ch == 'L') p.c--;
        else if (ch == 'T') p.r--;
        else p.r++;
    }
    return p;
}

int main() {
    string a, b, s;
    int n;
    cin >> a >> b >> n;
    P K = conv(a), S = conv(b);
    for (int i = 0; i < n; i++) {
        cin >> s;
        P t = nxt(K, s);
        if (bak(t)) continue;
        if (t.r == S.r || t.c == S.c) { // 돌 밀기
            P u = nxt(S, s);
            if (bak(u)) break;
            S = u;
        }
        K = t;
    }
    show(K);
    show(S);
    return 0;
}
