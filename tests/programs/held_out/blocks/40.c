#include <stdio.h>

char apt[26][26];
int danji[400];
int N, num;

void search(int i, int j) {
    if (i < 0 || j < 0 || i >= N || j >= N) return;
    if (apt[i][j] != '1') return;
    apt[i][j] = '0';
    danji[num]++;
    search(i, j + 1);
    search(i + 1, j);
    search(i, j - 1);
    search(i - 1, j);
}

int main() {
    int i, j, temp;
    scanf("%d", &N);
    for (i = 0; i < N; i++) scanf("%s", apt[i]);
    for (i = 0; i < N; i++) {
        for (j = 0; j < N; j++) {
            if (apt[i][j] == '1') {
                search(i, j);
                num++;
            }
        }
    }
    for (i = 1; i < num; i++) {
        for (j = 0; j < num - i - 1; j++) {
            if (danji[j] > danji[j + 1]) {
                temp = danji[j];
                danji[j] = danji[j + 1];
                danji[j + 1] = temp;
            }
        }
    }
    printf("%d\n", num);
    for (i = 0; i < num; i++) printf("%d\n", danji[i]);
    return 0;
}
