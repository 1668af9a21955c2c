// One random input of the king, for the peer.
#include <cstdio>
#include <random>

int main() {
    const char *commands[] = {"R", "L", "T", "B", "RT", "LT", "RB", "LB"};
    std::random_device random;
    int king = random() % 64, stone = (king + 1 + random() % 63) % 64, count = 1 + random() % 50;
    printf("%c%d %c%d %d\n", 'A' + king / 8, 1 + king % 8, 'A' + stone / 8, 1 + stone % 8, count);
    while (count--) puts(commands[random() % 8]);
}
