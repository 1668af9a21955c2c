import java.util.*;

public class Main {
    static int n, size = 2;
    static int[][] map;
    static int[] dr = {-1, 0, 0, 1};
    static int[] dc = {0, -1, 1, 0};

    static int[] find(int r, int c) {
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> {
            if (a[2] != b[2]) return a[2] - b[2];
            if (a[0] != b[0]) return a[0] - b[0];
            return a[1] - b[1];
        });
        boolean[][] visited = new boolean[n][n];
        pq.add(new int[] {r, c, 0});
        visited[r][c] = true;
        while (!pq.isEmpty()) {
            int[] cur = pq.poll();
            int fish = map[cur[0]][cur[1]];
            if (fish > 0 && fish < size) return cur;
            for (int d = 0; d < 4; d++) {
                int nr = cur[0] + dr[d];
                int nc = cur[1] + dc[d];
                if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
                if (visited[nr][nc] || map[nr][nc] > size) continue;
                visited[nr][nc] = true;
                pq.add(new int[] {nr, nc, cur[2] + 1});
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new int[n][n];
        int r = 0, c = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                map[i][j] = sc.nextInt();
                if (map[i][j] == 9) {
                    r = i;
                    c = j;
                    map[i][j] = 0;
                }
            }
        }
        int time = 0, eat = 0;
        while (true) {
            int[] next = find(r, c);
            if (next == null) break;
            r = next[0];
            c = next[1];
            time += next[2];
            map[r][c] = 0;
            if (++eat == size) {
                size++;
                eat = 0;
            }
        }
        System.out.println(time);
    }
}
