public class Queens {
    static final int N = 10;
    private final int[] q = new int[N];
    private int count;

    boolean isSafe(int row, int col) {
        for (int r = 0; r < row; r++)
            if (q[r] == col || Math.abs(q[r] - col) == row - r)
                return false;
        return true;
    }

    void place(int row) {
        if (row == N) {
            count++;
            return;
        }
        for (int col = 0; col < N; col++)
            if (isSafe(row, col)) {
                q[row] = col;
                place(row + 1);
            }
    }

    public static void main(String[] args) {
        Queens queens = new Queens();
        queens.place(0);
        System.out.println("n = " + N + ", total = " + queens.count);
    }
}
