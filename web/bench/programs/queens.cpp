#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int N = 10;

bool is_safe(const vector<int> &q, int row, int col) {
    for (int r = 0; r < row; r++)
        if (q[r] == col || abs(q[r] - col) == row - r)
            return false;
    return true;
}

void place(vector<int> &q, int row, int &count) {
    if (row == N) {
        count++;
        return;
    }
    for (int col = 0; col < N; col++)
        if (is_safe(q, row, col)) {
            q[row] = col;
            place(q, row + 1, count);
        }
}

int main() {
    vector<int> q(N);
    int count = 0;
    place(q, 0, count);
    cout << "n = " << N << ", total = " << count << endl;
}
