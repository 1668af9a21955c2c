#include <iostream>
#include <vector>
using namespace std;
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, row, col, way;
    cin >> n >> m >> row >> col >> way;
    vector<vector<int>> map(n, vector<int>(m));
    for (auto& cells : map)
        for (int& cell : cells) cin >> cell;
    const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
    int count = 1, turns = 0;
    map[row][col] = 2;
    while (true) {
        way = (way + 3) % 4;
        int r = row + dr[way], c = col + dc[way];
        if (map[r][c] == 0) {
            map[r][c] = 2;
            row = r, col = c, turns = 0, count++;
        } else if (++turns == 4) {
            row -= dr[way], col -= dc[way], turns = 0;
            if (map[row][col] == 1) break;
        }
    }
    cout << count << '\n';
}
