import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int size = Integer.parseInt(sc.nextLine().trim());
        String plan = sc.nextLine();
        int[] me = {1, 1};
        for (int i = 0; i < plan.length(); i++) {
            char c = plan.charAt(i);
            int a = me[0], b = me[1];
            if (c == 'L') b--;
            else if (c == 'R') b++;
            else if (c == 'U') a--;
            else if (c == 'D') a++;
            // 공간을 벗어나면 무시
            if (a <= 0 || b <= 0 || a >= size || b >= size) continue;
            me[0] = a;
            me[1] = b;
        }
        System.out.println(me[0] + ' ' + me[1]);
    }
}
