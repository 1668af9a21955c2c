public class Main {
    static int 답;
    static {
        try {
            int 열 = System.in.read()-'a', 행 = System.in.read()-'1';
            for (int i=0;i<64;i++) if (Math.abs((i/8-행)*(i%8-열))==2) 답++;
        } catch (java.io.IOException e) { throw new RuntimeException(e); }
    }
    static public void main(String... 인자) { System.out.print(답); }
}
