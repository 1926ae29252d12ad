// Stem cell culture (SWEA 5653): one queue of living cells per vitality, strongest first.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;

public class Solution {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static final int OFFSET = 150;
    static boolean[][] taken = new boolean[350][350];

    static class Cell {
        int row;
        int col;
        int age;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    static void passHour(Queue<Cell> queue, int life) {
        for (int left = queue.size(); left > 0; left--) {
            Cell cell = queue.poll();
            cell.age++;
            if (cell.age == life + 1) {
                for (int d = 0; d < 4; d++) {
                    int nr = cell.row + DR[d];
                    int nc = cell.col + DC[d];
                    if (!taken[nr][nc]) {
                        taken[nr][nc] = true;
                        queue.add(new Cell(nr, nc));
                    }
                }
            }
            if (cell.age < 2 * life) {
                queue.add(cell);
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int tests = in.nextInt();
        for (int tc = 1; tc <= tests; tc++) {
            int rows = in.nextInt();
            int cols = in.nextInt();
            int hours = in.nextInt();
            for (boolean[] line : taken) {
                Arrays.fill(line, false);
            }
            List<Queue<Cell>> living = new ArrayList<>();
            for (int life = 0; life <= 10; life++) {
                living.add(new ArrayDeque<>());
            }
            for (int r = OFFSET; r < OFFSET + rows; r++) {
                for (int c = OFFSET; c < OFFSET + cols; c++) {
                    int life = in.nextInt();
                    if (life > 0) {
                        taken[r][c] = true;
                        living.get(life).add(new Cell(r, c));
                    }
                }
            }
            for (int hour = 1; hour <= hours; hour++) {
                for (int life = 10; life >= 1; life--) {
                    passHour(living.get(life), life);
                }
            }
            int alive = living.stream().mapToInt(Queue::size).sum();
            System.out.println("#" + tc + " " + alive);
        }
    }
}
