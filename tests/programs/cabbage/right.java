import java.util.*;

public class Main {
    static int M, N;
    static boolean[][] field;

    static void dfs(int x, int y) {
        if (x < 0 || y < 0 || x >= M || y >= N || !field[x][y]) return;
        field[x][y] = false;
        dfs(x + 1, y);
        dfs(x - 1, y);
        dfs(x, y + 1);
        dfs(x, y - 1);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int tc = 0; tc < T; tc++) {
            M = sc.nextInt();
            N = sc.nextInt();
            int K = sc.nextInt();
            field = new boolean[M][N];
            for (int i = 0; i < K; i++) {
                int x = sc.nextInt();
                int y = sc.nextInt();
                field[x][y] = true;
            }
            int worm = 0;
            for (int x = 0; x < M; x++) {
                for (int y = 0; y < N; y++) {
                    if (field[x][y]) {
                        dfs(x, y);
                        worm++;
                    }
                }
            }
            System.out.println(worm);
        }
    }
}
