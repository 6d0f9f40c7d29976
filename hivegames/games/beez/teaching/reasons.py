"""Says what a move does, with the rest of its turn in mind."""

from collections import Counter
from collections.abc import Mapping, Sequence

from hivegames.core import hexes
from hivegames.core.hexes import COMPASS
from hivegames.core.text.words import count, listed, one, signed
from hivegames.games.beez.bots.evaluate import evaluate
from hivegames.games.beez.rules import flight, patterns
from hivegames.games.beez.rules.comb import large_in, with_token
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.game import BeezSeatView
from hivegames.games.beez.rules.legality import free_slots
from hivegames.games.beez.rules.moves import Discard, Face, Fly, Move, Start, Store
from hivegames.games.beez.rules.scoring import held_in
from hivegames.games.beez.rules.state import Landing


def explain(seat_view: BeezSeatView, move: Move, later: Sequence[Move]) -> str:
    view = seat_view.view
    components = seat_view.components
    match move:
        case Discard(card):
            kept = listed(components.cards[name].name for name in view.hand if name != card)
            return f"Let {components.cards[card].name} go: {kept} promise more on this meadow."
        case Start(cell):
            bee = Bee(cell, hexes.bearing(hexes.ORIGIN, cell) or 0)
            return f"Start here, and {_prospects(seat_view, bee, 'first')}."
        case Face(way):
            bee = Bee(view.board.bee(view.seat).cell, way)
            return f"Face {COMPASS[way]}, and {_prospects(seat_view, bee)}."
        case Store():
            return _explain_store(seat_view, move)
        case Fly():
            return f"Fly {_explain_flight(seat_view, move, later)}."
    return f"Stay on the drop, and {_prospects(seat_view, view.board.bee(view.seat))}."


def _explain_flight(seat_view: BeezSeatView, move: Fly, later: Sequence[Move]) -> str:
    landing: Landing = seat_view.preview(move)
    after = seat_view.supposing(move)
    if after and later and isinstance(later[0], Fly):
        return f"{landing.distance} to the drop, then {_explain_flight(after, later[0], later[1:])}"
    if not (landing.offer and landing.slots):
        if seat_view.view.board.closing:
            return f"{landing.distance}: no nectar in reach would add to your score"
        lack = "those rows are full" if landing.offer else "no nectar now"
        return f"{landing.distance}: {lack}, but {_prospects(seat_view, landing.bee)}"
    taken, gains = [], Counter[str]()
    for store in later:
        assert after is not None and isinstance(store, Store)
        taken.append(_colour(after, store))
        gains.update(after.preview(store))
        after = after.supposing(store)
    haul = f"{landing.distance} and take {listed(taken)} nectar"
    if scored := _scored(seat_view.components, gains):
        if after and after.view.board.closing and not seat_view.view.board.closing:
            return f"{haul}, which {scored}. That brings on the last round"
        if gains.total() < 0:
            return f"{haul}, which {scored}. Even so, no other flight promises as much"
        return f"{haul}, which {scored}"
    return f"{haul}, to build towards later points"


def _explain_store(seat_view: BeezSeatView, move: Store) -> str:
    components, view, colour = seat_view.components, seat_view.view, _colour(seat_view, move)
    if scored := _scored(components, seat_view.preview(move)):
        return f"Stored here, the {colour} nectar {scored}."
    comb = view.board.combs[view.seat]
    grown = with_token(comb, move.slot, view.board.token_at(move.cell))
    before, after = ((held_in(one), large_in(one), components.goal) for one in (comb, grown))
    nearer, name = max(
        (
            evaluate([card], *after) - evaluate([card], *before),
            card.name,
        )
        for card in (components.cards[name] for name in view.board.public + view.hand)
    )
    if nearer > 0 and not view.board.closing:
        return f"The {colour} nectar scores nothing yet, but here it is a step towards {name}."
    return f"The {colour} nectar must be stored, and here it costs you no points."


def _scored(components: Components, gains: Mapping[str, int]) -> str:
    """As in "completes a bent trio and adds to Pairs: +6". Empty if no card changes."""
    completed, added, spoilt = [], [], []
    for card, gain in ((components.cards[name], gain) for name, gain in gains.items() if gain):
        if gain < 0:
            spoilt.append(card.name)
        elif isinstance(card.each, patterns.Shape):
            completed.append(one(card.each.called))
        else:
            added.append(card.name)
    parts = (("completes", completed), ("scores for", added), ("loses points on", spoilt))
    said = listed(f"{verb} {listed(things)}" for verb, things in parts if things)
    return f"{said}: {signed(sum(gains.values()))}" if said else ""


def _prospects(seat_view: BeezSeatView, bee: Bee, which: str = "next") -> str:
    board, components = seat_view.view.board, seat_view.components
    fruitful = sum(
        bool(flight.offer_at(board.nectar, to.cell))
        and bool(
            free_slots(components, board.combs[seat_view.seat], hexes.distance(bee.cell, to.cell))
        )
        for to in flight.landings(components.flights, bee, board.others(seat_view.seat))
    )
    if fruitful:
        return f"your {which} flight can reach nectar in {count(fruitful, 'place')}"
    return "your bee is lined up for later flights"


def _colour(seat_view: BeezSeatView, move: Store) -> str:
    return seat_view.view.board.token_at(move.cell).colour
