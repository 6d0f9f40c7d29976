"""The review's sentences: what a better turn would have done."""

import functools
from collections import Counter
from collections.abc import Sequence

from hivegames.core import hexes
from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.core.text.words import count, listed, one
from hivegames.games.beez.bots.evaluate import evaluate
from hivegames.games.beez.rules import events, flight, patterns
from hivegames.games.beez.rules.comb import Token, large_in, with_token
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.game import BeezSeatView
from hivegames.games.beez.rules.legality import free_slots
from hivegames.games.beez.rules.moves import Fly, Move, Store
from hivegames.games.beez.rules.scoring import earned, held_in
from hivegames.games.beez.rules.state import Board
from hivegames.games.beez.teaching.account import account
from hivegames.teaching.review.commentary import Commentary, Comparison, Labels


class _Played:
    """What a turn does."""

    def __init__(self, seat_view: BeezSeatView, plan: Sequence[Move]) -> None:
        game, view, self._seat = seat_view.game, seat_view.view, seat_view.seat
        self._components, self.gains = seat_view.components, Counter[str]()
        self.cells = [move.cell for move in plan if isinstance(move, Fly)]
        self.colours = [view.board.token_at(m.cell).colour for m in plan if isinstance(m, Store)]
        self.slots = {move.slot for move in plan if isinstance(move, Store)}
        state, self._flown = seat_view.made_up_state(), list[events.Flew]()
        for move in plan:
            if isinstance(move, Store):
                self.gains.update(game.preview(state, self._seat, move))
            state, happened = game.apply(state, self._seat, move, 0)
            self._flown += [e for e in happened if isinstance(e, events.Flew)]
        self.board: Board = state.board
        self._cards = view.board.public + view.hand
        self.points = self.gains.total()

    @property
    def flying(self) -> str:
        if not self._flown:
            return "Staying there"
        legs = (f"{leg.distance} {hexes.COMPASS[leg.way]}" for leg in self._flown)
        taking = f" for {listed(self.colours)}" * bool(self.colours)
        return f"Flying {' to a drop, then '.join(legs)}{taking}"

    @functools.cached_property
    def next_flights(self) -> list[tuple[int, Cell]]:
        """For each that finds nectar and room, as the bees stand: its best gain, and from where."""
        board, components, bee = self.board, self._components, self.board.bee(self._seat)
        comb, cards = board.combs[self._seat], [components.cards[name] for name in self._cards]

        def gain(token: Token, slot: int) -> int:
            after = with_token(comb, slot, token)
            return sum(earned(card, after).points - earned(card, comb).points for card in cards)

        found = []
        for to in flight.landings(components.flights, bee, board.others(self._seat)):
            slots = free_slots(components, comb, hexes.distance(bee.cell, to.cell))
            tokens = (token for pile in flight.offer_at(board.nectar, to.cell) for token in pile)
            if ways := [(gain(token, slot), token.cell) for token in tokens for slot in slots]:
                found.append(max(ways))
        return found

    def promise(self) -> dict[str, float]:
        """Of each card, by its id."""
        comb, components = self.board.combs[self._seat], self._components
        held, large = held_in(comb), large_in(comb)
        cards, goal = components.cards, components.goal
        return {name: evaluate([cards[name]], held, large, goal) for name in self._cards}


def compare(seat_view: BeezSeatView, played: Sequence[Move], better: Sequence[Move]) -> Comparison:
    ours, theirs = _Played(seat_view, played), _Played(seat_view, better)
    same_flight = ours.cells == theirs.cells and bool(theirs.colours)
    doing = theirs.flying
    if same_flight:
        other = " in another cell" * (sorted(ours.colours) == sorted(theirs.colours))
        doing = f"Storing {listed(theirs.colours)}{other}"
    return _compare(seat_view, ours, theirs, doing, same_flight)._replace(played=ours.flying)


def _compare(
    seat_view: BeezSeatView, ours: _Played, theirs: _Played, doing: str, same_flight: bool
) -> Comparison:
    if words := _of_this_turn(seat_view.components, ours, theirs, doing):
        return Comparison(words)
    best, cell = max(theirs.next_flights, default=(0, hexes.ORIGIN))
    own = max((gain for gain, _ in ours.next_flights), default=0)
    if best > own >= 0 and theirs.points + best > ours.points + own and not theirs.board.closing:
        lead = ours.points - theirs.points
        ahead = f"scored {lead} more now, but " if lead > 0 else ""
        words = (
            f"{doing} would have put {theirs.board.token_at(cell).colour} nectar worth "
            f"{count(best, 'point')} in reach next turn. Yours {ahead}left "
            f"{count(own, 'point') if own else 'none'} in reach."
        )
        return Comparison(words, str(cell), of_better={cell: "next turn"})
    return _of_later_turns(seat_view.components, ours, theirs, doing, same_flight)


def _of_this_turn(components: Components, ours: _Played, theirs: _Played, doing: str) -> str | None:
    if theirs.points > ours.points:
        gains = theirs.gains - ours.gains
        card = max(gains, key=gains.__getitem__, default="")
        if theirs.gains[card] <= 0 and ours.gains[card] < 0:
            lost, name = -ours.gains[card], components.cards[card].name
            spared = "lost less" if theirs.gains[card] else "kept that"
            return (
                f"The cell that you filled cost you {lost} on {name}. {doing} would have {spared}."
            )
        feat, more = _feat(components, card), theirs.points - ours.points
        words = f"{doing} would have {feat}: {more} more{' in all' * (theirs.gains[card] != more)}."
        return words + " It also takes more nectar." * (len(theirs.colours) > len(ours.colours) > 0)
    if ours.board.closing and not theirs.board.closing:
        return f"Your turn brought on the last round. {doing} would have left time to score more."
    if theirs.board.closing and not ours.board.closing:
        return f"{doing} would have brought on the last round, before a rival could score more."
    if len(theirs.colours) > len(ours.colours):
        taken, took = count(len(theirs.colours), "token"), len(ours.colours) or "none"
        return f"{doing} would have taken {taken}, where your flight took {took}."
    return None


def _of_later_turns(
    components: Components, ours: _Played, theirs: _Played, doing: str, same_flight: bool
) -> Comparison:
    """A card may be neglected for several turns running, so it is the topic."""
    had, promised = ours.promise(), theirs.promise()
    nearer, name = max((promised[name] - had[name], name) for name in had)
    less = " takes less now, but" * (len(theirs.colours) < len(ours.colours))
    less = " scores less now, but" if theirs.points < ours.points else less
    would = f"{doing}{less} would have"
    if same_flight or (nearer > 1 and theirs.colours):
        card = components.cards[name]
        places = card.each.places if isinstance(card.each, patterns.Place) else ()
        wanted = {slot for place in places for slot in place}
        if wanted & theirs.slots and not wanted & ours.slots:
            words = f"{would} filled a cell that {card.name} needs. Your turn filled none."
            return Comparison(words, name)
        return Comparison(f"{would} left you better placed for {card.name}.", name)
    if len(theirs.next_flights) > len(ours.next_flights):
        ways, before = count(len(theirs.next_flights), "way"), len(ours.next_flights) or "none"
        return Comparison(f"{would} given your next turn {ways} to nectar, and not {before}.")
    return Comparison(f"{would} lined your bee up for a richer run of flights.")


def _feat(components: Components, name: str) -> str:
    card = components.cards[name]
    if isinstance(card.each, patterns.Shape):
        return f"finished {one(card.each.called)}"
    return f"scored for {card.name}"


def praise(seat_view: BeezSeatView, played: Sequence[Move]) -> tuple[float, str]:
    turn = _Played(seat_view, played)
    if turn.points > 0:
        feat = _feat(seat_view.components, turn.gains.most_common(1)[0][0])
        lost = listed(seat_view.components.cards[card].name for card in -turn.gains)
        worth = count(turn.points, "point") + f", after a loss on {lost}" * bool(lost)
        return turn.points, f"You {feat}, in a turn worth {worth}."
    if turn.colours:
        return 0.5, f"You took {listed(turn.colours)} nectar, to build on later."
    ways = count(len(turn.next_flights), "way") if turn.next_flights else "no way"
    return 0, f"You took no nectar. Your next turn had {ways} to reach some."


def labels(move: Move) -> Labels:
    return {move.cell: "take", f"slot:{move.slot}": "store"} if isinstance(move, Store) else {}


def milestone(components: Components, event: Event) -> str | None:
    return "Ended it" if isinstance(event, events.LastRound) else None


_ADVICE = "Before you fly, see which row that distance fills, and where your bee can go next."
COMMENTARY = Commentary(compare, praise, labels, milestone, account, _ADVICE)
