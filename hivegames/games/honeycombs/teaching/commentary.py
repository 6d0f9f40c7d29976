"""The review's sentences for the shared comb: what a better placement would have done."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from hivegames.core.game import Event
from hivegames.core.hexes import Cell, neighbours, rim
from hivegames.core.text.words import count
from hivegames.games.honeycombs.rules import events, scoring
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.deal import unseen
from hivegames.games.honeycombs.rules.legality import placements
from hivegames.games.honeycombs.rules.moves import Move, Place, Swap
from hivegames.games.honeycombs.rules.state import HoneycombsSeatView, SharedView
from hivegames.games.honeycombs.teaching.account import account
from hivegames.teaching.review.commentary import (
    ONLY_BY_TRIAL,
    Commentary,
    Comparison,
    InIt,
    Labels,
    PassedUp,
    Praise,
)

_MOST_CELLS, _UNLUCKY = 2, 0.3
_ROOMIER = 1.25  # Times as many cells, to be worth a word.
_NOTABLE = 1.5  # Points that a rival could expect.
_AFTER = "After the better move,"
_TAKE_CORES = "Before each move, look for a tile with five neighbours. The sixth makes it a Core."
_JOINTS = "Every edge that touches scores, so look for the cells with most neighbours."
_JOINTS_SAFELY = "Take as many joints as you can, without leaving a rival a better cell."
_PLAN = "Plan two tiles at once: leave a gap that a tile in your hand fits, and few others."
_KEEP = "If you hold the tile for a Core, make it, or keep both that tile and its gap as they are."
_GUARD_CORES = "A tile with five neighbours is a gift to your rival, unless few tiles fit its gap."
_SPOIL = "If you cannot fill a Core’s last gap, spoil it: a tile beside it adds an edge to match."
_WHICH_CORE = "If you can make either of two Cores, take the one whose gap more tiles fit."
_GUARD = "A gap with many neighbours pays whoever moves next. Leave one that few tiles fit."


class _Placed:
    """What a placement earns, and what it leaves for others."""

    def __init__(self, seat_view: HoneycombsSeatView, place: Place) -> None:
        components, view = seat_view.components, seat_view.view
        self.gain, comb = scoring.gain(components, view.comb, place.cell), (*view.comb, place)
        self.gains = {c: scoring.gain(components, comb, c) for c in rim(p.cell for p in comb)}
        pays = {cell: gain.points for cell, gain in self.gains.items()}
        kept = [tile for tile in view.tray if tile != place.tile]
        own = placements(components, comb, kept)
        self.ready = max(own, key=lambda one: pays[one.cell], default=None)
        self.choices = len({one.cell for one in own})
        self.own = pays[self.ready.cell] if self.ready else 0
        others = placements(components, comb, hidden := unseen(components, view.tray, comb))
        self._open = {p.cell: pays[p.cell] for p in others}
        self._fitting = Counter(cell for cell, _ in {(p.cell, p.tile) for p in others})
        self.core_makers = len({p.tile for p in others if self.gains[p.cell].cores})
        self.left = max(self._open.values(), default=0)
        # For each tile out of sight, the most that it would earn.
        self._best = dict.fromkeys(hidden, 0)
        for other in others:
            self._best[other.tile] = max(self._best[other.tile], pays[other.cell])
        assert isinstance(view, SharedView)
        self._hand = view.in_hands[(view.seat + 1) % len(view.in_hands)]
        self._core = components.points.core

    def marked(self, gain: scoring.Gain) -> Labels:
        return dict.fromkeys(gain.cores, InIt(f"+{self._core}"))

    def cells_worth(self, points: int, other: "_Placed") -> list[Cell]:
        """To more tiles that are out of sight than after the `other` move, the most first."""
        more = {c: self._fits(c, points) - other._fits(c, points) for c in self._open}
        return sorted((c for c in more if more[c] > 0), key=lambda cell: -more[cell])

    def _fits(self, cell: Cell, points: int) -> int:
        return self._fitting[cell] * (self._open.get(cell, 0) >= points)

    def takers(self, points: int) -> int:
        """The tiles out of sight that would earn at least so much."""
        return sum(best >= points for best in self._best.values())

    def risk(self, points: int) -> float:
        return self.chance_of(self.takers(points))

    def chance_of(self, tiles: int) -> float:
        """That the next seat holds one of so many."""
        hidden = len(self._best)
        hands = math.comb(hidden, self._hand)
        return (hands - math.comb(hidden - tiles, self._hand)) / hands


def compare(
    seat_view: HoneycombsSeatView, played: Sequence[Move], better: Sequence[Move]
) -> Comparison:
    if not (isinstance(played[0], Place) and isinstance(better[0], Place)):
        words = "This was the tile to swap: the others were likelier to fit later."
        return Comparison(words, "Keep the tiles that can fit in the most ways.")
    ours, theirs = _Placed(seat_view, played[0]), _Placed(seat_view, better[0])
    components, comb = seat_view.components, seat_view.view.comb
    gains = {cell: scoring.gain(components, comb, cell) for cell in rim(p.cell for p in comb)}
    open_cores = {cell: len(gain.cores) for cell, gain in gains.items() if gain.cores}
    fitting = {move.cell for move in seat_view.legal_moves if isinstance(move, Place)}
    own_cores = {cell: gains[cell] for cell in open_cores.keys() & fitting}
    said = _compare(ours, theirs, better[0].cell, open_cores, own_cores)
    if said.lesson == _JOINTS and any(gains[c].points > theirs.gain.points for c in fitting):
        said = said._replace(lesson=_JOINTS_SAFELY)
    if played[0].cell != better[0].cell:
        return said
    if played[0].tile != better[0].tile:
        return said._replace(played="You chose the right cell, but the wrong tile.")
    return said._replace(words=f"Right tile, right cell, but turn it another way. {said.words}")


def _compare(
    ours: _Placed,
    theirs: _Placed,
    cell: Cell,
    open_cores: Mapping[Cell, int],
    own_cores: dict[Cell, scoring.Gain],
) -> Comparison:
    """The `open_cores` would make so many before either move. A tile in hand fits `own_cores`."""
    risks = {points: ours.risk(points) - theirs.risk(points) for points in range(1, ours.left + 1)}
    more, kept = theirs.gain.points - ours.gain.points, theirs.own - ours.own
    spared = sum(risks.values())
    if more > 0 and more >= max(spared, kept / 2):
        cores = len(theirs.gain.cores) > len(ours.gain.cores)
        made = f"{_made(theirs.gain)} and " * cores + count(len(theirs.gain.joints), "joint")
        words = f"The better move makes {made}: {count(more, 'more point')}."
        words += " It also leaves less for a rival." * (spared > _NOTABLE)
        lesson = _TAKE_CORES if cores else _JOINTS
        return Comparison(words, lesson, str(cell), of_better=theirs.marked(theirs.gain))
    if theirs.ready and kept > 0 and kept / 2 >= spared:
        ready, gain = theirs.ready, theirs.gains[theirs.ready.cell]
        words = (
            f"The better move leaves a gap that another of your tiles fits: {_made(gain)} next "
            f"turn, for {count(gain.points, 'point')}, unless a rival gets there first."
        )
        marked: Labels = {_tile(ready.tile): "next turn", ready.cell: InIt("next")}
        lesson = _PLAN
        if ready.cell in own_cores and not ours.gain.cores:
            now, lesson = own_cores[ready.cell], _KEEP
            deed = "makes it worth more" if gain.points > now.points else "keeps it ready for"
            words = (
                f"You could already make {_made(now)}, for {count(now.points, 'point')}, and gave "
                f"that up. The better move {deed} next turn."
            )
        return Comparison(
            words, lesson, str(ready.cell), of_better={**marked, **theirs.marked(gain)}
        )
    points = max(risks, key=lambda points: (risks[points] * points, points), default=0)
    if spared > 0 and (cells := ours.cells_worth(points, theirs)[:_MOST_CELLS]):
        opening, lesson = _of_gap(ours, cells[0], open_cores.get(cells[0], 0))
        after = _AFTER
        if cell == cells[0]:
            after = "Fill the gap yourself, and"
            if lesson == _SPOIL:
                lesson = _WHICH_CORE if ours.gain.cores else _TAKE_CORES
        elif cells[0] in open_cores and cell in neighbours(cells[0]):
            after, lesson = "Spoil the gap, and", _SPOIL
        elif lesson == _SPOIL:  # The better move does no such thing.
            lesson = _GUARD
        words = (
            f"{opening}. The next player had a chance of {ours.risk(points):.0%} to score {points} "
            f"or more. {after} that chance is {theirs.risk(points):.0%}."
        )
        if any(gain.points >= points for at, gain in theirs.gains.items() if at not in open_cores):
            words += " Fewer tiles fit the gap that is then left."
        left_open: Labels = {one: InIt("open") for one in cells if one != cell}
        return Comparison(words, lesson, str(cells[0]), left_open, invited=True)
    if theirs.choices > _ROOMIER * ours.choices:
        words = (
            f"After the better move, your other tiles fit in {count(theirs.choices, 'cell')}. "
            f"After yours, they fit in {ours.choices or 'none'}."
        )
        return Comparison(words, "Lay an awkward tile while you can, and keep those that fit well.")
    return Comparison(ONLY_BY_TRIAL)


def _of_gap(ours: _Placed, gap: Cell, cores_before: int) -> tuple[str, str]:
    """How it came to be open, and the lesson."""
    if 0 < cores_before < len(ours.gains[gap].cores):
        return "A gap lay open, and your tile made it worth one more Core to a rival", _GUARD_CORES
    if cores_before:
        core = "You made a Core, but another" if ours.gain.cores else "A Core"
        core = "A gap for more than one Core" if cores_before > 1 else core
        return f"{core} lay open for a rival", _SPOIL
    gift, lesson = "a good cell", _GUARD
    if ours.gains[gap].cores:
        gift, lesson = "another Core" if ours.gain.cores else "a Core", _GUARD_CORES
    if ours.ready and ours.ready.cell == gap:
        who = "Your Core was good, and" if ours.gain.cores else "Your tile"
        return f"{who} set up {gift} for you, but a rival moves first", lesson
    deed = "Your Core was good, but it" if ours.gain.cores else "Your tile"
    return f"{deed} left {gift} open", lesson


def _made(gain: scoring.Gain) -> str:
    return count(len(gain.cores), "Core") if gain.cores else count(len(gain.joints), "joint")


def _tile(number: int) -> str:
    return f"tile:{number}"


def praise(seat_view: HoneycombsSeatView, played: Sequence[Move]) -> Praise:
    if not isinstance(played[0], Place):
        return Praise(0, "swapped a tile")
    placed = _Placed(seat_view, played[0])
    gain, odds = placed.gain, _odds(placed)
    deed = f"made {_made(gain)} with one tile, for {count(gain.points, 'point')}"
    deed += ", and made a Core’s last gap harder to fill" * _spoils_a_gap(seat_view, played[0])
    passed_up = _passed_up(seat_view, gain.points)
    if placed.ready and placed.gains[placed.ready.cell].cores:
        deed += ", and held a tile for the next Core"
        return Praise(gain.points + placed.own / 4, deed, _PLAN, odds, passed_up)
    if _leaves_a_hard_gap(seat_view, placed):
        deed += ", and left a Core open, but in a gap that few tiles fit"
    return Praise(gain.points, deed, _TAKE_CORES if gain.cores else _JOINTS, odds, passed_up)


def _passed_up(seat_view: HoneycombsSeatView, scored: int) -> PassedUp | None:
    components, comb = seat_view.components, seat_view.view.comb
    places = {move.cell: move for move in seat_view.legal_moves if isinstance(move, Place)}
    gains = ((place, scoring.gain(components, comb, cell)) for cell, place in places.items())
    place, gain = max(gains, key=lambda pair: pair[1].points)
    doing = f"Making {_made(gain)} in another cell"
    return PassedUp(gain.points, (place,), doing) if gain.points > scored else None


def _leaves_a_hard_gap(seat_view: HoneycombsSeatView, placed: _Placed) -> bool:
    components, view = seat_view.components, seat_view.view
    assert isinstance(view, SharedView)
    gaps = (cell for cell, gain in placed.gains.items() if gain.cores)
    is_new = any(not scoring.gain(components, view.comb, cell).cores for cell in gaps)
    return is_new and view.in_stack > 0 and placed.chance_of(placed.core_makers) < _UNLUCKY


def _spoils_a_gap(seat_view: HoneycombsSeatView, place: Place) -> bool:
    components, comb, view = seat_view.components, seat_view.view.comb, seat_view.view
    assert isinstance(view, SharedView)
    if sum(view.in_hands) == view.in_hands[view.seat]:  # No rival has a tile left.
        return False
    empty = set(neighbours(place.cell)) - {one.cell for one in comb}
    if not (gaps := {cell for cell in empty if scoring.gain(components, comb, cell).cores}):
        return False
    hidden = unseen(components, seat_view.view.tray, comb)
    before, after = (
        {one.tile for one in placements(components, laid, hidden) if one.cell in gaps}
        for laid in (comb, (*comb, place))
    )
    return after < before


def _odds(placed: _Placed) -> str:
    if not (tiles := placed.core_makers):
        return ""
    said = f"Your rival’s chance of holding a tile for a Core was {placed.chance_of(tiles):.0%}"
    if placed.chance_of(tiles) < _UNLUCKY:
        return f"{said}, so that was not likely."
    return f"{said}, but the coach found no clearly better move for you."


def labels(move: Move) -> Labels:
    if isinstance(move, Place):
        return {move.cell: InIt("here"), _tile(move.tile): "this tile"}
    return {_tile(move.tile): "swap"} if isinstance(move, Swap) else {}


def setback(turn: Sequence[Event], seat: int) -> str | None:
    cores = sum(event.cores for event in turn if isinstance(event, events.Placed))
    made = count(cores, "Core") if cores > 1 else "a Core"
    return f"made {made}" if cores else None


def milestone(components: Components, event: Event) -> str | None:
    return "Core" if isinstance(event, events.Placed) and event.cores else None


_ADVICE = (
    "Cores decide most games: before you place a tile, see whether it leaves one nearly surrounded."
)
COMMENTARY = Commentary(compare, praise, labels, milestone, account, _ADVICE, "draw", setback)
