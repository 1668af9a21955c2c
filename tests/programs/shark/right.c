#include <stdio.h>

int map[20][20];
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};

int main(void) {
    int n, pos = 0, size = 2, eaten = 0, sec = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &map[i][j]);
            if (map[i][j] == 9) {
                pos = i * n + j;
                map[i][j] = 0;
            }
        }
    }
    while (1) {
        int step[400] = {0}, q[400], front = 0, rear = 0, best = -1;
        q[rear++] = pos;
        step[pos] = 1;
        while (front < rear) {
            int cur = q[front++];
            int y = cur / n, x = cur % n;
            if (best != -1 && step[cur] > step[best]) break;
            if (map[y][x] > 0 && map[y][x] < size && (best == -1 || cur < best)) best = cur;
            for (int i = 0; i < 4; i++) {
                int ny = y + dy[i], nx = x + dx[i];
                if (ny < 0 || nx < 0 || ny >= n || nx >= n) continue;
                if (step[ny * n + nx] || map[ny][nx] > size) continue;
                step[ny * n + nx] = step[cur] + 1;
                q[rear++] = ny * n + nx;
            }
        }
        if (best == -1) break;
        sec += step[best] - 1;
        pos = best;
        map[pos / n][pos % n] = 0;
        if (++eaten == size) {
            size++;
            eaten = 0;
        }
    }
    printf("%d\n", sec);
    return 0;
}
