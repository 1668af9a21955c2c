#include <stdio.h>

int main() {
    char yeol;
    int haeng, gyeongu = 0;
    int jump[8][2] = { {2,1}, {2,-1}, {-2,1}, {-2,-1}, {1,2}, {1,-2}, {-1,2}, {-1,-2} };
    scanf("%c%d", &yeol, &haeng);
    int c = yeol - 'a';
    int r = haeng;
    for (int i = 0; i < 7; i++) {
        int rr = r + jump[i][0];
        int cc = c + jump[i][1];
        if (rr >= 0 && rr < 8 && cc >= 0 && cc < 8)
            gyeongu++;
    }
    printf("%d\n", gyeongu);
    return 0;
}
