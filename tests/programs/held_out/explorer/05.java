import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static class Player {
        int x, y, look;
        Player(int x, int y, int look) { this.x = x; this.y = y; this.look = look; }
        int frontX() { return look == 1 ? x + 1 : look == 3 ? x - 1 : x; }
        int frontY() { return look == 2 ? y + 1 : look == 0 ? y - 1 : y; }
        void go() { x = frontX(); y = frontY(); }
        void turn() { look--; if (look < 0) look = 3; }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        st = new StringTokenizer(br.readLine());
        int A = Integer.parseInt(st.nextToken());
        int B = Integer.parseInt(st.nextToken());
        Player p = new Player(A, B, Integer.parseInt(st.nextToken()));
        boolean[][] sea = new boolean[N][M];
        boolean[][] v = new boolean[N][M];
        for (int i = 0; i < N; i++) {
            String[] s = br.readLine().split(" ");
            for (int j = 0; j < M; j++) sea[i][j] = s[j].equals("1");
        }
        v[p.y][p.x] = true;
        int count = 1, fail = 0;
        while (true) {
            p.turn();
            if (!sea[p.frontY()][p.frontX()] && !v[p.frontY()][p.frontX()]) {
                p.go();
                v[p.y][p.x] = true;
                count++;
                fail = 0;
            } else if (++fail == 4) {
                p.turn();
                p.turn();
                if (sea[p.frontY()][p.frontX()]) break;
                p.go();
                fail = 0;
            }
        }
        System.out.println(count);
    }
}
