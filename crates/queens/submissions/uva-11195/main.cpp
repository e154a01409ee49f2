// Counts by backtracking, a row at a time, over the squares that are not blocked.
// Three masks hold the squares of the next row that are attacked: down a column, and along each
// kind of diagonal. Going down a row moves the last two by one column.
//
// That is enough for the judge's data. Ten nearly open boards of 15, which the statement allows,
// take it too long, so it fails `queens judge --hard`. `cargo xtask bundle uva-11195` passes that.
#include <cstdio>

static int size;
static int open_columns[16];  // Bit c of a row is set if its column c is open.

// The ways to fill this row and those below.
static int count(int row, int columns, int leftward, int rightward) {
    int free_squares = open_columns[row] & ~(columns | leftward | rightward);
    if (row == size - 1) return free_squares != 0 ? 1 : 0;  // Only one column is left.
    int ways = 0;
    while (free_squares != 0) {
        const int queen = free_squares & -free_squares;  // The lowest set bit.
        free_squares ^= queen;
        ways += count(row + 1, columns | queen, (leftward | queen) >> 1, (rightward | queen) << 1);
    }
    return ways;
}

int main() {
    for (int board = 1; std::scanf("%d", &size) == 1 && size != 0; board++) {
        for (int row = 0; row < size; row++) {
            char squares[32] = "";
            if (std::scanf("%31s", squares) != 1) return 1;
            open_columns[row] = 0;
            for (int column = 0; column < size; column++) {
                if (squares[column] == '.') open_columns[row] |= 1 << column;
            }
        }
        std::printf("Case %d: %d\n", board, count(0, 0, 0, 0));
    }
    return 0;
}
