#include <iostream>
using namespace std;
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, row = 1, col = 1;
    cin >> n;
    const char letters[] = {'L', 'R', 'U', 'D'};
    const int dr[] = {0, 0, -1, 1}, dc[] = {-1, 1, 0, 0};
    char move;
    while (cin >> move) {
        int r = row, c = col;
        for (int i = 0; i < 4; i++)
            if (move == letters[i]) r += dr[i], c += dc[i];
        if (r < 1 || c < 1 || r > n || c > n) continue;
        row = r, col = c;
    }
    cout << row << ' ' << col << '\n';
}
