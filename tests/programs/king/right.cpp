#include <iostream>
#include <string>
using namespace std;
bool inside(int x, int y) { return x >= 'A' && x <= 'H' && y >= '1' && y <= '8'; }
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string king, stone, command;
    int n;
    cin >> king >> stone >> n;
    int kx = king[0], ky = king[1], sx = stone[0], sy = stone[1];
    while (n--) {
        cin >> command;
        int dx = 0, dy = 0;
        for (char letter : command) {
            if (letter == 'R') dx = 1;
            else if (letter == 'L') dx = -1;
            else if (letter == 'T') dy = 1;
            else dy = -1;
        }
        if (!inside(kx + dx, ky + dy)) continue;
        if (kx + dx == sx && ky + dy == sy) {
            if (!inside(sx + dx, sy + dy)) continue;
            sx += dx, sy += dy;
        }
        kx += dx, ky += dy;
    }
    cout << char(kx) << char(ky) << '\n' << char(sx) << char(sy) << '\n';
}
