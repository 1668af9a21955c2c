#include <stdio.h>
int map[50][50];
int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
int main(void) {
    int n, m, row, col, way, count = 1, turns = 0;
    scanf("%d %d %d %d %d", &n, &m, &row, &col, &way);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &map[r][c]);
    map[row][col] = 2;
    for (;;) {
        way = (way + 3) % 4;
        if (map[row + dr[way]][col + dc[way]] == 0) {
            row += dr[way], col += dc[way];
            map[row][col] = 2, count++, turns = 0;
        } else if (++turns == 4) {
            row -= dr[way], col -= dc[way], turns = 0;
            if (map[row][col] == 1) break;
        }
    }
    printf("%d\n", count);
    return 0;
}
