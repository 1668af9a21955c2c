import java.util.*;

public class Main {
    static int[] dx = {-2, -2, -1, -1, 1, 1, 2, 2};
    static int[] dy = {-1, 1, -2, 2, -2, 2, -1, 1};

    static int bfs(int l, int sx, int sy, int ex, int ey) {
        boolean[][] visited = new boolean[l][l];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {sx, sy, 0});
        visited[sx][sy] = true;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (p[0] == ex && p[1] == ey) return p[2];
            for (int i = 0; i < 8; i++) {
                int nx = p[0] + dx[i];
                int ny = p[1] + dy[i];
                if (nx < 0 || ny < 0 || nx >= l || ny >= l || visited[nx][ny]) continue;
                visited[nx][ny] = true;
                q.add(new int[] {nx, ny, p[2] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        while (t-- > 0) {
            int l = sc.nextInt();
            int sx = sc.nextInt(), sy = sc.nextInt();
            int ex = sc.nextInt(), ey = sc.nextInt();
            System.out.println(bfs(l, sx, sy, ex, ey));
        }
    }
}
