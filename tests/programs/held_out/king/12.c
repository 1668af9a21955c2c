#include <stdio.h>

int main(void)
{
    char k[5], d[5], m[5];
    int n, i;
    int gx = 0, gy = 0;
    scanf("%s %s %d", k, d, &n);
    int kx = k[0] - 64, ky = k[1] - 48;
    int dx = d[0] - 64, dy = d[1] - 48;

    for (i = 0; i < n; i++) {
        scanf("%s", m);
        if (m[0] == 'R') gx = 1;
        if (m[0] == 'L') gx = -1;
        if (m[0] == 'T' || m[1] == 'T') gy = 1;
        if (m[0] == 'B' || m[1] == 'B') gy = -1;

        if (kx + gx < 1 || kx + gx > 8 || ky + gy < 1 || ky + gy > 8)
            continue;
        if (kx + gx == dx && ky + gy == dy) {
            if (1 <= dx + gx <= 8 && 1 <= dy + gy <= 8) {
                dx += gx; dy += gy;
                kx += gx; ky += gy;
            }
        }
        else {
            kx += gx; ky += gy;
        }
    }
    printf("%c%d\n%c%d\n", kx + 64, ky, dx + 64, dy);
    return 0;
}
