"""Measures each speed that has a target, beside its baseline."""

import importlib
from collections.abc import Sequence

from build_scripts.benchmark.playing import print_table
from build_scripts.benchmark.speed.rows import Row

PARTS = (
    "moves",
    "start",
    "frames",
    "resize",
    "rest",
    "memory",
    "review",
    "expert",
    "saves",
    "phones",
    "packs",
)
_VERDICTS = {True: "yes", False: "no", None: "unknown"}


def report(parts: Sequence[str]) -> None:
    rows: list[Row] = []
    for part in parts:
        rows += importlib.import_module(f"{__package__}.{part}").rows()
    print_table(
        ("What", "Figure", "Baseline", "Target", "Holds"),
        [(*row[:-1], _VERDICTS[row.holds]) for row in rows],
    )
