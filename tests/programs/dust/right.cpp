#include <cstring>
#include <iostream>
#include <utility>
using namespace std;

int R, C, T;
int room[50][50], add[50][50];
int dx[4] = {0, -1, 0, 1};
int dy[4] = {1, 0, -1, 0};

bool inside(int x, int y) {
    return x >= 0 && x < R && y >= 0 && y < C;
}

void spread() {
    memset(add, 0, sizeof(add));
    for (int x = 0; x < R; x++) {
        for (int y = 0; y < C; y++) {
            if (room[x][y] <= 0) continue;
            for (int d = 0; d < 4; d++) {
                int nx = x + dx[d], ny = y + dy[d];
                if (!inside(nx, ny) || room[nx][ny] == -1) continue;
                add[nx][ny] += room[x][y] / 5;
                add[x][y] -= room[x][y] / 5;
            }
        }
    }
    for (int x = 0; x < R; x++)
        for (int y = 0; y < C; y++) room[x][y] += add[x][y];
}

void blow(int x, int turn) {
    int y = 1, d = 0, carry = 0;
    while (room[x][y] != -1) {
        swap(carry, room[x][y]);
        if (!inside(x + dx[d], y + dy[d])) d = (d + turn) % 4;
        x += dx[d];
        y += dy[d];
    }
}

int main() {
    cin >> R >> C >> T;
    int low = 0;
    for (int i = 0; i < R; i++) {
        for (int j = 0; j < C; j++) {
            cin >> room[i][j];
            if (room[i][j] == -1) low = i;
        }
    }
    while (T--) {
        spread();
        blow(low - 1, 1);
        blow(low, 3);
    }
    int sum = 2;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++) sum += room[i][j];
    cout << sum << '\n';
}
