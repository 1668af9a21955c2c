#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>

int solution(const char* dirs) {
    bool check[11][11][4] = {false};
    int dx[4] = {0, 1, 0, -1};
    int dy[4] = {1, 0, -1, 0};
    int x = 5, y = 5, answer = 0;
    for (int i = 0; dirs[i] != '\0'; i++) {
        int d = 3;
        if (dirs[i] == 'U') d = 0;
        else if (dirs[i] == 'R') d = 1;
        else if (dirs[i] == 'D') d = 2;
        int nx = x + dx[d], ny = y + dy[d];
        if (nx < 0 || nx > 10 || ny < 0 || ny > 10) continue;
        if (!check[x][y][d]) answer++;
        check[x][y][d] = true;
        check[nx][ny][(d + 2) % 4] = true;
        x = nx;
        y = ny;
    }
    return answer;
}

int main(void) {
    printf("%d\n", solution("ULURRDLLU"));
    return 0;
}
