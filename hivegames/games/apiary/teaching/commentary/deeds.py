"""A plan in a few words, less what it shares with another."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from hivegames.core.text.words import capital, listed, spelt
from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions.placing import action_of
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.text.components import name_of

_MOST_DEEDS, _MOST_CARDS = 3, 2


class Chose(moves.Choose, frozen=True):
    """With what its number stands for."""

    source: str
    to_do: str


class _Deed(NamedTuple):
    doing: str
    did: str
    what: str = ""


def doing(components: Components, plan: Sequence[Move], other: Sequence[Move]) -> str:
    """As in "Cashing Rush and building Orchard"."""
    if own := _own_deeds(components, plan, other):
        return capital(_told([(deed.doing, deed.what) for deed in own]))
    only = [move for move in plan if move not in other]
    if any(isinstance(move, moves.Frame) for move in only):
        return "Laying the frame elsewhere"
    paying = any(isinstance(move, moves.Pay) for move in only)
    return "Paying another way" if paying else "Choosing another way"


def did(components: Components, plan: Sequence[Move], other: Sequence[Move] = ()) -> str:
    """To follow a name. It is blank if there is nothing to tell."""
    own = _own_deeds(components, plan, other)
    return _told([(deed.did, deed.what) for deed in own if deed.did])


def _told(deeds: Sequence[tuple[str, str]]) -> str:
    """A verb is said once, as in "built Crane and Annex"."""
    runs = itertools.groupby(deeds, lambda deed: deed[0])
    return listed(f"{verb} {listed(what for _, what in run)}".strip() for verb, run in runs)


def _with_cards_counted(deeds: Sequence[_Deed]) -> list[_Deed]:
    """A whole hand may be spent in a last turn, which is too many names for a sentence."""
    told = list[_Deed]()
    for deed in deeds:
        many = sum(one.doing == deed.doing for one in deeds)
        is_crowd = deed.doing in ("playing", "cashing") and many > _MOST_CARDS
        told.append(
            deed._replace(what=f"{spelt(many) if many < 10 else 'many'} cards")
            if is_crowd
            else deed
        )
    return [*dict.fromkeys(told)]


def _own_deeds(components: Components, plan: Sequence[Move], other: Sequence[Move]) -> list[_Deed]:
    shared = {_deed(components, move, other) for move in other}
    own = {d: move for move in plan if (d := _deed(components, move, plan)) and d not in shared}
    flights = (move for move in plan if isinstance(move, moves.Fly) and move not in other)
    flying = _Deed("flying to another spot", "" if other else "flew the ship")
    if flight := next(flights, None):
        if not any(isinstance(m, moves.Place) for m in own.values()):
            own = {flying: flight, **own}
        elif any(isinstance(m, moves.Fly) for m in other):  # Or the worker would seem to matter.
            own[flying] = flight
    built = {move.tile for move in other if isinstance(move, moves.Build)}
    for move in plan:
        if isinstance(move, moves.Build) and move.tile in built and move not in other:
            own[_Deed("laying", "", f"{name_of(components, move.tile)} on another hex")] = move
        same_deed = _deed(components, move, plan) in shared
        if isinstance(move, moves.Hibernate) and same_deed and move not in other:
            own[_Deed("hibernating", "", "on another spot")] = move
    kinds = {type(move) for move in own.values()}
    own = {deed: move for deed, move in own.items() if not _goes_without_saying(move, kinds, other)}
    # A card is always told, since the rest may not be possible without it.
    actions = [deed for deed in own if not isinstance(own[deed], moves.Play | moves.Cash)]
    actions.sort(key=lambda d: not isinstance(own[d], moves.Place | moves.Build | moves.Upgrade))
    return _with_cards_counted([deed for deed in own if deed not in actions[_MOST_DEEDS:]])


def _goes_without_saying(move: Move, beside: set[type[Move]], other: Sequence[Move]) -> bool:
    """`beside` holds the kinds of all the moves that are to be told."""
    match move:
        case moves.Place(_, space) if action_of(space) in ("advance", "carve"):
            return moves.Build in beside
        case moves.Place(_, "convert"):
            return moves.Convert in beside
        case moves.Place(_, "grow"):
            return bool(beside & {moves.Hatch, moves.Frame, moves.Upgrade})
        case moves.Collect():  # Any retrieve has incomes, but it can matter which.
            follows = bool(beside & {moves.Retrieve, moves.Place, moves.Fly})
            return follows and not any(isinstance(m, moves.Collect) for m in other)
        case Chose(source=source):
            return not any(isinstance(m, Chose) and m.source == source for m in other)
        case moves.Take():
            return beside != {moves.Take}
    return False


def _deed(components: Components, move: Move, plan: Sequence[Move]) -> _Deed | None:
    match move:
        case moves.Place(strength, space):
            return _Deed("placing", "placed", f"a {strength} on {action_of(space).title()}")
        case moves.Retrieve():
            return _Deed("retrieving", "retrieved")
        case moves.Build(name, _):
            return _Deed("building", "built", name_of(components, name))
        case moves.Play(name):
            return _Deed("playing", "played", name_of(components, name))
        case moves.Cash(name, kind):
            return _Deed("cashing", "cashed", f"{name_of(components, name)} for {kind}")
        case moves.Keep(name):
            return _Deed("keeping", "kept", name_of(components, name))
        case moves.Plant(name):
            return _Deed("planting", "planted", name_of(components, name))
        case moves.Teach(name):
            return _Deed("teaching", "taught", f"the {name_of(components, name)}")
        case moves.Convert(name) if name in components.dances:
            return _Deed("using", "used", f"the {name_of(components, name)}{_times(move, plan)}")
        case moves.Convert(name):
            return _Deed("making", "made", name_of(components, name).lower() + _times(move, plan))
        case moves.Put(kind):
            return _Deed("putting", "put", f"{kind} on the planet")
        case moves.Take(kind):
            return _Deed("taking", "took", kind)
        case moves.Collect(name):
            return _Deed("collecting", "collected", f"from {name_of(components, name)}")
        case Chose(source=source, to_do=to_do):
            at = f" at {name_of(components, source)}" * (source in components.tiles)
            return _Deed("choosing", "chose", f"to {to_do}{at}")
        case moves.Hatch():
            many = plan.count(move)
            return _Deed("gaining", "gained", f"{spelt(many)} workers" if many > 1 else "a worker")
        case moves.Frame():
            many = sum(isinstance(one, moves.Frame) for one in plan)
            return _Deed("adding", "added", f"{spelt(many)} frames" if many > 1 else "a frame")
        case moves.Upgrade():
            return _Deed("upgrading", "upgraded", "the faction")
        case moves.Hibernate(spot):
            sector = components.comb[components.comb_spots[spot - 1][0]]
            return _Deed("hibernating", "hibernated", f"in {sector.name}")
    return None


def _times(move: Move, plan: Sequence[Move]) -> str:
    """Blank if it is the only conversion."""
    if sum(isinstance(one, moves.Convert) for one in plan) < 2:
        return ""
    number = plan.count(move)
    return {1: " once", 2: " twice"}.get(number, f" {spelt(number)} times")
