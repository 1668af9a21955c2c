import java.io.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
    static int[][] map;
    static int count;

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void walk(int row, int col, int way) {
        if (map[row][col] == 0) count++;
        map[row][col] = 2;
        for (int turn = 0; turn < 4; turn++) {
            way = (way + 3) % 4;
            if (map[row + dr[way]][col + dc[way]] == 0) {
                walk(row + dr[way], col + dc[way], way);
                return;
            }
        }
        if (map[row - dr[way]][col - dc[way]] != 1) walk(row - dr[way], col - dc[way], way);
    }

    public static void main(String[] args) throws IOException {
        map = new int[next()][next()];
        int row = next(), col = next(), way = next();
        for (int[] cells : map)
            for (int c = 0; c < cells.length; c++) cells[c] = next();
        walk(row, col, way);
        System.out.println(count);
    }
}
