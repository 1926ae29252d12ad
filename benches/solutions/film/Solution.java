// Protective film (SWEA 2112): try 0, 1, 2, ... doses, overwriting and restoring rows.
import java.util.Arrays;
import java.util.Scanner;

public class Solution {
    static int depth;
    static int width;
    static int need;
    static int[][] film = new int[13][20];
    static int[][] original = new int[13][20];

    static boolean passes() {
        for (int c = 0; c < width; c++) {
            int run = 1;
            for (int r = 1; r < depth && run < need; r++) {
                if (film[r][c] == film[r - 1][c]) {
                    run++;
                } else {
                    run = 1;
                }
            }
            if (run < need) {
                return false;
            }
        }
        return true;
    }

    static boolean search(int from, int left) {
        if (left == 0) {
            return passes();
        }
        for (int r = from; r <= depth - left; r++) {
            for (int bit = 0; bit < 2; bit++) {
                Arrays.fill(film[r], 0, width, bit);
                if (search(r + 1, left - 1)) {
                    return true;
                }
            }
            System.arraycopy(original[r], 0, film[r], 0, width);
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int tests = in.nextInt();
        for (int tc = 1; tc <= tests; tc++) {
            depth = in.nextInt();
            width = in.nextInt();
            need = in.nextInt();
            for (int r = 0; r < depth; r++) {
                for (int c = 0; c < width; c++) {
                    original[r][c] = in.nextInt();
                    film[r][c] = original[r][c];
                }
            }
            int doses = 0;
            while (doses < need && !search(0, doses)) {
                doses++;
            }
            System.out.println("#" + tc + " " + doses);
        }
    }
}
