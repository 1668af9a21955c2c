import java.util.Scanner;

public class Main {
    static int[] jusawi = new int[6]; // 위 북 동 서 남 아래
    static int[][] from = {
        {},
        {3, 1, 0, 5, 4, 2},
        {2, 1, 5, 0, 4, 3},
        {4, 0, 2, 3, 5, 1},
        {1, 5, 2, 3, 0, 4}
    };
    static int[] dx = {0, 0, 0, -1, 1}, dy = {0, 1, -1, 0, 0};

    static void gulligi(int d) {
        int[] temp = jusawi;
        for (int i = 0; i < 6; i++) {
            jusawi[i] = temp[from[d][i]];
        }
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int N = s.nextInt(), M = s.nextInt(), x = s.nextInt(), y = s.nextInt(), K = s.nextInt();
        int[][] g = new int[N][M];
        for (int i = 0; i < N * M; i++) g[i / M][i % M] = s.nextInt();
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < K; i++) {
            int d = s.nextInt();
            if (x + dx[d] < 0 || x + dx[d] >= N || y + dy[d] < 0 || y + dy[d] >= M) continue;
            x += dx[d];
            y += dy[d];
            gulligi(d);
            if (g[x][y] != 0) {
                jusawi[5] = g[x][y];
                g[x][y] = 0;
            } else g[x][y] = jusawi[5];
            sb.append(jusawi[0]).append("\n");
        }
        System.out.print(sb);
    }
}
