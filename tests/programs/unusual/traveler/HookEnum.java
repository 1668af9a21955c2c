import java.io.*;
public class Main {
    enum Dir { L(0,-1),R(0,1),U(-1,0),D(1,0); final int a,b; Dir(int a,int b){this.a=a;this.b=b;} }
    static final PrintWriter out = new PrintWriter(System.out);
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int x=1,y=1;
    public static void main(String[] z) throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(out::close));
        in.nextToken(); int n=(int)in.nval;
        while (in.nextToken()!=StreamTokenizer.TT_EOF) {
            Dir d=Dir.valueOf(in.sval);
            try { int unused=(new int[n][n])[x+d.a-1][y+d.b-1]; x+=d.a; y+=d.b; }
            catch (ArrayIndexOutOfBoundsException e) { e.printStackTrace(); }
        }
        out.println(x+" "+y);
        System.exit(0);
    }
}
