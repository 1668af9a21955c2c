#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m, t, air = 0;
    cin >> n >> m >> t;
    vector<vector<int>> v(n + 1, vector<int>(m + 1));
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) cin >> v[i][j];
        if (v[i][1] == -1 && air == 0) air = i;
    }
    int di[4] = {-1, 1, 0, 0};
    int dj[4] = {0, 0, -1, 1};
    for (int s = 0; s < t; s++) {
        vector<vector<int>> tmp = v;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                int part = tmp[i][j] / 5;
                for (int k = 0; k < 4; k++) {
                    int a = i + di[k], b = j + dj[k];
                    if (a < 1 || b < 1 || a > n || b > m || tmp[a][b] == -1) continue;
                    v[a][b] += part;
                    v[i][j] -= part;
                }
            }
        }
        // 반시계
        for (int i = air - 1; i > 1; i--) v[i][1] = v[i - 1][1];
        for (int j = 1; j < m; j++) v[1][j] = v[1][j + 1];
        for (int i = 1; i < air; i++) v[i][m] = v[i + 1][m];
        for (int j = m; j > 2; j--) v[air][j] = v[air][j - 1];
        v[air][2] = 0;
        // 시계
        for (int i = air + 2; i < n; i++) v[i][1] = v[i + 1][1];
        for (int j = 1; j < m - 1; j++) v[n][j] = v[n][j + 1];
        for (int i = n; i > air + 1; i--) v[i][m] = v[i - 1][m];
        for (int j = m; j > 2; j--) v[air + 1][j] = v[air + 1][j - 1];
        v[air + 1][2] = 0;
    }
    int total = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (v[i][j] > 0) total += v[i][j];
    cout << total << endl;
}
