"""One measured figure, beside its baseline and its target."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    figure: str  # With its unit.
    baseline: str  # What it is held against, as measured in the same run. Blank if nothing.
    target: str
    holds: bool | None  # None if the baseline could not be measured.
