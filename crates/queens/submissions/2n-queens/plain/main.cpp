// Place all the black queens by backtracking, a row at a time. For each way to do that, place the
// white queens in the same way. A queen fears only its own colour, but needs an open square: so a
// square is closed while a queen stands on it, and opened again when she is taken back.
#include <cstdio>
#include <cstdlib>

static const int BLACK = 0;
static const int WHITE = 1;
static int n;
static int is_open[8][8];
static int queen[2][8];  // For each colour, the column of its queen in each row.

// Whether a queen on this square is safe from those of her colour in the earlier rows.
static bool is_safe(int colour, int row, int column) {
    for (int earlier = 0; earlier < row; earlier++) {
        const int apart = std::abs(queen[colour][earlier] - column);
        if (apart == 0 || apart == row - earlier) return false;
    }
    return true;
}

// The ways to go on from this row of this colour.
static int search(int colour, int row) {
    if (row == n) return colour == BLACK ? search(WHITE, 0) : 1;
    int ways = 0;
    for (int column = 0; column < n; column++) {
        if (is_open[row][column] == 0 || !is_safe(colour, row, column)) continue;
        queen[colour][row] = column;
        is_open[row][column] = 0;
        ways += search(colour, row + 1);
        is_open[row][column] = 1;
    }
    return ways;
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) {
            if (std::scanf("%d", &is_open[row][column]) != 1) return 1;
        }
    }
    std::printf("%d\n", search(BLACK, 0));
    return 0;
}
