"""Placing a worker: whom it bumps, and the action that it begins."""

from typing import NamedTuple

from hivegames.core.tuples import changed, without
from hivegames.games.apiary import events, hive, language, tasks
from hivegames.games.apiary.decisions import building, cards, converting, growing
from hivegames.games.apiary.goods import BASICS
from hivegames.games.apiary.language import ROWS, Action
from hivegames.games.apiary.state import SPACES, STRONGEST, Space, Worker
from hivegames.games.apiary.tasks import Task
from hivegames.games.apiary.work import Work

_PAIRED = ("explore", "advance", "advance-2")
_FEWER_SPACES: tuple[Space, ...] = without(SPACES, ["advance-2"])
_GROWING, _CONVERTING = growing.Growing(), converting.Converting()


class Placement(NamedTuple):
    """What a placement would do. It is also the move's preview."""

    standing: tuple[Worker, ...]
    bumped: Worker | None
    action: tuple[Task, ...]


def action_of(space: Space) -> Action:
    return "advance" if space == "advance-2" else space


def spaces(work: Work) -> tuple[Space, ...]:
    two_pairs = work.box.size(len(work.players)).advance == 2
    return SPACES if two_pairs else _FEWER_SPACES


def room(space: Space) -> int:
    """How many workers can stand there."""
    return 2 if space in _PAIRED else 1


def foresee(work: Work, seat: int, strength: int, space: Space) -> Placement:
    queue = (Worker(seat, strength), *work.board.spaces[SPACES.index(space)])
    bumped = queue[-1] if len(queue) > room(space) else None
    return Placement(queue[: room(space)], bumped, _steps(work, seat, strength, space))


def _steps(work: Work, seat: int, strength: int, space: Space) -> tuple[Task, ...]:
    action, four = action_of(space), strength == STRONGEST
    there = work.board.spaces[SPACES.index(space)]
    partner = there[0] if there and space in _PAIRED else None
    counted = strength + (partner.strength if partner else 0)
    for modifier in work.abilities(seat).modifiers:
        if isinstance(modifier, language.Might) and modifier.at == action:
            counted += modifier.more
    steps: tuple[Task, ...]
    match action:
        case "explore":
            steps = (tasks.Explore(seat, counted, four),)
        case "advance":
            steps = (tasks.Buy(seat, ROWS, counted + (partner is None), reserve=True),)
            if four and work.box.numbers.advance_vp:
                steps += (tasks.Do(seat, f"{work.box.numbers.advance_vp} vp", action),)
        case "grow":
            steps = (tasks.Grow(seat, counted, four),)
        case "research":
            draw = counted + sum(m.more for m in work.modifiers(seat, language.Draw))
            keep = 1 + sum(m.more for m in work.modifiers(seat, language.Keep))
            steps = (tasks.Research(seat, draw, keep), *[tasks.Sow(seat, _cards_left(work))] * four)
        case "convert":
            more = sum(m.more for m in work.modifiers(seat, language.Conversions))
            steps = (tasks.Convert(seat, counted + more, four),)
        case "carve":
            steps = (tasks.Buy(seat, ("carving",)),)
    return steps


def can_act(work: Work, seat: int, strength: int, space: Space) -> bool:
    player = work.players[seat]
    if space == "explore":
        return True  # Another planet spot is always one step away.
    if space == "research":
        return _cards_left(work) or bool(strength == STRONGEST and cards.plantable(work, seat))
    if space == "carve" and strength < STRONGEST:
        return False
    if space == "convert" and (any(player.stock[: len(BASICS)]) or player.cards):
        return True  # A basic resource or a card can be swapped, which saves listing the rest.
    task = _steps(work, seat, strength, space)[0]
    if isinstance(task, tasks.Grow):
        return bool(_GROWING.options(work, task))
    if isinstance(task, tasks.Convert):
        return bool(_CONVERTING.options(work, task))
    assert isinstance(task, tasks.Buy)
    return any(building.affordable(work, task)) and bool(hive.open_cells(work.box, player))


def place(work: Work, seat: int, strength: int, space: Space) -> list[Task]:
    """Returns all that follows. Abilities come last, so none can spend what the action needs."""
    standing, bumped, steps = foresee(work, seat, strength, space)
    board, players, action = work.board, len(work.players), action_of(space)
    work.players[seat].pool = without(work.players[seat].pool, [strength])
    board.spaces = changed(board.spaces, SPACES.index(space), standing)
    work.told.append(events.Placed(seat, strength, space))
    following = [*steps]
    fired = work.set_off(seat, action, strength)
    if bumped:
        work.told.append(events.Bumped(seat, bumped))
        if bumped.strength == STRONGEST:
            following.append(tasks.Hibernate(bumped.seat))
        else:
            following.insert(0, tasks.Bumped(bumped.seat, bumped.strength))
        fired += work.set_off(seat, "bump") + work.set_off(bumped.seat, "bumped")
    for rival in ((seat + later) % players for later in range(1, players)):
        fired += work.set_off(rival, action, strength, rival=True)
    return following + fired


def _cards_left(work: Work) -> bool:
    return bool(work.secrets.deck or work.secrets.discards)
