import java.util.*;
class Stack<T> extends ArrayList<T> { List<T> cut(T t) { var v=subList(indexOf(t),size()); var c=new ArrayList<>(v); v.clear(); return c; } }
public class Main {
    static int[] dr={0,0,-1,1}, dc={1,-1,0,0};
    @SuppressWarnings("unchecked")
    public static void main(String[] z) throws Exception {
        var f=new java.io.File("input.txt");
        var s=f.exists()?new Scanner(f):new Scanner(System.in);
        int n=s.nextInt(),k=s.nextInt(),ans=-1; int[][] g=new int[n+2][n+2],p=new int[k][];
        Stack<Integer>[][] v=new Stack[n+2][n+2];
        for(int i=0;i<n+2;i++)for(int j=0;j<n+2;j++){g[i][j]=i<1||j<1||i>n||j>n?2:s.nextInt();v[i][j]=new Stack<>();}
        for(int i=0;i<k;i++){p[i]=new int[]{s.nextInt(),s.nextInt(),s.nextInt()-1};v[p[i][0]][p[i][1]].add(i);}
        게임: for(int t=1;t<=1000;t++)for(int i=0;i<k;i++){
            int[] q=p[i]; if(g[q[0]+dr[q[2]]][q[1]+dc[q[2]]]==2)q[2]^=1;
            int r=q[0]+dr[q[2]],c=q[1]+dc[q[2]]; if(g[r][c]==2)continue;
            var m=v[q[0]][q[1]].cut(i); if(g[r][c]==1)Collections.reverse(m);
            m.forEach(j->{p[j][0]=r;p[j][1]=c;v[r][c].add(j);});
            if(v[r][c].size()>3){ans=t;break 게임;}
        }
        System.out.println(ans);
    }
}
