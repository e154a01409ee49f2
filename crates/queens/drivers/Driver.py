"""Calls a LeetCode method with n, and prints its result as JSON."""

from __future__ import annotations

import importlib
import json
import runpy
import sys
from pathlib import Path


def given_names() -> dict[str, object]:
    """What the judge imports for every submission."""
    names: dict[str, object] = {}
    for name in ("typing", "collections", "functools", "itertools", "copy", "math"):
        module = importlib.import_module(name)
        names.update({key: value for key, value in vars(module).items() if key[0] != "_" and key != "pow"})
        names[name] = module
    return names


sys.setrecursionlimit(100_000)
submission = runpy.run_path(str(Path(__file__).with_name("submission.py")), given_names())
print(json.dumps(submission["Solution"]().METHOD(int(input())), separators=(",", ":")))
