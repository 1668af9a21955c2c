import java.util.*;

public class Main {
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = sc.next().toCharArray();

        int[][] dist = new int[n][m];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {0, 0});
        dist[0][0] = 1;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            for (int d = 0; d < 4; d++) {
                int nx = now[0] + dx[d];
                int ny = now[1] + dy[d];
                if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
                if (map[nx][ny] == '0' || dist[nx][ny] != 0) continue;
                dist[nx][ny] = dist[now[0]][now[1]] + 1;
                q.add(new int[] {nx, ny});
            }
        }
        System.out.println(dist[n - 1][m - 1]);
    }
}
