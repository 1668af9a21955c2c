import java.util.*;
public class Main {
    sealed interface Result permits Ok, Wall, Hit {}
    record Ok() implements Result {}
    record Wall(int who) implements Result {}
    record Hit(int who, int whom) implements Result {}
    class Robot { int x=s.nextInt(), y=s.nextInt(), d="NESW".indexOf(s.next()); }
    final Scanner s=new Scanner(System.in);
    Result run() {
        int a=s.nextInt(),b=s.nextInt(),n=s.nextInt(),m=s.nextInt();
        Robot[] r=new Robot[n]; Arrays.setAll(r,i->new Robot());
        while (m-->0) {
            int i=s.nextInt(); String c=s.next(); Robot q=r[i-1];
            for (int k=s.nextInt();k-->0;) {
                if (!c.equals("F")) { q.d=(q.d+(c.equals("L")?3:1))%4; continue; }
                q.x+=new int[]{0,1,0,-1}[q.d]; q.y+=new int[]{1,0,-1,0}[q.d];
                if (q.x<1||q.y<1||q.x>a||q.y>b) return new Wall(i);
                for (int j=0;j<n;j++) if (r[j]!=q&&r[j].x==q.x&&r[j].y==q.y) return new Hit(i,j+1);
            }
        }
        return new Ok();
    }
    public static void main(final java.lang.String[] z) {
        Result r=new Main().run();
        System.out.println(r instanceof Wall w ? "Robot "+w.who()+" crashes into the wall" : r instanceof Hit h ? "Robot %d crashes into robot %d".formatted(h.who(),h.whom()) : "OK");
    }
}
