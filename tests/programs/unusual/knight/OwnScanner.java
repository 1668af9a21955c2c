import java.io.*;
import java.util.stream.*;
// public class Solution { public static void main(String[] a) {} }
class Scanner {
    String next() throws IOException { return new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in))).readLine(); }
}
record Point(int x, int y) { boolean ok() { return ((x|y)&~7)==0; } }
class Main {
    public static void main(String args[]) throws Throwable {
        var s = new Scanner().next();
        try (var o = new PrintStream(new FileOutputStream(FileDescriptor.out))) {
            o.println(IntStream.range(0,25).filter(i -> Math.abs((i/5-2)*(i%5-2))==2).mapToObj(i -> new Point(s.charAt(0)-99+i/5, s.charAt(1)-51+i%5)).filter(Point::ok).count());
        }
    }
}
