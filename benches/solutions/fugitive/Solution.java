// Catching the fugitive (SWEA 1953): breadth-first search, one layer an hour, with bit masks.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Solution {
    // Up, left, right, down; bit d of a mask is set when side d is open.
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};
    static final int[] OPEN = {0, 15, 9, 6, 5, 12, 10, 3};
    static int rows;
    static int cols;
    static int[][] tunnel = new int[50][50];
    static boolean[][] visited = new boolean[50][50];

    static boolean isOpen(int r, int c, int d) {
        return (OPEN[tunnel[r][c]] & (1 << d)) != 0;
    }

    static int countPlaces(int startRow, int startCol, int hours) {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startRow, startCol});
        visited[startRow][startCol] = true;
        int places = 1;
        for (int hour = 1; hour < hours; hour++) {
            for (int left = queue.size(); left > 0; left--) {
                int[] now = queue.poll();
                for (int d = 0; d < 4; d++) {
                    int nr = now[0] + DR[d];
                    int nc = now[1] + DC[d];
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || visited[nr][nc]) {
                        continue;
                    }
                    if (isOpen(now[0], now[1], d) && isOpen(nr, nc, 3 - d)) {
                        visited[nr][nc] = true;
                        places++;
                        queue.add(new int[] {nr, nc});
                    }
                }
            }
        }
        return places;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int tests = Integer.parseInt(in.readLine().trim());
        for (int tc = 1; tc <= tests; tc++) {
            StringTokenizer st = new StringTokenizer(in.readLine());
            rows = Integer.parseInt(st.nextToken());
            cols = Integer.parseInt(st.nextToken());
            int startRow = Integer.parseInt(st.nextToken());
            int startCol = Integer.parseInt(st.nextToken());
            int hours = Integer.parseInt(st.nextToken());
            for (int r = 0; r < rows; r++) {
                st = new StringTokenizer(in.readLine());
                for (int c = 0; c < cols; c++) {
                    tunnel[r][c] = Integer.parseInt(st.nextToken());
                    visited[r][c] = false;
                }
            }
            System.out.println("#" + tc + " " + countPlaces(startRow, startCol, hours));
        }
    }
}
