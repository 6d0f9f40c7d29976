"""The bots. Easy and normal look ahead along their own flights; hard searches; expert judges."""

import functools
import random
from collections.abc import Sequence

from hivegames.bots.judge import expert_plan
from hivegames.core import hexes
from hivegames.core.chance import stream
from hivegames.core.hexes import ORIGIN, Cell
from hivegames.games.beez.bots import search
from hivegames.games.beez.bots.evaluate import evaluate, rare_row_bonus
from hivegames.games.beez.bots.forecaster import BeezForecaster
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import flight, meadow
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.game import BeezSeatView
from hivegames.games.beez.rules.legality import free_slots
from hivegames.games.beez.rules.meadow import CENTRES
from hivegames.games.beez.rules.moves import Discard, Face, Fly, Move, Start, Store
from hivegames.games.beez.rules.patterns import Card
from hivegames.games.beez.rules.scoring import Held, held_in, matches
from hivegames.games.beez.rules.state import View

LEVELS = ("easy", "normal", "hard", "expert")
_TURNS_AHEAD = {"easy": 0, "normal": 2, "hard": 3}
_NOISE = {"easy": 3.0, "normal": 0.01, "hard": 0.01}  # Random points added to each move.
_TOKEN = 1.0  # What any token is worth, since the game is also a race.
_ONE_LARGE_IN = 4  # Tokens that are stored.
_SLACK = 2  # Tokens beyond the goal that a comb may yet get.
_LATER = 0.75  # A rival may get there first.


def plan(seat_view: BeezSeatView, level: str, rng: random.Random) -> list[Move]:
    if level == "expert":
        return expert_plan(BeezForecaster(seat_view.game), seat_view.view, seat_view.seat, rng)
    if level == "hard" and seat_view.view.board.phase == "fly":
        turn = search.plan_turn(seat_view.components, seat_view.view, rng)
        if turn:
            return turn
    lookahead = _Lookahead(seat_view.components, seat_view.view, _TURNS_AHEAD[level])
    moves = seat_view.legal_moves
    if level == "easy":  # Even a beginner does not fly past nectar.
        moves = [
            move for move in moves if isinstance(move, Fly) and lookahead.of(move) > 0
        ] or moves
    return [max(moves, key=lambda move: lookahead.of(move) + rng.random() * _NOISE[level])]


class _Lookahead:
    def __init__(self, components: Components, view: View, ahead: int) -> None:
        board = view.board
        self._components, self._board, self._seat = components, board, view.seat
        self._cards = [components.cards[name] for name in board.public + view.hand]
        self._comb = board.combs[view.seat]
        self._held, self._large = held_in(self._comb), combs.large_in(self._comb)
        self._others = set(board.others(view.seat))
        self._drops = meadow.drops(board.tiles)
        leader = max(len(combs.tokens(comb)) for comb in board.combs)
        self._ahead = 0 if board.closing else ahead
        self._to_come = len(board.offer[1:]) if board.closing else components.goal - leader + _SLACK
        self._now = evaluate(self._cards, self._held, self._large, self._to_come)
        self._bonus = rare_row_bonus(components, self._cards, self._held, self._to_come)
        self._nectar: dict[Cell, list[Token]] = {}
        for token in board.nectar:
            self._nectar.setdefault(CENTRES[token.cell], []).append(token)
        # Each is asked the same thing many times in one search.
        self._gain = functools.cache(self._gain_of)
        self._haul = functools.cache(self._haul_of)
        self._onward = functools.cache(self._onward_of)

    def of(self, move: Move) -> float:
        board = self._board
        match move:
            case Discard(card):
                return -_usual_worth(self._components.cards[card], tuple(self._components.colours))
            case Store(cell, slot):
                token = board.token_at(cell)
                return self._gain(token.colour, token.large, slot)
            case Start(cell):
                return self._next_turn(Bee(cell, hexes.bearing(ORIGIN, cell) or 0), frozenset())
        bee = board.bee(self._seat)
        if isinstance(move, Fly):
            used = board.trails[self._seat][1:] if board.phase == "drop" else ()
            landed = Bee(move.cell, hexes.bearing(bee.cell, move.cell) or 0)
            return self._flight(bee, landed, self._ahead, frozenset(), frozenset(used))
        return self._next_turn(
            Bee(bee.cell, move.way) if isinstance(move, Face) else bee, frozenset()
        )

    def _next_turn(self, bee: Bee, emptied: frozenset[Cell], ahead: int | None = None) -> float:
        ahead = self._ahead if ahead is None else ahead
        return _LATER * self._onward(bee, ahead - 1, emptied, frozenset()) if ahead else 0

    def _onward_of(
        self, bee: Bee, ahead: int, emptied: frozenset[Cell], used: frozenset[Cell]
    ) -> float:
        landings = flight.landings(self._components.flights, bee, self._others)
        return max((self._flight(bee, to, ahead, emptied, used) for to in landings), default=0)

    def _flight(
        self, bee: Bee, to: Bee, ahead: int, emptied: frozenset[Cell], used: frozenset[Cell]
    ) -> float:
        if to.cell in self._drops and to.cell not in used:
            again = self._onward(to, ahead, emptied, used | {to.cell})
            return max(again, self._next_turn(to, emptied, ahead))
        gone = frozenset(cell for cell in emptied if CENTRES[cell] == CENTRES[to.cell])
        haul, taken = self._haul(to.cell, hexes.distance(bee.cell, to.cell), gone)
        return haul + self._next_turn(to, emptied | taken, ahead)

    def _haul_of(
        self, cell: Cell, distance: int, gone: frozenset[Cell]
    ) -> tuple[float, frozenset[Cell]]:
        """What a landing is worth, and the cells that it would empty."""
        slots, total, taken = list(free_slots(self._components, self._comb, distance)), 0.0, set()
        nectar = (t for t in self._nectar.get(CENTRES[cell], ()) if t.cell not in gone)
        for token, *_ in flight.offer_at(nectar, cell):
            if slots:
                gain, slot = max(
                    (self._gain(token.colour, token.large, slot), slot) for slot in slots
                )
                slots.remove(slot)
                taken.add(token.cell)
                total += gain + _TOKEN + self._bonus.get(slot, 0)
        return total, frozenset(taken)

    def _gain_of(self, colour: str, is_large: bool, slot: int) -> float:
        held, large = {**self._held, slot: colour}, self._large | is_large << slot
        return evaluate(self._cards, held, large, self._to_come) - self._now


def _worth(card: Card, to_come: int, comb: tuple[Held, int]) -> float:
    return evaluate([card], *comb, to_come)


@functools.cache
def _usual_worth(card: Card, colours: Sequence[str]) -> float:
    """What a card earns in a few made-up games, with little choice of colour or row."""
    rng, games, total = stream("worth"), 12, 0
    for _ in range(games):
        held, large = dict[int, str](), 0
        for to_come in reversed(range(11)):
            rows = [row for row in combs.ROWS if any(slot not in held for slot in row)]
            offers = [(rng.choice(colours), rng.choice(rows)) for _ in range(2)]
            is_large = to_come % _ONE_LARGE_IN == 1
            grown = (
                ({**held, slot: colour}, large | is_large << slot)
                for colour, row in offers
                for slot in row
                if slot not in held
            )
            held, large = max(grown, key=functools.partial(_worth, card, to_come))
        total += card.points * len(list(matches(card.each, held, large)))
    return total / games
