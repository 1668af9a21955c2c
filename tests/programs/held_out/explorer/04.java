import java.util.*;

public class Main {
    static int[][] way = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int sero = sc.nextInt();
        int garo = sc.nextInt();
        int r = sc.nextInt(), c = sc.nextInt(), dir = sc.nextInt();
        int[][] map = new int[sero][garo];
        for (int i = 0; i < sero; i++)
            for (int j = 0; j < garo; j++)
                map[i][j] = sc.nextInt();

        map[r][c] = 7;
        int ans = 1;
        outer:
        while (true) {
            for (int t = 0; t < 4; t++) {
                dir = (dir - 1) % 4;
                if (map[r + way[dir][0]][c + way[dir][1]] == 0) {
                    r += way[dir][0];
                    c += way[dir][1];
                    map[r][c] = 7;
                    ans++;
                    continue outer;
                }
            }
            // 후진
            r -= way[dir][0];
            c -= way[dir][1];
            if (map[r][c] == 1) break;
        }
        System.out.println(ans);
    }
}
