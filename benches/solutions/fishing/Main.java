// Fishing king (17143): keep the sharks in arrays, and their numbers on the board.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    // Up, down, right, left.
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, 1, -1};
    static int rows;
    static int cols;
    static int[] speed = new int[10001];
    static int[] dir = new int[10001];
    static int[] size = new int[10001];
    static int[][] pond = new int[100][100];

    static void moveSharks() {
        int[][] next = new int[100][100];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int id = pond[r][c];
                if (id == 0) {
                    continue;
                }
                int d = dir[id];
                int steps = speed[id] % (d < 2 ? 2 * (rows - 1) : 2 * (cols - 1));
                int nr = r + DR[d] * steps;
                int nc = c + DC[d] * steps;
                while (nr < 0 || nr >= rows) {
                    nr = nr < 0 ? -nr : 2 * (rows - 1) - nr;
                    d = 1 - d;
                }
                while (nc < 0 || nc >= cols) {
                    nc = nc < 0 ? -nc : 2 * (cols - 1) - nc;
                    d = 5 - d;
                }
                dir[id] = d;
                if (next[nr][nc] == 0 || size[next[nr][nc]] < size[id]) {
                    next[nr][nc] = id;
                }
            }
        }
        pond = next;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        rows = Integer.parseInt(st.nextToken());
        cols = Integer.parseInt(st.nextToken());
        int sharks = Integer.parseInt(st.nextToken());
        for (int id = 1; id <= sharks; id++) {
            st = new StringTokenizer(in.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1;
            int c = Integer.parseInt(st.nextToken()) - 1;
            speed[id] = Integer.parseInt(st.nextToken());
            dir[id] = Integer.parseInt(st.nextToken()) - 1;
            size[id] = Integer.parseInt(st.nextToken());
            pond[r][c] = id;
        }
        int total = 0;
        for (int c = 0; c < cols; c++) {
            for (int r = 0; r < rows; r++) {
                if (pond[r][c] != 0) {
                    total += size[pond[r][c]];
                    pond[r][c] = 0;
                    break;
                }
            }
            moveSharks();
        }
        System.out.println(total);
    }
}
