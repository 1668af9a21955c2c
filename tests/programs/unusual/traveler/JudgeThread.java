import java.io.*;
import java.util.*;
public final class Main implements Runnable {
    public static void main(String[] a) throws Exception {
        if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream("src/input.txt"));
        new Thread(null, new Main(), "풀이", 1<<26).start();
    }
    int depth(int k) { return k==0 ? 0 : 1+depth(k-1); }
    public void run() {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), x = depth(100000)/100000, y = 1;
        while (s.hasNext()) switch (s.next()) {
            case "L" -> y = Math.max(1,y-1);
            case "R" -> y = Math.min(n,y+1);
            case "U" -> x = Math.max(1,x-1);
            default -> x = Math.min(n,x+1);
        }
        System.out.printf("%d %d%n", x, y);
    }
}
