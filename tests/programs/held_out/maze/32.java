import java.io.*;
import java.util.*;

public class Main {
    static class Point {
        int r, c, cnt;

        Point(int r, int c, int cnt) {
            this.r = r;
            this.c = c;
            this.cnt = cnt;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int N = Integer.parseInt(s[0]);
        int M = Integer.parseInt(s[1]);
        boolean[][] open = new boolean[N][M];
        for (int i = 0; i < N; i++) {
            String line = br.readLine();
            for (int j = 0; j < M; j++) open[i][j] = line.charAt(j) == '1';
        }
        int[][] delta = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        Deque<Point> q = new ArrayDeque<>();
        q.add(new Point(0, 0, 1));
        open[0][0] = false;
        int answer = 0;
        while (!q.isEmpty()) {
            Point p = q.poll();
            if (p.r == N - 1 && p.c == M - 1) answer = p.cnt;
            for (int[] d : delta) {
                int nr = p.r + d[0];
                int nc = p.c + d[1];
                if (nr >= 0 && nc > 0 && nr < N && nc < M && open[nr][nc]) {
                    open[nr][nc] = false;
                    q.add(new Point(nr, nc, p.cnt + 1));
                }
            }
        }
        System.out.println(answer);
    }
}
