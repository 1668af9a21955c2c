#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int n, sx, sy, sz = 2;
int sea[20][20], dist[20][20];
int dx[4] = {-1, 1, 0, 0};
int dy[4] = {0, 0, -1, 1};

void bfs() {
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    q.push({sx, sy});
    dist[sx][sy] = 0;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
            if (dist[nx][ny] != -1 || sea[nx][ny] > sz) continue;
            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
    }
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> sea[i][j];
            if (sea[i][j] == 9) {
                sx = i;
                sy = j;
                sea[i][j] = 0;
            }
        }
    }
    int ans = 0, ate = 0;
    while (true) {
        bfs();
        int best = 1000;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (sea[i][j] == 0 || sea[i][j] >= sz || dist[i][j] == -1) continue;
                if (dist[i][j] < best) {
                    best = dist[i][j];
                    sx = i;
                    sy = j;
                }
            }
        }
        if (best == 1000) break;
        ans += best;
        sea[sx][sy] = 0;
        ate++;
        if (ate == sz) {
            sz++;
            ate = 0;
        }
    }
    cout << ans << '\n';
}
