#include <stdio.h>
#include <string.h>

int clamp(int v, int n) {
	if (v < 1) return 1;
	if (v > n) return n;
	return v;
}

int main() {
	int n, x = 1, y = 1;
	char plan[101];
	scanf("%d", &n);
	getchar();
	fgets(plan, sizeof(plan), stdin);
	for (int i = 0; i < strlen(plan); i += 2) {
		switch (plan[i]) {
		case 'L': y = clamp(y - 1, n); break;
		case 'R': y = clamp(y + 1, n); break;
		case 'U': x = clamp(x - 1, n); break;
		case 'D': x = clamp(x + 1, n); break;
		}
	}
	printf("%d %d", x, y);
	return 0;
}
