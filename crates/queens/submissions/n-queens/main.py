# Lists every solution by backtracking. Trying the columns from left to right keeps them in order.
# Three masks hold the squares of the next row that are attacked: down a column, and along each
# kind of diagonal. Going down a row moves the last two by one column.
from typing import List

size: int = int(input())
queens: List[int] = []  # The column of the queen in each row so far, from 1.
lines: List[str] = []


def search(columns: int, leftward: int, rightward: int) -> None:
    if len(queens) == size:
        lines.append("".join(str(column) + " " for column in queens) + "\n")
        return
    free = ((1 << size) - 1) & ~(columns | leftward | rightward)
    while free:
        queen = free & -free  # The lowest set bit.
        free ^= queen
        queens.append(queen.bit_length())
        search(columns | queen, (leftward | queen) >> 1, (rightward | queen) << 1)
        queens.pop()


search(0, 0, 0)
print("".join(lines) + "Total:" + str(len(lines)))
