#include <stdio.h>
#include <string.h>

int a[50][50], old[50][50];
int r, c, t;
int dy[4] = {1, -1, 0, 0};
int dx[4] = {0, 0, 1, -1};

/* row: 공기청정기 행, edge: 맨 위 또는 맨 아래 행 */
void wind(int row, int edge, int step) {
    int i;
    for (i = row + step; i != edge; i += step) a[i][0] = a[i + step][0];
    for (i = 0; i < c - 1; i++) a[edge][i] = a[edge][i + 1];
    for (i = edge; i != row; i -= step) a[i][c - 1] = a[i - step][c - 1];
    for (i = c - 1; i > 1; i--) a[row][i] = a[row][i - 1];
    a[row][1] = 0;
}

int main(void) {
    int p = 0, sum = 0;
    scanf("%d %d %d", &r, &c, &t);
    for (int y = 0; y < r; y++)
        for (int x = 0; x < c; x++) scanf("%d", &a[y][x]);
    while (a[p][0] != -1) p++;
    while (t--) {
        memcpy(old, a, sizeof(a));
        for (int y = 0; y < r; y++) {
            for (int x = 0; x < c; x++) {
                if (old[y][x] < 5) continue;
                for (int k = 0; k < 4; k++) {
                    int ny = y + dy[k], nx = x + dx[k];
                    if (ny < 0 || ny >= r || nx < 0 || nx >= c || old[ny][nx] == -1) continue;
                    a[ny][nx] += old[y][x] / 5;
                    a[y][x] -= old[y][x] / 5;
                }
            }
        }
        wind(p, 0, -1);
        wind(p + 1, r - 1, 1);
    }
    for (int y = 0; y < r; y++)
        for (int x = 0; x < c; x++)
            if (a[y][x] > 0) sum += a[y][x];
    printf("%d\n", sum);
    return 0;
}
