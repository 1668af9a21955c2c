import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int row = scan.nextInt();
        int col = scan.nextInt();
        String[] ice = new String[row];
        for (int i = 0; i < row; i++) ice[i] = scan.next();

        int[] dy = {0, 1, 0, -1};
        int[] dx = {1, 0, -1, 0};
        boolean[][] check = new boolean[row][col];
        Stack<int[]> stack = new Stack<>();
        int cnt = 0;
        for (int i = 0; i < row; i++) {
            for (int j = 0; j < col; j++) {
                if (check[i][j] || ice[i].charAt(j) == '1') continue;
                cnt++;
                check[i][j] = true;
                stack.push(new int[] {i, j});
                while (!stack.isEmpty()) {
                    int[] top = stack.pop();
                    for (int k = 0; k < 4; k++) {
                        int y = top[0] + dy[k];
                        int x = top[1] + dx[k];
                        if (y < 0 || x < 0 || y >= row || x >= col) break;
                        if (!check[y][x] && ice[y].charAt(x) == '0') {
                            check[y][x] = true;
                            stack.push(new int[] {y, x});
                        }
                    }
                }
            }
        }
        System.out.println(cnt);
    }
}
