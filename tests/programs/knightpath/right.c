#include <stdio.h>
#include <string.h>

int visit[300][300];
int queue[90000][2];
int dx[8] = {-1, -2, -2, -1, 1, 2, 2, 1};
int dy[8] = {-2, -1, 1, 2, 2, 1, -1, -2};

int main(void) {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, x, y, gx, gy, front = 0, rear = 1;
        scanf("%d %d %d %d %d", &n, &x, &y, &gx, &gy);
        memset(visit, 0, sizeof(visit));
        queue[0][0] = x;
        queue[0][1] = y;
        visit[x][y] = 1;
        while (front < rear && !visit[gx][gy]) {
            x = queue[front][0];
            y = queue[front++][1];
            for (int i = 0; i < 8; i++) {
                int nx = x + dx[i], ny = y + dy[i];
                if (nx >= 0 && nx < n && ny >= 0 && ny < n && !visit[nx][ny]) {
                    visit[nx][ny] = visit[x][y] + 1;
                    queue[rear][0] = nx;
                    queue[rear++][1] = ny;
                }
            }
        }
        printf("%d\n", visit[gx][gy] - 1);
    }
    return 0;
}
