class Solution {
    public int solution(String dirs) {
        int answer = 0;
        boolean[][][][] walked = new boolean[11][11][11][11];
        int r = 5, c = 5;
        for (int i = 0; i < dirs.length(); i++) {
            int nr = r, nc = c;
            switch (dirs.charAt(i)) {
                case 'U':
                    nr--;
                    break;
                case 'D':
                    nr++;
                    break;
                case 'L':
                    nc--;
                case 'R':
                    nc++;
                    break;
            }
            if (nr < 0 || nc < 0 || nr > 10 || nc > 10) continue;
            if (!walked[r][c][nr][nc]) {
                walked[r][c][nr][nc] = true;
                walked[nr][nc][r][c] = true;
                answer++;
            }
            r = nr;
            c = nc;
        }
        return answer;
    }
}
