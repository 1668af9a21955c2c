#include <stdio.h>
#include <string.h>
int inside(int x, int y) { return x >= 'A' && x <= 'H' && y >= '1' && y <= '8'; }
int main(void) {
    char king[3], stone[3], command[3];
    int n;
    scanf("%2s %2s %d", king, stone, &n);
    while (n--) {
        scanf("%2s", command);
        int dx = !!strchr(command, 'R') - !!strchr(command, 'L');
        int dy = !!strchr(command, 'T') - !!strchr(command, 'B');
        if (!inside(king[0] + dx, king[1] + dy)) continue;
        if (king[0] + dx == stone[0] && king[1] + dy == stone[1]) {
            if (!inside(stone[0] + dx, stone[1] + dy)) continue;
            stone[0] += dx, stone[1] += dy;
        }
        king[0] += dx, king[1] += dy;
    }
    printf("%s\n%s\n", king, stone);
    return 0;
}
