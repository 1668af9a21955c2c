#include <stdio.h>
int dr[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
int dc[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
int main(void) {
    char s[4];
    int count = 0;
    scanf("%3s", s);
    for (int i = 0; i < 8; i++) { int r = s[1] - '1' + dr[i], c = s[0] - 'a' + dc[i];
        if (0 <= r < 8 && 0 <= c < 8) count++;
    }
    printf("%d\n", count);
    return 0;
}
