"""Cheap ways to play Apiary. Each insists on some moves, and otherwise plays as normal does."""

import functools
import itertools
import random
from collections.abc import Callable

from build_scripts.benchmark.spoilers.spoiler import Play, Spoiler, in_turns
from hivegames.core.setup import FIRST
from hivegames.games.apiary.bots.levels import SKILLS
from hivegames.games.apiary.bots.turn_plans import Planner
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.decisions import converting
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.language import ACTIONS
from hivegames.games.apiary.rules.state import STRONGEST
from hivegames.games.apiary.rules.transaction import Transaction
from hivegames.games.apiary.spec import SPEC
from hivegames.storage.packs.pack import load_pack

# (the position, the legal moves) -> those that it insists on, of which it makes the best.
Wish = Callable[[Transaction, list[Move]], list[Move]]
_PACK = load_pack(SPEC)


def _among(legal: list[Move], *wanted: Move) -> list[Move]:
    return [move for move in wanted if move in legal]


def _placings(legal: list[Move], action: str, least: int = 1) -> list[Move]:
    return [
        move
        for move in legal
        if isinstance(move, moves.Place) and move.space == action and move.strength >= least
    ]


def _one_action(action: str, tx: Transaction, legal: list[Move]) -> list[Move]:
    return _placings(legal, action)


def _one_dance(dance: str, tx: Transaction, legal: list[Move]) -> list[Move]:
    """It raises a 4 as fast as it can, teaches the dance, and dances whenever it can pay."""
    recipe = converting.recipes(tx.components, tx.board).get(dance)
    if recipe is None:
        first = _among(legal, moves.Promote(), moves.Teach(dance))
        return first or _placings(legal, "convert", STRONGEST)
    if not tx.payments(tx.board.agenda[0].seat, recipe.pay):
        return []
    return _among(legal, moves.Convert(dance)) or _placings(legal, "convert")


def _overflow(tx: Transaction, legal: list[Move]) -> list[Move]:
    """Until the track is full it explores, cashes its cards, and stores as little as it may."""
    if tx.players[tx.board.agenda[0].seat].favor == len(tx.components.numbers.favor) - 1:
        return []
    spills = [move for move in legal if isinstance(move, moves.Overflow)]
    return (
        [move for move in legal if isinstance(move, moves.Cash)]
        or _placings(legal, "explore")
        or [*sorted(spills, key=lambda spill: -sum(spill.stock))[:1]]
    )


def _cheapest_carving(tx: Transaction, legal: list[Move]) -> list[Move]:
    """It makes honey while it has none, and carves whenever it can."""
    task = tx.board.agenda[0]
    if isinstance(task, tasks.Buy) and task.kinds == ("carving",):
        builds = (move for move in legal if isinstance(move, moves.Build))
        costs = {move: len(goods.units(tx.components.tiles[move.tile].cost)) for move in builds}
        return [move for move, cost in costs.items() if cost == min(costs.values())]
    recipe = tx.components.recipes["honey"]
    if not tx.payments(task.seat, "1 honey") and tx.payments(task.seat, recipe.pay):
        return _among(legal, moves.Convert("honey")) or _placings(legal, "convert")
    return _placings(legal, "carve")


def _plan(wish: Wish, seat_view: ApiarySeatView, rng: random.Random) -> list[Move]:
    components, state = seat_view.components, seat_view.game.sample(seat_view.view, rng)
    planner = Planner(components, state, SKILLS["normal"], rng)
    usual = planner.best(state)
    wished = wish(Transaction(components, state), list(seat_view.legal_moves))
    if not wished or usual in wished or isinstance(usual, moves.Play):
        return [usual]
    return [planner.best_of(state, wished, deep=True)[1]]


def _play(wish: Wish) -> Play:
    return in_turns("apiary", functools.partial(_plan, wish))


def _with_on_offer(dance: str, seed: int, seat: int, level: str) -> float:
    """Plays the first deal from this seed on that offers the dance."""
    setup = SPEC.setup(_PACK.components, 2, options={FIRST: 0})
    offering = (
        later
        for later in itertools.count(seed)
        if any(one.dance == dance for one in _PACK.deal(setup, later).state.board.dances)
    )
    return _play(functools.partial(_one_dance, dance))(next(offering), seat, level)


_PLAYS: dict[str, Play] = {
    **{
        f"Rushes {dance.name}": functools.partial(_with_on_offer, name)
        for name, dance in _PACK.components.dances.items()
    },
    **{
        f"Goes to {action.title()} whenever it can": _play(functools.partial(_one_action, action))
        for action in ACTIONS
    },
    "Overflows for favor": _play(_overflow),
    "Buys the cheapest carving": _play(_cheapest_carving),
}
SPOILERS = tuple(Spoiler(name, 0.55, play) for name, play in _PLAYS.items())
