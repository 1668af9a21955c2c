import java.util.Scanner;

public class Main {
    static int count;

    public static void main(String[] args) {
        String square = new Scanner(System.in).next();
        for (char col = 'a'; col <= 'h'; col++)
            for (char row = '1'; row <= '8'; row++)
                if (Math.abs(col - square.charAt(0)) * Math.abs(row - square.charAt(1)) == 2) count++;
        System.out.println(count);
    }
}
