#include <stdio.h>
#include <stdlib.h>

int map[27][27], house[625];

int dfs(int y, int x) {
    if (map[y][x] == 0) return 0;
    map[y][x] = 0;
    return 1 + dfs(y - 1, x) + dfs(y + 1, x) + dfs(y, x - 1) + dfs(y, x + 1);
}

int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

int main(void) {
    int n, total = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            scanf("%1d", &map[i][j]);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            if (map[i][j]) house[total++] = dfs(i, j);
    qsort(house, total, sizeof(int), compare);
    printf("%d\n", total);
    for (int i = 0; i < total; i++) printf("%d\n", house[i]);
    return 0;
}
