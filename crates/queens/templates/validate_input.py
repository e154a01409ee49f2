#!/usr/bin/env python3
"""Reads an input. Exits with 42 if it keeps to the statement, and with 43 if not."""

from __future__ import annotations

import itertools
import re
import sys
from collections.abc import Callable

PROBLEM = "THE-PROBLEM"


class Breach(Exception):
    """How the input breaks the statement."""


def require(holds: object, rule: str) -> None:
    if not holds:
        raise Breach(rule)


class Lines:
    def __init__(self, text: str) -> None:
        require(text == "" or text.endswith("\n"), "the last line ends in a newline")
        self.left = text.split("\n")[:-1][::-1]

    def line(self) -> str:
        require(self.left, "a line is missing")
        return self.left.pop()

    def numbers(self, count: int, least: int, most: int, padded: bool = False) -> list[int]:
        line = self.line()
        words = re.split(" +", line.lstrip(" ")) if padded else line.split(" ")
        require(all(re.fullmatch("0|[1-9][0-9]{0,8}", word) for word in words), "a line holds plain numbers")
        numbers = [int(word) for word in words]
        require(len(numbers) == count, f"a line holds {count} numbers")
        require(all(least <= number <= most for number in numbers), f"numbers are from {least} to {most}")
        return numbers

    def number(self, least: int, most: int) -> int:
        return self.numbers(1, least, most)[0]

    def table(self, lines: int, count: int, least: int, most: int, padded: bool = False) -> list[list[int]]:
        return [self.numbers(count, least, most, padded) for _ in range(lines)]

    def squares(self, count: int, size: int) -> list[list[int]]:
        squares = self.table(count, 2, 0, size - 1)
        require(len({tuple(square) for square in squares}) == count, "the squares differ")
        return squares

    def board(self, size: int) -> None:
        for _ in range(size):
            require(re.fullmatch(f"[.*]{{{size}}}", self.line()), f"a row is {size} of . and *")

    def skip(self, line: str) -> bool:
        """Takes the next line if it is this one."""
        is_next = self.left[-1:] == [line]
        if is_next:
            self.line()
        return is_next


def are_peaceful(queens: list[list[int]]) -> bool:
    lines = [[row, column, row + column, row - column] for row, column in queens]
    return all(len(set(direction)) == len(queens) for direction in zip(*lines))


def two_colours(lines: Lines) -> None:
    size = lines.number(1, 8)
    lines.table(size, size, 0, 1)


def holes(lines: Lines) -> None:
    for _ in range(1001):
        if lines.skip("0 0"):
            return
        size, count = lines.numbers(2, 0, 144)
        require(3 <= size <= 12, "N is from 3 to 12")
        lines.squares(count, size)
    raise Breach("there are at most 1000 boards")


def placed_queens(lines: Lines) -> None:
    size = lines.number(1, 5000)
    lines.squares(size, size)


def one_completion(lines: Lines) -> None:
    queens = lines.squares(lines.number(1, 8), 8)
    through = [order for order in itertools.permutations(range(8)) if all(order[r] == c for r, c in queens)]
    completions = [order for order in through if are_peaceful([list(queen) for queen in enumerate(order)])]
    require(len(completions) == 1, "the queens have exactly one completion")


def fixed_queens(lines: Lines) -> None:
    size = lines.number(1, 30)
    queens = [[row, column] for row, column in enumerate(lines.numbers(size, 0, size)) if column]
    require(are_peaceful(queens), "the fixed queens do not attack each other")


def queries(lines: Lines) -> None:
    while not lines.skip("0"):
        lines.number(1, 10)


def boards_of_values(lines: Lines) -> None:
    for _ in range(lines.number(1, 20)):
        lines.table(8, 8, 1, 99, padded=True)


def rows_of_queens(lines: Lines) -> None:
    require(1 <= len(lines.left) <= 1000, "there are from 1 to 1000 boards")
    lines.table(len(lines.left), 8, 1, 8)


def drawn_boards(lines: Lines) -> None:
    for _ in range(11):
        if lines.skip("0"):
            return
        lines.board(lines.number(3, 15))
    raise Breach("there are at most 10 boards")


def given_squares(lines: Lines) -> None:
    for _ in range(lines.number(1, 1000)):
        require(lines.skip(""), "an empty line comes before each square")
        lines.numbers(2, 1, 8)


READERS: dict[str, Callable[[Lines], object]] = {
    "n-queens": lambda lines: lines.number(1, 10),
    "2n-queens": two_colours,
    "luogu-p1219": lambda lines: lines.number(6, 13),
    "luogu-p1562": lambda lines: lines.board(lines.number(1, 14)),
    "cses-1624": lambda lines: lines.board(8),
    "kattis-holeynqueensbatman": holes,
    "kattis-8queens": lambda lines: lines.board(8),
    "kattis-queens": placed_queens,
    "aoj-alds1-13-a": one_completion,
    "boj-9663": lambda lines: lines.number(1, 14),
    "boj-3344": lambda lines: require(lines.number(8, 99999) in (8, 26, 213, 2012, 99991, 99999), "n is listed"),
    "boj-30243": fixed_queens,
    "hdu-2553": queries,
    "acwing-843": lambda lines: lines.number(1, 9),
    "openjudge-2698": lambda lines: None,
    "openjudge-2754": lambda lines: lines.table(lines.number(1, 1000), 1, 1, 92),
    "lanqiao-adv203": lambda lines: lines.table(8, 8, 0, 99),
    "uva-167": boards_of_values,
    "uva-11085": rows_of_queens,
    "uva-11195": drawn_boards,
    "uva-750": given_squares,
}


def main() -> int:
    try:
        lines = Lines(sys.stdin.buffer.read().decode("latin-1"))
        READERS[PROBLEM](lines)
        require(not lines.left, "nothing follows the data")
    except Breach as breach:
        print(f"expected: {breach}", file=sys.stderr)
        return 43
    return 42


sys.exit(main())
