import java.util.*;

class Solution {
    public int solution(String dirs) {
        Set<String> set = new HashSet<>();
        int x = 0, y = 0;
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
