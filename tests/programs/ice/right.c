#include <stdio.h>

char tray[1000][1001];
int stack[1000000];
int n, m, top;

void push(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= m || tray[r][c] != '0') return;
    tray[r][c] = '1';
    stack[top++] = r * m + c;
}

int main(void) {
    int count = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", tray[i]);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (tray[i][j] != '0') continue;
            count++;
            push(i, j);
            while (top > 0) {
                top--;
                int r = stack[top] / m, c = stack[top] % m;
                push(r - 1, c);
                push(r + 1, c);
                push(r, c - 1);
                push(r, c + 1);
            }
        }
    }
    printf("%d\n", count);
    return 0;
}
