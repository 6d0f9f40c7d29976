"""Placing a worker: whom it bumps, and the action that it begins."""

from typing import NamedTuple

from hivegames.core.tuples import changed, without
from hivegames.games.apiary.rules import events, tasks
from hivegames.games.apiary.rules.decisions import building, cards, converting, growing
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.schema import language
from hivegames.games.apiary.rules.schema.goods import BASICS
from hivegames.games.apiary.rules.schema.language import ROWS, Action
from hivegames.games.apiary.rules.state import SPACES, STRONGEST, Space, Worker
from hivegames.games.apiary.rules.tasks import Task
from hivegames.games.apiary.rules.transaction import Transaction

_PAIRED = ("explore", "advance", "advance-2")
_FEWER_SPACES: tuple[Space, ...] = without(SPACES, ["advance-2"])
_ACTIONS: dict[str, Action] = {s: "advance" if s == "advance-2" else s for s in SPACES}
_GROWING, _CONVERTING = growing.Growing(), converting.Converting()


class Placement(NamedTuple):
    """What a placement would do. It is also the move's preview."""

    standing: tuple[Worker, ...]
    bumped: Worker | None
    action: tuple[Task, ...]


def action_of(space: str) -> Action:
    return _ACTIONS[space]


def spaces(tx: Transaction) -> tuple[Space, ...]:
    two_pairs = tx.components.size(len(tx.players)).advance == 2
    return SPACES if two_pairs else _FEWER_SPACES


def room(space: Space) -> int:
    """How many workers can stand there."""
    return 2 if space in _PAIRED else 1


def preview(tx: Transaction, seat: int, strength: int, space: Space) -> Placement:
    queue = (Worker(seat, strength), *tx.board.spaces[SPACES.index(space)])
    bumped = queue[-1] if len(queue) > room(space) else None
    return Placement(queue[: room(space)], bumped, _steps(tx, seat, strength, space))


def _steps(tx: Transaction, seat: int, strength: int, space: Space) -> tuple[Task, ...]:
    action, four = action_of(space), strength == STRONGEST
    there = tx.board.spaces[SPACES.index(space)]
    partner = there[0] if there and space in _PAIRED else None
    counted = strength + (partner.strength if partner else 0)
    for modifier in tx.abilities(seat).modifiers:
        if isinstance(modifier, language.Might) and modifier.at == action:
            counted += modifier.more
    steps: tuple[Task, ...]
    match action:
        case "explore":
            steps = (tasks.Explore(seat, counted, four),)
        case "advance":
            steps = (tasks.Buy(seat, ROWS, counted + (partner is None), reserve=True),)
            if four and tx.components.numbers.advance_vp:
                steps += (tasks.Do(seat, f"{tx.components.numbers.advance_vp} vp", action),)
        case "grow":
            steps = (tasks.Grow(seat, counted, four),)
        case "research":
            draw = counted + sum(m.more for m in tx.modifiers(seat, language.Draw))
            keep = 1 + sum(m.more for m in tx.modifiers(seat, language.Keep))
            steps = (tasks.Research(seat, draw, keep), *[tasks.Plant(seat, _cards_left(tx))] * four)
        case "convert":
            more = sum(m.more for m in tx.modifiers(seat, language.Conversions))
            steps = (tasks.Convert(seat, counted + more, four),)
        case "carve":
            steps = (tasks.Buy(seat, ("carving",)),)
    return steps


def can_act(tx: Transaction, seat: int, strength: int, space: Space) -> bool:
    player = tx.players[seat]
    if space == "explore":
        return True  # Another planet spot is always one step away.
    if space == "research":
        return _cards_left(tx) or bool(strength == STRONGEST and cards.plantable(tx, seat))
    if space == "carve" and strength < STRONGEST:
        return False
    if space == "convert" and (any(player.stock[: len(BASICS)]) or player.cards):
        return True  # A basic resource or a card can be swapped, which saves listing the rest.
    task = _steps(tx, seat, strength, space)[0]
    if isinstance(task, tasks.Grow):
        return bool(_GROWING.options(tx, task))
    if isinstance(task, tasks.Convert):
        return bool(_CONVERTING.options(tx, task))
    assert isinstance(task, tasks.Buy)
    return any(building.affordable(tx, task)) and bool(hive.open_cells(tx.components, player))


def place(tx: Transaction, seat: int, strength: int, space: Space) -> list[Task]:
    """Returns all that follows. Abilities come last, so none can spend what the action needs."""
    standing, bumped, steps = preview(tx, seat, strength, space)
    board, players, action = tx.board, len(tx.players), action_of(space)
    tx.players[seat].pool = without(tx.players[seat].pool, [strength])
    board.spaces = changed(board.spaces, SPACES.index(space), standing)
    tx.events.append(events.Placed(seat, strength, space))
    following = [*steps]
    fired = tx.triggered(seat, action, strength)
    if bumped:
        tx.events.append(events.Bumped(seat, bumped))
        if bumped.strength == STRONGEST:
            following.append(tasks.Hibernate(bumped.seat))
        else:
            following.insert(0, tasks.Bumped(bumped.seat, bumped.strength))
        fired += tx.triggered(seat, "bump") + tx.triggered(bumped.seat, "bumped")
    for rival in ((seat + later) % players for later in range(1, players)):
        fired += tx.triggered(rival, action, strength, rival=True)
    return following + fired


def _cards_left(tx: Transaction) -> bool:
    return bool(tx.secrets.deck or tx.secrets.discards)
