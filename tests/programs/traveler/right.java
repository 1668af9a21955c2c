import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), row = 1, col = 1;
        in.nextLine();
        for (String move : in.nextLine().split(" ")) {
            if (move.equals("L")) col = Math.max(1, col - 1);
            if (move.equals("R")) col = Math.min(n, col + 1);
            if (move.equals("U")) row = Math.max(1, row - 1);
            if (move.equals("D")) row = Math.min(n, row + 1);
        }
        System.out.println(row + " " + col);
    }
}
