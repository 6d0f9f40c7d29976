"""A turn set in rows of words and icons, at one of four lengths."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from hivegames.core.text.words import abridged, capital, signed
from hivegames.session.log.turn import Deed, Gain, Good, Turn, added_up, by_source, change, repeated
from hivegames.session.seats import Seat
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.render.theme import Style
from hivegames.ui.widgets import elements

_GAINED, _LOST, _EVEN = "#9BE8B0", "#FFA99E", theme.CREAM
_LONGEST_NAME = 16


class Length(Enum):
    TERSE = auto()  # The gist, and the net gains.
    BRIEF = auto()  # The summary, and the net gains.
    FULL = auto()  # With the gains' sources.
    OPEN = auto()  # With every deed and gain below that.


class Atom(NamedTuple):
    """What is never broken between rows: some words, with an emblem before or an icon after."""

    words: str
    style: Style
    emblem: str | None = None
    icon: Path | None = None


class Row(NamedTuple):
    atoms: tuple[tuple[float, Atom], ...]  # Each with its distance from the left.
    detail: bool = False


class Setter:
    def __init__(
        self,
        canvas: Canvas,
        seats: Sequence[Seat],
        goods: Mapping[str, Good],
        width: float,
        size: int,
    ) -> None:
        self._canvas, self._seats, self._goods = canvas, seats, goods
        self._width, self._indent = width, size + 8
        self._plain = theme.BODY.sized(size).inked(theme.CREAM)
        self._soft, self._strong = self._plain.inked(theme.MUTED), theme.STRONG.sized(size)

    def rows(self, turn: Turn, length: Length) -> list[Row]:
        terse, sourced = length is Length.TERSE, length is Length.FULL
        lines: list[Deed | Gain] = [*turn.summary, *turn.gains]
        seats = (turn.seat, *(line.seat for line in lines))
        runs: list[list[Atom]] = []
        for seat in (seat for seat in dict.fromkeys(seats) if seat is not None):
            did = turn.did(seat, terse)
            gains = (self._sourced if sourced else self._net)(turn, seat)
            if not (did or gains or seat == turn.seat):
                continue
            own = seat == turn.seat
            name = self._name(seat)
            said = [name, *self._words(did + "." * bool(did), self._plain if own else self._soft)]
            apart = own and length in (Length.FULL, Length.OPEN)
            if sourced and gains:
                runs += [said] * apart + self._unbroken([] if apart else said, gains)
            else:
                runs += [said, gains] if apart else [said + gains]
            if terse and not own and runs[1:]:
                runs[-2:] = [runs[-2] + runs[-1]]
        runs.append(self._words(turn.did(None, terse), self._plain.inked(theme.GOLD)))
        rows = [
            row
            for index, run in enumerate(filter(None, runs))
            for row in self._flow(run, self._indent if index or turn.seat is None else 0)
        ]
        return rows + (self._detail(turn) if length is Length.OPEN else [])

    def _detail(self, turn: Turn) -> list[Row]:
        rows: list[Row] = []
        for _, group in itertools.groupby(turn.lines, _run_of):
            first, *_ = lines = list(group)
            named = [] if first.seat in (None, turn.seat) else [self._name(first.seat or 0)]
            if isinstance(first, Deed):
                words = first.words
                words = words if first.seat is None else f"{repeated(words, len(lines))}."
                run = named + self._words(words if named else capital(words), self._plain)
                rows += self._flow(run, 8, self._indent)
            elif chips := self._chips(added_up(one for one in lines if isinstance(one, Gain))):
                rows += self._flow([*named, *chips, *self._words(first.source, self._soft)])
        return [row._replace(detail=True) for row in rows]

    def _net(self, turn: Turn, seat: int) -> list[Atom]:
        """What went up, and then what went down."""
        net = turn.net(seat)
        return [
            atom
            for sign in (1, -1)
            for atom in self._chips({good: n for good, n in net.items() if n * sign > 0})
        ]

    def _sourced(self, turn: Turn, seat: int) -> list[Atom]:
        """Each net gain with its sources, even if they cancel out. Some share their one source."""
        by_words: dict[object, tuple[str, dict[str, int]]] = {}
        for good in self._goods:
            parts = by_source(gain for gain in turn.gains if (gain.seat, gain.good) == (seat, good))
            several = len(parts) > 1
            words = ", ".join(f"{name} {signed(n)}" if several else name for name, n in parts)
            _, amounts = by_words.setdefault(good if several else words, (words, {}))
            amounts[good] = sum(n for _, n in parts)
        return [
            atom
            for words, amounts in by_words.values()
            if words
            for atom in (*self._chips(amounts), *self._words(f"({words})", self._soft))
        ]

    def _unbroken(self, lead: list[Atom], gains: Sequence[Atom]) -> list[list[Atom]]:
        """A gain begins a new row, if it would otherwise be parted from its sources."""
        runs: list[list[Atom]] = [[*lead]]
        group: list[Atom] = []
        for atom, after in itertools.zip_longest(gains, gains[1:]):
            group.append(atom)
            if after is None or (atom.style == self._soft != after.style):
                if runs[-1] and len(list(self._flow(runs[-1] + group))) > 1:
                    runs.append([])
                runs[-1] += group
                group = []
        return runs

    def _chips(self, amounts: Mapping[str, int]) -> list[Atom]:
        return [
            Atom(change(amount) if good.sprite else good.counted(amount), style, icon=good.sprite)
            for key, good in self._goods.items()
            if (amount := amounts.get(key)) is not None
            for style in [self._strong.inked(_GAINED if amount > 0 else _LOST if amount else _EVEN)]
        ]

    def _name(self, seat: int) -> Atom:
        who = self._seats[seat]
        style = self._strong.inked(theme.lighter(theme.PLAYER_COLOURS[who.colour], 0.25))
        return Atom(abridged(who.name, _LONGEST_NAME), style, who.colour)

    def _words(self, text: str, style: Style) -> list[Atom]:
        """A signed number stays with the word before it."""
        return [Atom(word, style) for word in re.findall(r"\S+(?: [+−]\d\S*)?", text)]

    def _flow(self, atoms: Iterable[Atom], first: float = -1, rest: float = -1) -> Iterator[Row]:
        """The first row and the rest are indented so far, or else past the emblem."""
        placed: list[tuple[float, Atom]] = []
        x = self._indent if first < 0 else first
        for atom in atoms:
            if placed and x + self._width_of(atom) > self._width:
                yield Row(tuple(placed))
                placed, x = [], self._indent if rest < 0 else rest
            if placed and placed[-1][1][1:] == atom[1:] == (atom.style, None, None):
                x, before = placed.pop()  # One picture of a phrase costs less than one a word.
                atom = before._replace(words=f"{before.words} {atom.words}")
            placed.append((x, atom))
            x += self._width_of(atom) + atom.style.size * (0.4 if atom.icon else 0.3)
        if placed:
            yield Row(tuple(placed))

    def _width_of(self, atom: Atom) -> float:
        icon = atom.style.size + 4 if atom.icon else 0
        emblem = self._indent if atom.emblem else 0
        return emblem + self._canvas.width_of(atom.words, atom.style) + icon


def _run_of(line: Deed | Gain) -> object:
    return line if isinstance(line, Deed) else (line.seat, line.source)


def draw_row(canvas: Canvas, row: Row, left: float, y: float, width: float) -> None:
    for x, atom in row.atoms:
        size = atom.style.size
        if atom.emblem:
            elements.emblem(canvas, atom.emblem, (left + x + size / 2 + 1, y - 0.5), size + 2)
            x += size + 8
        right = canvas.text(atom.words, (left + x, y), atom.style, room=width - x + 4).right
        if atom.icon:
            canvas.sprite(atom.icon, (right + size / 2 + 2.5, y), size + 3)
