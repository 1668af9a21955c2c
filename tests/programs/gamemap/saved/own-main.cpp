#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

int solution(vector<vector<int> > maps) {
    int n = maps.size(), m = maps[0].size();
    vector<vector<int> > dist(n, vector<int>(m, -1));
    queue<pair<int, int> > q;
    q.push({0, 0});
    dist[0][0] = 1;
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            if (maps[ny][nx] == 0 || dist[ny][nx] != -1) continue;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
        }
    }
    return dist[n - 1][m - 1];
}

int main() {
    vector<vector<int> > maps = {{1, 1, 0}, {0, 1, 1}};
    cout << solution(maps) << endl;
}
