import java.util.Scanner;

public class Main {
	static boolean ok(int a, int b) {
		return a >= 'A' && a <= 'H' && b >= '1' && b <= '8';
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		char[] king = scan.next().toCharArray();
		char[] rock = scan.next().toCharArray();
		int num = scan.nextInt();
		while (num-- > 0) {
			int h = 0, w = 0;
			switch (scan.next()) {
			case "R": w = 1; break;
			case "L": w = -1; break;
			case "B": h = -1; break;
			case "T": h = 1; break;
			case "RT": w = 1; h = 1;
			case "LT": w = -1; h = 1; break;
			case "RB": w = 1; h = -1; break;
			case "LB": w = -1; h = -1; break;
			}
			if (!ok(king[0] + w, king[1] + h)) continue;
			if (king[0] + w == rock[0] && king[1] + h == rock[1]) {
				if (!ok(rock[0] + w, rock[1] + h)) continue;
				rock[0] += w;
				rock[1] += h;
			}
			king[0] += w;
			king[1] += h;
		}
		System.out.println(new String(king));
		System.out.println(new String(rock));
	}
}
