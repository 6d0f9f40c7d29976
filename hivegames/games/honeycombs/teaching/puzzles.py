"""The puzzles of Honeycombs: make Cores of the last few tiles."""

from hivegames.core.hexes import Cell, neighbours, rim
from hivegames.core.positions import LEARNER
from hivegames.core.text.words import count
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Lift, Move, Place
from hivegames.games.honeycombs.rules.scoring import faultless_score
from hivegames.games.honeycombs.rules.state import Builder, HoneycombsGame, RaceState, State, View
from hivegames.teaching.puzzles.kind import PuzzleKind


def _builder(state: State) -> Builder:
    assert isinstance(state, RaceState)
    return state.builders[LEARNER]


def _cores(game: HoneycombsGame, state: State) -> int:
    return len(combs.cores({placed.cell for placed in _builder(state).comb}))


def _greed(game: HoneycombsGame, state: State) -> int:
    cells = dict.fromkeys(placed.cell for placed in _builder(state).comb)
    return faultless_score(game.components.points, cells)


def _ceiling(game: HoneycombsGame, state: State) -> int:
    """The Cores that the best cells would make, if any tile fitted anywhere."""
    builder = _builder(state)
    cells, tiles = {placed.cell for placed in builder.comb}, len(builder.tray)
    lacking = (frozenset({cell, *neighbours(cell)} - cells) for cell in (*cells, *rim(cells)))
    gaps, fillings = [gap for gap in lacking if len(gap) <= tiles], {frozenset[Cell]()}
    for gap in gaps:
        fillings |= {both for one in fillings if len(both := one | gap) <= tiles}
    return max(sum(gap <= filled for gap in gaps) for filled in fillings)


def _forbids(start: State, move: Move) -> str | None:
    laid = isinstance(move, Lift) and combs.find(_builder(start).comb, move.tile)
    return "The tiles that were laid at the start stay where they are." if laid else None


PUZZLES = PuzzleKind[Components, State, Move, View](
    count=_cores,
    ask=lambda goal: f"Make {count(goal, 'new Core')} with the tiles in your tray.",
    short=lambda added: f"That made {count(added, 'new Core')}.",
    greed=_greed,
    key=lambda state: frozenset(_builder(state).comb),
    ceiling=_ceiling,
    advances=lambda move: isinstance(move, Place),
    forbids=_forbids,
)
