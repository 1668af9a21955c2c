#include <stdio.h>

typedef struct {
    int y, x, day;
} Node;

Node queue[1000000];
int box[1000][1000];
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

int main(void) {
    int m, n, head = 0, tail = 0, unripe = 0, day = 0;
    scanf("%d %d", &m, &n);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            scanf("%d", &box[y][x]);
            if (box[y][x] == 1) queue[tail++] = (Node){y, x, 0};
            if (box[y][x] == 0) unripe++;
        }
    }
    while (head < tail) {
        Node cur = queue[head++];
        day = cur.day;
        for (int i = 0; i < 4; i++) {
            int ny = cur.y + dy[i], nx = cur.x + dx[i];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m || box[ny][nx] != 0) continue;
            box[ny][nx] = 1;
            unripe--;
            queue[tail++] = (Node){ny, nx, day + 1};
        }
    }
    printf("%d\n", unripe ? -1 : day);
    return 0;
}
