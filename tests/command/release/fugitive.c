#include <stdio.h>
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1}, sides[] = {0, 15, 3, 12, 9, 10, 6, 5};
int main() {
    int T, N, M, R, C, L;
    scanf("%d", &T);
    for (int t = 1; t <= T; t++) {
        int map[52][52] = {{0}}, hour[52][52] = {{0}}, count = 1;
        scanf("%d %d %d %d %d", &N, &M, &R, &C, &L);
        for (int r = 1; r <= N; r++) for (int c = 1; c <= M; c++) scanf("%d", &map[r][c]);
        hour[R + 1][C + 1] = 1;
        for (int h = 1; h < L; h++)
            for (int r = 1; r <= N; r++) for (int c = 1; c <= M; c++) for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                int linked = sides[map[r][c]] >> d & sides[map[y][x]] >> (d ^ 1) & 1;
                if (hour[r][c] == h && linked && !hour[y][x]) hour[y][x] = h + 1, count++;
            }
        printf("#%d %d\n", t, count);
    }
    return 0;
}
