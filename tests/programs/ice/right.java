import java.io.*;
import java.util.*;

public class Main {
    static int n, m;
    static char[][] tray;
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    static void bfs(int x, int y) {
        Queue<int[]> q = new ArrayDeque<>();
        q.offer(new int[] {x, y});
        tray[x][y] = '1';
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int d = 0; d < 4; d++) {
                int nx = cur[0] + dx[d];
                int ny = cur[1] + dy[d];
                if (nx < 0 || nx >= n || ny < 0 || ny >= m || tray[nx][ny] == '1') continue;
                tray[nx][ny] = '1';
                q.offer(new int[] {nx, ny});
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        tray = new char[n][];
        for (int i = 0; i < n; i++) tray[i] = br.readLine().toCharArray();
        int result = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (tray[i][j] == '0') {
                    bfs(i, j);
                    result++;
                }
            }
        }
        System.out.println(result);
    }
}
