# The black queens are a solution of the n-queens problem on the open squares, and so are the
# white. So list those solutions once, by backtracking, and count the pairs that share no square.
# Three masks hold the squares of the next row that are attacked: down a column, and along each
# kind of diagonal. Going down a row moves the last two by one column.
from typing import List

size: int = int(input())
# Bit c of a row is set if its column c is open.
open_columns: List[int] = [
    sum(int(value) << column for column, value in enumerate(input().split())) for _ in range(size)
]
solutions: List[int] = []


def search(row: int, columns: int, leftward: int, rightward: int, squares: int) -> None:
    """`squares` has `size` bits for each row so far, of which its queen's is set."""
    if row == size:
        solutions.append(squares)
        return
    free = open_columns[row] & ~(columns | leftward | rightward)
    while free:
        queen = free & -free  # The lowest set bit.
        free ^= queen
        more = squares << size | queen
        search(row + 1, columns | queen, (leftward | queen) >> 1, (rightward | queen) << 1, more)


search(0, 0, 0, 0, 0)
print(sum(1 for black in solutions for white in solutions if not black & white))
