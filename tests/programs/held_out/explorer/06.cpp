#include <cstdio>
using namespace std;

int n, m, x, y, dir;
int board[51][51], chk[51][51];
int dx[4] = { -1, 0, 1, 0 };
int dy[4] = { 0, 1, 0, -1 };

int main()
{
	scanf("%d %d", &n, &m);
	scanf("%d %d %d", &x, &y, &dir);
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++)
			scanf("%d", &board[i][j]);
	chk[x][y] = 1;
	int res = 1;
	unsigned spin = 0;
	bool end = false;
	while (!end)
	{
		dir = dir == 0 ? 3 : dir - 1;
		spin++;
		int nx = x + dx[dir], ny = y + dy[dir];
		if (!board[nx][ny] && !chk[nx][ny])
		{
			chk[nx][ny] = 1;
			x = nx; y = ny;
			res++;
			spin = 0;
		}
		if (spin == 4)
		{
			if (board[x - dx[dir]][y - dy[dir]]) end = true;
			else
			{
				x -= dx[dir];
				y -= dy[dir];
			}
		}
	}
	printf("%d\n", res);
}
