#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int dy[] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int dx[] = {1, 2, 2, 1, -1, -2, 2, -1};

int main() {
    int tc;
    scanf("%d", &tc);
    for (int t = 0; t < tc; t++) {
        int len, y, x, ty, tx;
        scanf("%d %d %d %d %d", &len, &y, &x, &ty, &tx);
        vector<vector<int>> chess(len, vector<int>(len, 0));
        queue<pair<int, int>> q;
        q.push(make_pair(y, x));
        chess[y][x] = 1;
        while (!q.empty()) {
            y = q.front().first;
            x = q.front().second;
            q.pop();
            if (y == ty && x == tx) break;
            for (int i = 0; i < 8; i++) {
                int ny = y + dy[i];
                int nx = x + dx[i];
                if (0 <= ny && ny < len && 0 <= nx && nx < len && chess[ny][nx] == 0) {
                    chess[ny][nx] = chess[y][x] + 1;
                    q.push(make_pair(ny, nx));
                }
            }
        }
        printf("%d\n", chess[ty][tx] - 1);
    }
    return 0;
}
