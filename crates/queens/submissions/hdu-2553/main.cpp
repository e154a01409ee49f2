// There are very many queries but only ten sizes, so count each size once, before reading any.
// The count is by backtracking, a row at a time.
// Three masks hold the squares of the next row that are attacked: down a column, and along each
// kind of diagonal. Going down a row moves the last two by one column.
#include <cstdio>

static const int LARGEST = 10;

// The ways to fill the rows that are left. `board` has a bit for each column.
static int count(int board, int columns, int leftward, int rightward) {
    if (columns == board) return 1;
    int ways = 0;
    int free_squares = board & ~(columns | leftward | rightward);
    while (free_squares != 0) {
        const int queen = free_squares & -free_squares;  // The lowest set bit.
        free_squares ^= queen;
        ways += count(board, columns | queen, (leftward | queen) >> 1, (rightward | queen) << 1);
    }
    return ways;
}

int main() {
    int ways[LARGEST + 1] = {0};
    for (int size = 1; size <= LARGEST; size++) ways[size] = count((1 << size) - 1, 0, 0, 0);
    int asked = 0;
    while (std::scanf("%d", &asked) == 1 && asked != 0) std::printf("%d\n", ways[asked]);
    return 0;
}
