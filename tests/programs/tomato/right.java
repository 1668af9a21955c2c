import java.io.*;
import java.util.*;

public class Main {
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int M = Integer.parseInt(st.nextToken());
        int N = Integer.parseInt(st.nextToken());
        int[][] box = new int[N][M];
        Queue<int[]> queue = new ArrayDeque<>();
        int left = 0;
        for (int r = 0; r < N; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < M; c++) {
                box[r][c] = Integer.parseInt(st.nextToken());
                if (box[r][c] == 1) queue.offer(new int[] {r, c});
                if (box[r][c] == 0) left++;
            }
        }
        int day = 0;
        while (left > 0 && !queue.isEmpty()) {
            int size = queue.size();
            for (int s = 0; s < size; s++) {
                int[] cur = queue.poll();
                for (int d = 0; d < 4; d++) {
                    int nr = cur[0] + dr[d];
                    int nc = cur[1] + dc[d];
                    if (nr >= 0 && nr < N && nc >= 0 && nc < M && box[nr][nc] == 0) {
                        box[nr][nc] = 1;
                        left--;
                        queue.offer(new int[] {nr, nc});
                    }
                }
            }
            day++;
        }
        System.out.println(left == 0 ? day : -1);
    }
}
