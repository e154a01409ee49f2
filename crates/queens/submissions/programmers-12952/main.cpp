// Counts the solutions by backtracking, a row at a time. Three masks hold the squares of the next row
// that are attacked: down a column, and along each kind of diagonal. Going down a row moves the last
// two by one column.

// `all` has a bit for each column.
static int ways(int all, int columns, int leftward, int rightward) {
    if (columns == all) return 1;
    int total = 0;
    for (int safe = all & ~(columns | leftward | rightward); safe != 0; safe &= safe - 1) {
        const int square = safe & -safe;  // The lowest set bit.
        total += ways(all, columns | square, (leftward | square) >> 1, (rightward | square) << 1);
    }
    return total;
}

int solution(int n) { return ways((1 << n) - 1, 0, 0, 0); }
