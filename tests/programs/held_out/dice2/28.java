import java.util.*;

public class Main {
    static int N, M, K;
    static int[][] map;
    static boolean[][] visit;
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

    static boolean isIn(int r, int c) { return r >= 0 && c >= 0 && r < N && c < M; }

    static int dfs(int r, int c) {
        visit[r][c] = true;
        int s = 1;
        for (int i = 0; i < 4; i++) {
            int a = r + dr[i], b = c + dc[i];
            if (isIn(a, b) && !visit[a][b] && map[a][b] == map[r][c]) s += dfs(a, b);
        }
        return s;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt(); M = sc.nextInt(); K = sc.nextInt();
        map = new int[N][M];
        visit = new boolean[N][M];
        for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) map[i][j] = sc.nextInt();
        int top = 1, north = 2, east = 3; // 마주보는 면의 합은 7
        int r = 0, c = 0, d = 0, jumsu = 0;
        for (int t = 0; t < K; t++) {
            if (!isIn(r + dr[d], c + dc[d])) d = (d + 2) % 4;
            r += dr[d];
            c += dc[d];
            int old = top;
            if (d == 0) { top = 7 - east; east = old; }
            else if (d == 1) { top = north; north = 7 - old; }
            else if (d == 2) { top = east; east = 7 - old; }
            else { top = 7 - north; north = old; }
            jumsu += map[r][c] * dfs(r, c);
            if (7 - top > map[r][c]) d = (d + 1) % 4;
            else d = (d + 3) % 4;
        }
        System.out.println(jumsu);
    }
}
