#include <iostream>
#include <stack>
#include <string>
using namespace std;

int n, m;
string graph[1000];
int dy[4] = {-1, 0, 1, 0};
int dx[4] = {0, 1, 0, -1};

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> graph[i];
    int cnt = 0;
    stack<pair<int, int>> st;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (graph[i][j] != '0') continue;
            cnt++;
            graph[i][j] = '1';
            st.push({i, j});
            while (!st.empty()) {
                int y = st.top().first, x = st.top().second;
                st.pop();
                for (int d = 0; d < 4; d++) {
                    int ny = y + dy[d], nx = x + dx[d];
                    if (ny < 0 || ny >= n || nx < 0 || nx >= m || graph[ny][nx] != '0') continue;
                    graph[ny][nx] = '1';
                    st.push({ny, nx});
                }
            }
        }
    }
    cout << cnt << endl;
}
