"""Hints: the normal bot's move, and what the rules say that it does."""

import random
from collections import Counter
from collections.abc import Mapping

from hivegames.core import hexes
from hivegames.core.hexes import COMPASS
from hivegames.core.side import AnySide
from hivegames.core.words import count, listed, one, signed
from hivegames.games.beez import comb as combs
from hivegames.games.beez import flight, patterns, strategy
from hivegames.games.beez.components import Components
from hivegames.games.beez.flight import Bee
from hivegames.games.beez.legality import free_slots
from hivegames.games.beez.moves import Discard, Face, Fly, Move, Start, Store
from hivegames.games.beez.promise import promise
from hivegames.games.beez.scoring import held_in
from hivegames.games.beez.state import Landing, View
from hivegames.teaching.teacher import Advice


def advise(side: AnySide, rng: random.Random) -> Advice:
    move = _best(side)
    return Advice(move, explain(side, move))


def _best(side: AnySide) -> Move:
    # With no chance in it, the stores that a flight's hint counts on are the ones hinted next.
    return strategy.plan(side, "normal", random.Random(0))[0]


def explain(side: AnySide, move: Move) -> str:
    view: View = side.view
    box: Components = side.game.components
    match move:
        case Discard(card):
            kept = listed(box.cards[name].name for name in view.hand if name != card)
            return f"Let {box.cards[card].name} go: {kept} tend to earn more."
        case Start(cell):
            bee = Bee(cell, hexes.bearing(hexes.ORIGIN, cell) or 0)
            return f"Start here, and {_prospects(side, bee, 'first')}."
        case Face(way):
            bee = Bee(view.board.bee(view.seat).cell, way)
            return f"Face {COMPASS[way]}, and {_prospects(side, bee)}."
        case Store():
            return _explain_store(side, move)
        case Fly():
            return f"Fly {_explain_flight(side, move)}."
    return f"Stay on the drop, and {_prospects(side, view.board.bee(view.seat))}."


def _explain_flight(side: AnySide, move: Fly) -> str:
    landing: Landing = side.preview(move)
    after = side.supposing(move)
    if after and landing.flies_again:
        onward = _best(after)
        if isinstance(onward, Fly):
            return f"{landing.distance} to the drop, then {_explain_flight(after, onward)}"
    if not (landing.offer and landing.slots):
        if side.view.board.closing:
            return f"{landing.distance}: no nectar in reach would add to your score"
        lack = "those rows are full" if landing.offer else "no nectar now"
        return f"{landing.distance}: {lack}, but {_prospects(side, landing.bee)}"
    taken, gains = [], Counter[str]()
    while after and after.to_move and isinstance(store := _best(after), Store):
        taken.append(_colour(after, store))
        gains.update(after.preview(store))
        after = after.supposing(store)
    haul = f"{landing.distance} and take {listed(taken)} nectar"
    if scored := _scored(side.game.components, gains):
        return f"{haul}, which {scored}"
    view: View = side.view
    held = len(combs.tokens(view.board.combs[view.seat])) + len(taken)
    return f"{haul}. It scores nothing yet, but makes {count(held, 'token')} in your comb"


def _explain_store(side: AnySide, move: Store) -> str:
    box, view, colour = side.game.components, side.view, _colour(side, move)
    if scored := _scored(box, side.preview(move)):
        return f"Stored here, the {colour} nectar {scored}."
    held = held_in(view.board.combs[view.seat])
    grown = {**held, move.slot: colour}
    nearer, name = max(
        (promise([card], grown, box.goal) - promise([card], held, box.goal), card.name)
        for card in (box.cards[name] for name in view.board.public + view.hand)
    )
    if nearer > 0 and not view.board.closing:
        return f"The {colour} nectar scores nothing yet, but here it is a step towards {name}."
    return f"The {colour} nectar must be stored, and here it costs you no points."


def _scored(box: Components, gains: Mapping[str, int]) -> str:
    """As in "completes a bent trio and adds to Pairs: +6". Empty if no card changes."""
    completed, added, spoilt = [], [], []
    for card, gain in ((box.cards[name], gain) for name, gain in gains.items() if gain):
        if gain < 0:
            spoilt.append(card.name)
        elif isinstance(card.each, patterns.Shape):
            completed.append(one(card.each.called))
        else:
            added.append(card.name)
    parts = (("completes", completed), ("scores for", added), ("loses points on", spoilt))
    said = listed(f"{verb} {listed(things)}" for verb, things in parts if things)
    return f"{said}: {signed(sum(gains.values()))}" if said else ""


def _prospects(side: AnySide, bee: Bee, which: str = "next") -> str:
    board, box = side.view.board, side.game.components
    fruitful = sum(
        bool(flight.offer_at(board.nectar, to.cell))
        and bool(free_slots(box, board.combs[side.seat], hexes.distance(bee.cell, to.cell)))
        for to in flight.landings(box.flights, bee, board.others(side.seat))
    )
    if fruitful:
        return f"your {which} flight can reach nectar in {count(fruitful, 'place')}"
    return "your bee is lined up for later flights"


def _colour(side: AnySide, move: Store) -> str:
    colour: str = next(t.colour for t in side.view.board.nectar if t.cell == move.cell)
    return colour
