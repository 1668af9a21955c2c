#include <stdio.h>

int farm[50][50];
int m, n;

void erase(int r, int c) {
    farm[r][c] = 0;
    if (r > 0 && farm[r - 1][c]) erase(r - 1, c);
    if (r < n - 1 && farm[r + 1][c]) erase(r + 1, c);
    if (c > 0 && farm[r][c - 1]) erase(r, c - 1);
    if (c < m - 1 && farm[r][c + 1]) erase(r, c + 1);
}

int main(void) {
    int t, k, x, y;
    scanf("%d", &t);
    while (t--) {
        int count = 0;
        scanf("%d %d %d", &m, &n, &k);
        while (k--) {
            scanf("%d %d", &x, &y);
            farm[y][x] = 1;
        }
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (farm[i][j]) {
                    erase(i, j);
                    count++;
                }
            }
        }
        printf("%d\n", count);
    }
    return 0;
}
