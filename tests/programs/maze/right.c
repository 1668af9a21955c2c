#include <stdio.h>

int map[202][202], dist[202][202];
int qr[40001], qc[40001];
int dr[4] = {0, 0, 1, -1};
int dc[4] = {1, -1, 0, 0};

int main(void) {
    int n, m, front = 0, rear = 0;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            scanf("%1d", &map[i][j]);
    qr[rear] = 1;
    qc[rear++] = 1;
    dist[1][1] = 1;
    while (front < rear) {
        int r = qr[front], c = qc[front];
        front++;
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (map[nr][nc] == 1 && dist[nr][nc] == 0) {
                dist[nr][nc] = dist[r][c] + 1;
                qr[rear] = nr;
                qc[rear++] = nc;
            }
        }
    }
    printf("%d\n", dist[n][m]);
    return 0;
}
