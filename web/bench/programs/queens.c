#include <stdio.h>
#include <stdlib.h>

enum { N = 10 };
int q[N], count;

int is_safe(int row, int col) {
    for (int r = 0; r < row; r++)
        if (q[r] == col || abs(q[r] - col) == row - r)
            return 0;
    return 1;
}

void place(int row) {
    if (row == N) {
        count++;
        return;
    }
    for (int col = 0; col < N; col++)
        if (is_safe(row, col)) {
            q[row] = col;
            place(row + 1);
        }
}

int main(void) {
    place(0);
    printf("n = %d, total = %d\n", N, count);
}
