#include <cstring>
#include <iostream>
using namespace std;

int m, n, k;
bool a[50][50], visited[50][50];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

void dfs(int y, int x) {
    visited[y][x] = true;
    for (int i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
        if (a[ny][nx] && !visited[ny][nx]) dfs(ny, nx);
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        memset(a, 0, sizeof(a));
        memset(visited, 0, sizeof(visited));
        cin >> m >> n >> k;
        for (int i = 0; i < k; i++) {
            int x, y;
            cin >> x >> y;
            a[y][x] = true;
        }
        int ret = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (a[i][j] && !visited[i][j]) {
                    dfs(i, j);
                    ret++;
                }
            }
        }
        cout << ret << '\n';
    }
}
