import java.util.*;

public class Main {
    static int R, C, up, down;
    static int[][] map;
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    static void spread() {
        int[][] next = new int[R][C];
        for (int r = 0; r < R; r++) {
            for (int c = 0; c < C; c++) {
                next[r][c] += map[r][c];
                if (map[r][c] < 5) continue;
                int amount = map[r][c] / 5;
                for (int d = 0; d < 4; d++) {
                    int nr = r + dr[d];
                    int nc = c + dc[d];
                    if (nr < 0 || nc < 0 || nr >= R || nc >= C || map[nr][nc] == -1) continue;
                    next[nr][nc] += amount;
                    next[r][c] -= amount;
                }
            }
        }
        map = next;
    }

    static void clean() {
        for (int r = up - 1; r > 0; r--) map[r][0] = map[r - 1][0];
        for (int c = 0; c < C - 1; c++) map[0][c] = map[0][c + 1];
        for (int r = 0; r < up; r++) map[r][C - 1] = map[r + 1][C - 1];
        for (int c = C - 1; c > 1; c--) map[up][c] = map[up][c - 1];
        map[up][1] = 0;

        for (int r = down + 1; r < R - 1; r++) map[r][0] = map[r + 1][0];
        for (int c = 0; c < C - 1; c++) map[R - 1][c] = map[R - 1][c + 1];
        for (int r = R - 1; r > down; r--) map[r][C - 1] = map[r - 1][C - 1];
        for (int c = C - 1; c > 1; c--) map[down][c] = map[down][c - 1];
        map[down][1] = 0;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt();
        C = sc.nextInt();
        int T = sc.nextInt();
        map = new int[R][C];
        for (int r = 0; r < R; r++) {
            for (int c = 0; c < C; c++) map[r][c] = sc.nextInt();
            if (map[r][0] == -1) down = r;
        }
        up = down - 1;
        while (T-- > 0) {
            spread();
            clean();
        }
        int sum = 0;
        for (int[] row : map) {
            for (int v : row) {
                if (v > 0) sum += v;
            }
        }
        System.out.println(sum);
    }
}
