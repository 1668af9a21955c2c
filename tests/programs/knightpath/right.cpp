#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int dist[300][300];
int dr[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int dc[8] = {2, 1, -1, -2, -2, -1, 1, 2};

int main() {
    int t;
    cin >> t;
    while (t--) {
        int l, sr, sc, er, ec;
        cin >> l >> sr >> sc >> er >> ec;
        memset(dist, -1, sizeof(dist));
        queue<pair<int, int>> q;
        q.push({sr, sc});
        dist[sr][sc] = 0;
        while (!q.empty()) {
            pair<int, int> cur = q.front();
            q.pop();
            for (int i = 0; i < 8; i++) {
                int nr = cur.first + dr[i];
                int nc = cur.second + dc[i];
                if (nr < 0 || nr >= l || nc < 0 || nc >= l || dist[nr][nc] >= 0) continue;
                dist[nr][nc] = dist[cur.first][cur.second] + 1;
                q.push({nr, nc});
            }
        }
        cout << dist[er][ec] << '\n';
    }
}
