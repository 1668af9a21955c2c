#include <cstdio>
#define APPLE 1
#define BODY 2

int N, K, L;
int MAP[102][102];
char when[10200];
int qy[20000], qx[20000], f, e;
const int my[] = {0, 1, 0, -1}, mx[] = {1, 0, -1, 0};

int solve() {
    int y = 1, x = 1, d = 0;
    qy[0] = qx[0] = 1;
    MAP[1][1] = BODY;
    for (int t = 1; ; t++) {
        y += my[d];
        x += mx[d];
        if (y == 0 || x == 0 || y > N || x > N || MAP[y][x] == BODY) return t;
        e++;
        qy[e] = y; qx[e] = x;
        if (MAP[y][x] == APPLE) {
            MAP[y][x] = BODY;
            continue;
        }
        MAP[y][x] = BODY;
        MAP[qy[f]][qx[f]] = 0; // 꼬리
        f++;
        if (when[t] == 'D') d = (d + 1) % 4;
        if (when[t] == 'L') d = (d + 3) % 4;
    }
}

int main() {
    scanf("%d%d", &N, &K);
    while (K--) { int a, b; scanf("%d%d", &a, &b); MAP[a][b] = APPLE; }
    scanf("%d", &L);
    while (L--) { int a; char c; scanf("%d %c", &a, &c); when[a] = c; }
    printf("%d", solve());
}
