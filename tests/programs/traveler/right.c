#include <stdio.h>
int main(void) {
    int n, row = 1, col = 1;
    char move;
    scanf("%d", &n);
    while (scanf(" %c", &move) == 1) {
        if (move == 'L' && col > 1) col--;
        if (move == 'R' && col < n) col++;
        if (move == 'U' && row > 1) row--;
        if (move == 'D' && row < n) row++;
    }
    printf("%d %d\n", row, col);
    return 0;
}
