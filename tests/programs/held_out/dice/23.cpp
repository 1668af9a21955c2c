#include <cstdio>

int a[20][20];
struct Dice { int u, d, e, w, n, s; } D;

void rot(int& p, int& q, int& r, int& s) {
    int t = s;
    s = r; r = q; q = p; p = t;
}

int main() {
    int n, m, x, y, k;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < m; ++j) scanf("%d", &a[i][j]);
    while (k--) {
        int o;
        scanf("%d", &o);
        int nx = x + (o == 1) - (o == 2);
        int ny = y + (o == 4) - (o == 3);
        if (nx < 0 || ny < 0 || nx >= m || ny >= n) continue;
        x = nx, y = ny;
        if (o == 1) rot(D.u, D.e, D.d, D.w);
        if (o == 2) rot(D.u, D.w, D.d, D.e);
        if (o == 3) rot(D.u, D.n, D.d, D.s);
        if (o == 4) rot(D.u, D.s, D.d, D.n);
        if (a[y][x] == 0) {
            a[y][x] = D.d;
        }
        if (a[y][x] != 0) {
            D.d = a[y][x];
            a[y][x] = 0;
        }
        printf("%d\n", D.u);
    }
}
