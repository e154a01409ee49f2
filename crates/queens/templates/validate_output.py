#!/usr/bin/env python3
"""Called with the input, a right answer and a folder for feedback. Reads an output, which may be
any solution. Exits with 42 if it is right, and with 43 if not."""

from __future__ import annotations

import re
import sys
from pathlib import Path


def fault(given: list[int], answer: list[str], output: list[str]) -> str | None:
    """`given` is n, and then for some problems the fixed column of each row, or 0."""
    size, fixed = given[0], given[1:]
    if "-1" in (answer[0], *output[:1]):
        return None if output == answer else "it is wrong about whether there is a solution"
    if len(output) != size or not all(re.fullmatch("[0-9]{1,9}", word) for word in output):
        return f"it is not {size} numbers"
    columns = [int(word) for word in output]
    if sorted(columns) != list(range(1, size + 1)):
        return "it does not use each column once"
    if any(wanted not in (0, column) for wanted, column in zip(fixed, columns)):
        return "it moves a fixed queen"
    for slope in (1, -1):
        if len({column + slope * row for row, column in enumerate(columns)}) != size:
            return "two queens share a diagonal"
    return None


def main() -> int:
    given, answer, feedback = (Path(argument) for argument in sys.argv[1:4])
    output = sys.stdin.buffer.read().decode("latin-1").split()
    found = fault([int(word) for word in given.read_text().split()], answer.read_text().split(), output)
    if found is None:
        return 42
    (feedback / "judgemessage.txt").write_text(found + "\n")
    return 43


sys.exit(main())
