import java.util.*;

public class 게임맵최단거리 {
    int[] dx = {1, -1, 0, 0};
    int[] dy = {0, 0, 1, -1};

    public int solution(int[][] maps) {
        int n = maps.length;
        int m = maps[0].length;
        boolean[][] visited = new boolean[n][m];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {0, 0, 1});
        visited[0][0] = true;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            if (now[0] == n - 1 && now[1] == m - 1) return now[2];
            for (int i = 0; i < 4; i++) {
                int nx = now[0] + dx[i];
                int ny = now[1] + dy[i];
                if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
                if (visited[nx][ny] || maps[nx][ny] == 0) continue;
                visited[nx][ny] = true;
                q.add(new int[] {nx, ny, now[2] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        int[][] maps = {{1, 1, 0}, {0, 1, 1}};
        System.out.println(new 게임맵최단거리().solution(maps));
    }
}
