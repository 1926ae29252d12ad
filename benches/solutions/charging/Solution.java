// Wireless charging (SWEA 5644): paint each charger's range on a map of its own.
import java.util.Scanner;

public class Solution {
    static final int[] DR = {0, -1, 0, 1, 0};
    static final int[] DC = {0, 0, 1, 0, -1};
    static int chargers;
    static int[] power = new int[8];
    static boolean[][][] covers = new boolean[8][11][11];
    static int[][] path = new int[2][101];

    static int bestCharge(int[] row, int[] col) {
        int best = 0;
        for (int a = 0; a < chargers; a++) {
            for (int b = 0; b < chargers; b++) {
                boolean useA = covers[a][row[0]][col[0]];
                boolean useB = covers[b][row[1]][col[1]];
                int sum = (useA ? power[a] : 0) + (useB ? power[b] : 0);
                if (a == b && useA && useB) {
                    sum /= 2;
                }
                best = Math.max(best, sum);
            }
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int tests = in.nextInt();
        for (int tc = 1; tc <= tests; tc++) {
            int moves = in.nextInt();
            chargers = in.nextInt();
            // Move 0 is a stay, which scores the starting squares.
            for (int who = 0; who < 2; who++) {
                for (int t = 1; t <= moves; t++) {
                    path[who][t] = in.nextInt();
                }
            }
            for (int i = 0; i < chargers; i++) {
                int x = in.nextInt();
                int y = in.nextInt();
                int range = in.nextInt();
                power[i] = in.nextInt();
                for (int r = 1; r <= 10; r++) {
                    for (int c = 1; c <= 10; c++) {
                        covers[i][r][c] = Math.abs(r - y) + Math.abs(c - x) <= range;
                    }
                }
            }
            int[] row = {1, 10};
            int[] col = {1, 10};
            int total = 0;
            for (int t = 0; t <= moves; t++) {
                for (int who = 0; who < 2; who++) {
                    row[who] += DR[path[who][t]];
                    col[who] += DC[path[who][t]];
                }
                total += bestCharge(row, col);
            }
            System.out.println("#" + tc + " " + total);
        }
    }
}
