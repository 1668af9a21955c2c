#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n;
string arr[25];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

int dfs(int x, int y) {
    arr[x][y] = '0';
    int cnt = 1;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (nx >= 0 && nx < n && ny >= 0 && ny < n && arr[nx][ny] == '1') cnt += dfs(nx, ny);
    }
    return cnt;
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> arr[i];
    vector<int> v;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (arr[i][j] == '1') v.push_back(dfs(i, j));
    sort(v.begin(), v.end());
    cout << v.size() << '\n';
    for (int s : v) cout << s << '\n';
}
