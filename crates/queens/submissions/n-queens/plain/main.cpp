// Lists every solution by backtracking. Each row gets one queen: try each column, from left to
// right, that no queen above attacks, and go on to the next row. When that is done, or leads
// nowhere, try the next column. Two queens share a diagonal if they are as many rows as columns apart.
#include <cstdio>
#include <cstdlib>

static int n;
static int queen[20];  // The column of the queen in each row.
static int total;

// Whether a queen on this square is safe from those in the earlier rows.
static bool is_safe(int row, int column) {
    for (int earlier = 0; earlier < row; earlier++) {
        const int apart = std::abs(queen[earlier] - column);
        if (apart == 0 || apart == row - earlier) return false;
    }
    return true;
}

static void print_solution() {
    for (int row = 0; row < n; row++) std::printf("%d ", queen[row] + 1);
    std::printf("\n");
}

static void search(int row) {
    if (row == n) {
        print_solution();
        total++;
        return;
    }
    for (int column = 0; column < n; column++) {
        if (!is_safe(row, column)) continue;
        queen[row] = column;
        search(row + 1);
    }
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    search(0);
    std::printf("Total:%d\n", total);
    return 0;
}
