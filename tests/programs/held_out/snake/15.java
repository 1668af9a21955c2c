import java.util.*;

public class Main {
    static int[] di = {0, 1, 0, -1};
    static int[] dj = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        boolean[][] apple = new boolean[n + 1][n + 1];
        int k = in.nextInt();
        for (int i = 0; i < k; i++) apple[in.nextInt()][in.nextInt()] = true;
        HashMap<Integer, String> hm = new HashMap<>();
        int l = in.nextInt();
        for (int i = 0; i < l; i++) hm.put(in.nextInt(), in.next());

        LinkedList<int[]> baem = new LinkedList<>();
        baem.add(new int[]{1, 1});
        int sec = 0, d = 0;
        while (true) {
            sec++;
            int[] h = {baem.getLast()[0] + di[d], baem.getLast()[1] + dj[d]};
            if (h[0] < 1 || h[1] < 1 || h[0] > n || h[1] > n) break; // 벽
            if (baem.contains(h)) break; // 몸
            baem.add(h);
            if (apple[h[0]][h[1]]) apple[h[0]][h[1]] = false;
            else baem.removeFirst();
            if (hm.containsKey(sec)) {
                if (hm.get(sec) == "D") d = (d + 1) % 4;
                else d = (d + 3) % 4;
            }
        }
        System.out.println(sec);
    }
}
