import java.util.*;

public class Main {
    static int[][] ground;
    static int w, h;
    static int[] dr = {1, -1, 0, 0};
    static int[] dc = {0, 0, 1, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        for (int t = in.nextInt(); t > 0; t--) {
            w = in.nextInt();
            h = in.nextInt();
            ground = new int[h][w];
            for (int k = in.nextInt(); k > 0; k--) {
                int c = in.nextInt();
                int r = in.nextInt();
                ground[r][c] = 1;
            }
            int bugs = 0;
            for (int r = 0; r < h; r++) {
                for (int c = 0; c < w; c++) {
                    if (ground[r][c] == 1) {
                        bugs++;
                        visit(r, c);
                    }
                }
            }
            sb.append(bugs).append("\n");
        }
        System.out.print(sb);
    }

    static void visit(int r, int c) {
        ground[r][c] = 2;
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i];
            int nc = c + dr[i];
            if (nr >= 0 && nc >= 0 && nr < h && nc < w && ground[nr][nc] == 1) visit(nr, nc);
        }
    }
}
