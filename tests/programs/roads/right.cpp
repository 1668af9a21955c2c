#include <set>
#include <string>
using namespace std;

int solution(string dirs) {
    set<pair<int, int>> roads;
    int x = 0, y = 0;
    for (char c : dirs) {
        int nx = x, ny = y;
        if (c == 'U') ny++;
        if (c == 'D') ny--;
        if (c == 'R') nx++;
        if (c == 'L') nx--;
        if (nx < -5 || nx > 5 || ny < -5 || ny > 5) continue;
        roads.insert({x + nx, y + ny});
        x = nx;
        y = ny;
    }
    return roads.size();
}
