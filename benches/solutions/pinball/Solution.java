// Pinball (SWEA 5650): a ball that is sent straight back retraces its path to the start.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Solution {
    // Up, right, down, left.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};
    static final int[][] TURN = {
        {0, 1, 2, 3}, {2, 3, 1, 0}, {1, 3, 0, 2}, {3, 2, 0, 1}, {2, 0, 3, 1}, {2, 3, 0, 1}
    };
    static int n;
    static int[][] board = new int[100][100];
    // A wormhole's twin is at the pair's sum minus its own position.
    static int[] rowSum = new int[11];
    static int[] colSum = new int[11];

    static int play(int startRow, int startCol, int dir) {
        int r = startRow;
        int c = startCol;
        int score = 0;
        while (true) {
            r += DR[dir];
            c += DC[dir];
            if (r < 0 || r >= n || c < 0 || c >= n) {
                return score * 2 + 1;
            }
            int cell = board[r][c];
            if (cell == -1 || (r == startRow && c == startCol)) {
                return score;
            }
            if (cell >= 6) {
                r = rowSum[cell] - r;
                c = colSum[cell] - c;
            } else if (cell >= 1) {
                if (TURN[cell][dir] == (dir + 2) % 4) {
                    return score * 2 + 1;
                }
                dir = TURN[cell][dir];
                score++;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int tests = Integer.parseInt(in.readLine().trim());
        for (int tc = 1; tc <= tests; tc++) {
            n = Integer.parseInt(in.readLine().trim());
            Arrays.fill(rowSum, 0);
            Arrays.fill(colSum, 0);
            for (int r = 0; r < n; r++) {
                StringTokenizer st = new StringTokenizer(in.readLine());
                for (int c = 0; c < n; c++) {
                    board[r][c] = Integer.parseInt(st.nextToken());
                    if (board[r][c] >= 6) {
                        rowSum[board[r][c]] += r;
                        colSum[board[r][c]] += c;
                    }
                }
            }
            int best = 0;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (board[r][c] == 0) {
                        for (int dir = 0; dir < 4; dir++) {
                            best = Math.max(best, play(r, c, dir));
                        }
                    }
                }
            }
            System.out.println("#" + tc + " " + best);
        }
    }
}
