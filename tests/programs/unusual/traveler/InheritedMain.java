import java.util.concurrent.*;
abstract class Template {
    static final java.io.DataInputStream in = new java.io.DataInputStream(System.in);
    static final byte[] buf = new byte[1<<16];
    static int p, len;
    static int read() throws Exception { if (p>=len) { p=0; len=in.read(buf); if (len<=0) return -1; } return buf[p++]; }
    public static void main(String[] a) throws Exception {
        ExecutorService e = Executors.newSingleThreadExecutor();
        System.out.println(e.submit(new Main()).get());
        e.shutdown();
    }
}
public class Main extends Template implements Callable<String> {
    public String call() throws Exception {
        int n=0,c,x=1,y=1;
        while ((c=read())>='0') n=n*10+c-'0';
        while ((c=read())!=-1) { if(c=='L'&&y>1)y--; if(c=='R'&&y<n)y++; if(c=='U'&&x>1)x--; if(c=='D'&&x<n)x++; }
        return x+" "+y;
    }
}
