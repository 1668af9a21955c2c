import java.util.*;

class Solution {
    static Set<String> set = new HashSet<>();
    static int x = 0, y = 0;

    public int solution(String dirs) {
        for (char ch : dirs.toCharArray()) {
            int nx = x, ny = y;
            if (ch == 'U') ny++;
            else if (ch == 'D') ny--;
            else if (ch == 'R') nx++;
            else nx--;
            if (nx < -5 || nx > 5 || ny < -5 || ny > 5) continue;
            set.add(x + "," + y + "," + nx + "," + ny);
            set.add(nx + "," + ny + "," + x + "," + y);
            x = nx;
            y = ny;
        }
        return set.size() / 2;
    }
}
