#include <queue>
#include <vector>
using namespace std;

int visited[100][100];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

int solution(vector<vector<int> > maps) {
    int n = maps.size(), m = maps[0].size();
    queue<pair<int, int> > q;
    q.push({0, 0});
    visited[0][0] = 1;
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            if (maps[ny][nx] == 0 || visited[ny][nx] != 0) continue;
            visited[ny][nx] = visited[y][x] + 1;
            q.push({ny, nx});
        }
    }
    return visited[n - 1][m - 1] ? visited[n - 1][m - 1] : -1;
}
