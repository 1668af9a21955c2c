#include <cstdio>

struct Robot { int x, y, d; };
Robot rb[101];
int ddang[102][102];
int A, B, N, M;

// 충돌하면 true
bool run(int id, char op, int cnt) {
	Robot cur = rb[id];
	if (op == 'R') { cur.d = (cur.d + cnt) % 4; return false; }
	if (op == 'L') { cur.d = (cur.d + 3 * cnt) % 4; return false; }
	while (cnt--) {
		ddang[cur.x][cur.y] = 0;
		if (cur.d == 0) cur.y++;
		else if (cur.d == 1) cur.x++;
		else if (cur.d == 2) cur.y--;
		else cur.x--;
		if (cur.x < 1 || cur.x > A || cur.y < 1 || cur.y > B) {
			printf("Robot %d crashes into the wall\n", id);
			return true;
		}
		if (ddang[cur.x][cur.y]) {
			printf("Robot %d crashes into robot %d\n", id, ddang[cur.x][cur.y]);
			return true;
		}
		ddang[cur.x][cur.y] = id;
	}
	return false;
}

int main() {
	scanf("%d %d %d %d", &A, &B, &N, &M);
	for (int i = 1; i <= N; i++) {
		char c;
		scanf("%d %d %c", &rb[i].x, &rb[i].y, &c);
		rb[i].d = c == 'N' ? 0 : c == 'E' ? 1 : c == 'S' ? 2 : 3;
		ddang[rb[i].x][rb[i].y] = i;
	}
	for (int i = 0; i < M; i++) {
		int a, b; char c;
		scanf("%d %c %d", &a, &c, &b);
		if (run(a, c, b)) return 0;
	}
	puts("OK");
}
