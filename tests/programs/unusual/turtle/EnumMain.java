import java.io.*;
public enum Main {
    거북이;
    static int[] big=new int[10_000_000];
    int area(String s) {
        var t=new Object(){int x,y,a,b=1,l,r,u,d;};
        s.chars().forEach(c->{
            if(c=='L'||c=='R'){int k=c=='L'?1:-1,o=t.a;t.a=-t.b*k;t.b=o*k;}
            else{int k=c=='F'?1:-1;t.x+=k*t.a;t.y+=k*t.b;}
            t.l=Math.min(t.l,t.x);t.r=Math.max(t.r,t.x);t.d=Math.min(t.d,t.y);t.u=Math.max(t.u,t.y);
        });
        return (t.r-t.l)*(t.u-t.d);
    }
    public static void main(String[] z) throws IOException {
        System.setOut(new PrintStream(new BufferedOutputStream(System.out),false));
        var in=new BufferedReader(new InputStreamReader(System.in));
        int n=Integer.parseInt(in.readLine().trim());
        in.lines().limit(n).map(String::trim).map(거북이::area).forEach(System.out::println);
        System.out.close();
    }
}
