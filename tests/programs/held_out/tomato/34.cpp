#include <iostream>
#include <queue>
using namespace std;

struct Pos {
    int r, c;
};

int M, N, remain;
int tomato[1001][1001];
int dr[] = {0, 0, -1, 1};
int dc[] = {-1, 1, 0, 0};
queue<Pos> q;

int main() {
    ios::sync_with_stdio(0);
    cin >> M >> N;
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < M; c++) {
            cin >> tomato[r][c];
            if (tomato[r][c] == 1) q.push({r, c});
            else if (tomato[r][c] == 0) remain++;
        }
    }
    int day = 0;
    while (!q.empty() && remain > 0) {
        day++;
        for (int i = 0; i < q.size(); i++) {
            Pos p = q.front();
            q.pop();
            for (int d = 0; d < 4; d++) {
                int r = p.r + dr[d], c = p.c + dc[d];
                if (r < 0 || c < 0 || r >= N || c >= M || tomato[r][c]) continue;
                tomato[r][c] = 1;
                remain--;
                q.push({r, c});
            }
        }
    }
    cout << (remain ? -1 : day);
}
