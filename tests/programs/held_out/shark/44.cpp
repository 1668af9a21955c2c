#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

int N, area[21][21];
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, -1, 0, 1};

int main() {
    int row = 0, col = 0, level = 2, fed = 0, result = 0;
    cin >> N;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            cin >> area[i][j];
            if (area[i][j] == 9) row = i, col = j, area[i][j] = 0;
        }
    }
    while (1) {
        bool check[21][21] = {};
        vector<tuple<int, int, int>> prey;
        queue<tuple<int, int, int>> q;
        q.push(make_tuple(0, row, col));
        check[row][col] = true;
        while (!q.empty()) {
            int t, r, c;
            tie(t, r, c) = q.front();
            if (area[r][c] && area[r][c] < level) prey.push_back(q.front());
            q.pop();
            for (int k = 0; k < 4; k++) {
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nc < 0 || nr >= N || nc >= N) continue;
                if (check[nr][nc] || area[nr][nc] > level) continue;
                check[nr][nc] = true;
                q.push(make_tuple(t + 1, nr, nc));
            }
        }
        if (prey.empty()) break;
        sort(prey.begin(), prey.end());
        int t;
        tie(t, row, col) = prey[0];
        result += t;
        area[row][col] = 0;
        fed++;
        if (fed > level) {
            level++;
            fed = 0;
        }
    }
    cout << result;
}
