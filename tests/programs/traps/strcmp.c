#include <stdio.h>
#include <string.h>
int main(void) {
    int n, row = 1, col = 1;
    char move[4];
    scanf("%d", &n);
    while (scanf("%3s", move) == 1) {
        if (strcmp(move, "L") == 0 && col > 1) col--;
        if (strcmp(move, "R") == 0 && col < n) col++;
        if (strcmp(move, "U") && row > 1) row--;
        if (strcmp(move, "D") == 0 && row < n) row++;
    }
    printf("%d %d\n", row, col);
    return 0;
}
