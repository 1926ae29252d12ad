// Dessert cafe (SWEA 2105): try every top corner and pair of side lengths.
import java.util.Scanner;

public class Solution {
    static final int[] DR = {1, 1, -1, -1};
    static final int[] DC = {1, -1, -1, 1};
    static int[][] cafe = new int[20][20];

    static boolean allDifferent(int r, int c, int a, int b) {
        boolean[] eaten = new boolean[101];
        for (int d = 0; d < 4; d++) {
            int side = d % 2 == 0 ? a : b;
            for (int step = 0; step < side; step++) {
                r += DR[d];
                c += DC[d];
                if (eaten[cafe[r][c]]) {
                    return false;
                }
                eaten[cafe[r][c]] = true;
            }
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int tests = in.nextInt();
        for (int tc = 1; tc <= tests; tc++) {
            int n = in.nextInt();
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    cafe[r][c] = in.nextInt();
                }
            }
            int best = -1;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    for (int a = 1; c + a < n; a++) {
                        for (int b = 1; c - b >= 0 && r + a + b < n; b++) {
                            if (2 * (a + b) > best && allDifferent(r, c, a, b)) {
                                best = 2 * (a + b);
                            }
                        }
                    }
                }
            }
            System.out.println("#" + tc + " " + best);
        }
    }
}
