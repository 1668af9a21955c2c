import java.util.*;

public class Main {
    public static void main(String[] args) {
        System.out.println(solution("ULURRDLLU"));
    }

    static int solution(String dirs) {
        Set<String> paths = new HashSet<>();
        int x = 0, y = 0;
        for (char ch : dirs.toCharArray()) {
            int nx = x, ny = y;
            if (ch == 'U') ny++;
            else if (ch == 'D') ny--;
            else if (ch == 'R') nx++;
            else nx--;
            if (nx < -5 || nx > 5 || ny < -5 || ny > 5) continue;
            paths.add(x + "," + y + "," + nx + "," + ny);
            paths.add(nx + "," + ny + "," + x + "," + y);
            x = nx;
            y = ny;
        }
        return paths.size() / 2;
    }
}
