# Lists every solution by backtracking. Each row gets one queen: try each column, from left to
# right, that no queen above attacks, and go on to the next row. When that is done, or leads
# nowhere, try the next column. Two queens share a diagonal if they are as many rows as columns apart.
from typing import List

size: int = int(input())
queen: List[int] = [0] * size  # The column of the queen in each row.


def is_safe(row: int, column: int) -> bool:
    for earlier in range(row):
        apart = abs(queen[earlier] - column)
        if apart == 0 or apart == row - earlier:
            return False
    return True


def search(row: int) -> int:
    """Fills this row and those below, and returns the number of solutions found."""
    if row == size:
        print("".join(str(column + 1) + " " for column in queen))
        return 1
    found = 0
    for column in range(size):
        if is_safe(row, column):
            queen[row] = column
            found += search(row + 1)
    return found


total: int = search(0)
print("Total:" + str(total))
