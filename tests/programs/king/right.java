import java.io.*;

public class Main {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

    static boolean inside(int x, int y) {
        return x >= 'A' && x <= 'H' && y >= '1' && y <= '8';
    }

    public static void main(String[] args) throws IOException {
        String[] first = in.readLine().split(" ");
        char[] king = first[0].toCharArray(), stone = first[1].toCharArray();
        for (int n = Integer.parseInt(first[2]); n > 0; n--) {
            String command = in.readLine();
            int dx = command.contains("R") ? 1 : command.contains("L") ? -1 : 0;
            int dy = command.contains("T") ? 1 : command.contains("B") ? -1 : 0;
            if (!inside(king[0] + dx, king[1] + dy)) continue;
            if (king[0] + dx == stone[0] && king[1] + dy == stone[1]) {
                if (!inside(stone[0] + dx, stone[1] + dy)) continue;
                stone[0] += dx;
                stone[1] += dy;
            }
            king[0] += dx;
            king[1] += dy;
        }
        System.out.println(king);
        System.out.println(stone);
    }
}
