"""What a bot thinks a position is worth to one seat: its likely final score."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from hivegames.games.apiary.bots import dances, prices
from hivegames.games.apiary.rules import scoring
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import counting, hive, storage
from hivegames.games.apiary.rules.schema.goods import RESOURCES
from hivegames.games.apiary.rules.schema.language import TILE_KINDS, Goal
from hivegames.games.apiary.rules.schema.pieces import Carving, Farm, Recruit
from hivegames.games.apiary.rules.state import Board, Player, State

T = TypeVar("T")

TERMS = ("VP", "stock", "abilities", "room", "workers", "cards", "seeds", "comb", "dances")
_BUILT = frozenset((*TILE_KINDS, "tile", "frame", "full-frame", "spot"))
_TURNS_A_SPOT = 5.5  # Turns, of all the seats together, for each spot of the comb.
_LESS = (1, 0.95, 0.8, 0.6, 0.45)  # The worth of each further resource of one kind.
_RETRIEVES = 0.14  # In a turn.
_STRENGTH = 0.55
_SPOT = 0.045  # For each turn to come.
_HEX = 1.6  # For room to build, while there is little.


class Weights(NamedTuple):
    """What a bot thinks things are worth."""

    basic: float  # This and the next three multiply the usual prices.
    honey: float
    ability: float
    growth: float  # What a goal will gain by the end.
    worker: float  # For each turn to come.
    ready: float  # For a worker in the pool.
    away: float  # The chance that a worker is bumped home, which saves a retrieve.
    token: float  # In the comb.
    dance: float  # For each turn to come, and each VP that the dance gains.


# A newcomer hoards honey and retrieves too soon.
BEGINNER = Weights(1, 1, 1, 1, worker=0.22, ready=2.2, away=0.3, token=4, dance=0.1)
# Fitted to the scores of 1,500 games in which every seat's weights were varied at random.
FITTED = Weights(1.25, 0.72, 1.45, 1.2, worker=0.31, ready=1.2, away=0.8, token=2.3, dance=0.06)


def turns_to_come(board: Board, seat: int) -> float:
    """After the present one."""
    seats = len(board.players)
    if board.closing:
        return float((seat - board.turn - 1) % seats < board.turns_left)
    return 1 + _TURNS_A_SPOT * board.comb.count(None) / seats


class Evaluator:
    def __init__(self, components: Components, board: Board, seat: int, weights: Weights) -> None:
        self._components, self._seat, self._weights = components, seat, weights
        factors = (*[weights.basic] * 3, 1, weights.honey)
        self._prices = [
            prices.PRICES[k] * times for k, times in zip(RESOURCES, factors, strict=True)
        ]
        # Fixed for the whole search, so that ending the game does not seem to cost all one's plans.
        self._turns = turns_to_come(board, seat)
        self._fade = min(1.0, self._turns / 2.5)
        self._known: dict[object, float] = {}  # Most moves leave most of a position as it was.
        self._hives: dict[object, tuple[float, list[tuple[Goal, str]]]] = {}

    def value(self, state: State) -> float:
        player = state.board.players[self._seat]
        if player.faction is None or player.mat is None:
            return self._abilities(state.board, player)
        return sum(self.terms(state))

    def terms(self, state: State) -> tuple[float, ...]:
        """In the order of TERMS."""
        components, board = self._components, state.board
        player = board.players[self._seat]
        stores = player.stock, player.favor, player.tiles, player.faction
        return (
            player.vp,
            self._cached(self._stock, player, *stores),
            self._abilities(board, player),
            self._cached(self._room, player, player.frames, player.tiles, player.mat),
            self._workers(board, player),
            self._cards(board, player, state.secrets.hands[self._seat]),
            sum(self._goal(board, components.seeds[card].goal, card) for card in player.planted),
            self._cached(self._comb, board, board.comb),
            self._cached(self._dances, board, board.dances),
        )

    def _cached(self, term: Callable[[T], float], whole: T, *parts: object) -> float:
        """`parts` are all of the whole that this term reads, and that a move can change."""
        key = (term.__name__, parts)
        if (known := self._known.get(key)) is None:
            known = self._known[key] = term(whole)
        return known

    def _goal(self, board: Board, goal: Goal, source: str) -> float:
        now = counting.goal(self._components, board, self._seat, goal, source)
        return prices.of_goal(goal, now, self._turns * self._weights.growth)

    def _stock(self, player: Player) -> float:
        spots, track = storage.spots_of(self._components, player), self._components.numbers.favor
        kept = storage.kept(player.stock, spots)
        favor = min(player.favor + sum(player.stock) - sum(kept), len(track) - 1)
        useful = sum(
            price * sum(_LESS[:held]) for price, held in zip(self._prices, kept, strict=True)
        )
        return track[favor] + useful * self._fade + _SPOT * min(len(spots), 12) * self._turns

    def _abilities(self, board: Board, player: Player) -> float:
        built = player.faction, player.upgraded, player.tiles, player.frames
        if (known := self._hives.get(built)) is None:
            known = self._hives[built] = self._hive(board, player)
        total, goals = known
        total += 0.5 * len(player.reserve) * self._fade
        return total + sum([self._goal(board, goal, source) for goal, source in goals])

    def _hive(self, board: Board, player: Player) -> tuple[float, list[tuple[Goal, str]]]:
        """What only building can change, and the goals that count anything else."""
        side, turns = counting.side_of(self._components, player), self._turns
        total = prices.each_turn(side) * turns * self._weights.ability
        goals, incomes = [(side.goal, player.faction or "")] if side.goal else [], []
        for _, name in player.tiles:
            tile = self._components.tiles[name]
            if isinstance(tile, Carving):
                goals.append((tile.goal, name))
                continue
            total += tile.vp
            if isinstance(tile, Recruit):
                total += prices.each_turn(tile) * turns * self._weights.ability
            elif isinstance(tile, Farm):
                incomes.append(prices.of_effect(tile.income))
        best = zip(sorted(incomes, reverse=True), (1, 0.9, 0.5, 0.2), strict=False)
        total += _RETRIEVES * turns * sum(income * share for income, share in best)
        fixed = [one for one in goals if not one[0].per or _BUILT.issuperset(one[0].per.things)]
        total += sum(self._goal(board, goal, source) for goal, source in fixed)
        return total, [one for one in goals if one not in fixed]

    def _room(self, player: Player) -> float:
        """The bonuses for a full mat and full frames, by how likely each is to be filled."""
        numbers, built = self._components.numbers, {cell for cell, _ in player.tiles}
        areas = [(hive.mat_cells(self._components, player), numbers.full_mat)]
        areas += [(list(frame), numbers.full_frame) for frame in player.frames]
        gaps = sorted((sum(cell not in built for cell in cells), prize) for cells, prize in areas)
        to_build, needed, total = 0.4 * self._turns, 0, 0.0
        for missing, prize in gaps:
            needed += missing
            in_time = min(1.0, to_build / needed) ** 2 if missing else 1
            total += prize * 0.85**missing * in_time
        return total + _HEX * min(needed, 2, to_build)

    def _workers(self, board: Board, player: Player) -> float:
        away = [*player.landing, *counting.on_board(board, self._seat)]
        strength = sum(player.pool) + sum(away)
        shares = sum((1.4, 1.1, 0.75, 0.45)[: len(player.pool) + len(away)])
        swarm = self._weights.worker * min(self._turns, 14) * shares
        # A worker on the board may be bumped home, which saves the turn that a retrieve takes.
        ready = len(player.pool) + self._weights.away * (len(away) - len(player.landing))
        readiness = self._weights.ready * min(ready, self._turns)
        return swarm + (readiness + _STRENGTH * strength) * self._fade

    def _cards(self, board: Board, player: Player, hand: tuple[str, ...]) -> float:
        seeds = [self._components.seeds[card] for card in hand]
        to_play = [max(1.1, 0.7 * prices.of_effect(seed.benefit)) for seed in seeds]
        total = sum(to_play) * (self._fade if self._turns else 0.3)
        if (
            hand
            and self._turns > 3
            and len(player.planted) < hive.seed_slots(self._components, player)
        ):
            to_plant = (0.45 * self._goal(board, seed.goal, "") for seed in seeds)
            total += max(0, *(plant - play for plant, play in zip(to_plant, to_play, strict=True)))
        return total

    def _dances(self, board: Board) -> float:
        """A good dance pays its teacher again: by using it, and in favor when rivals do."""
        taught = (one for one in board.dances if one.teacher == self._seat)
        gains = (dances.gain(self._components, one) for one in taught)
        return self._weights.dance * self._turns * sum(max(0, gain) for gain in gains)

    def _comb(self, board: Board) -> float:
        paid = sum(sector[self._seat] for sector in scoring.sector_prizes(self._components, board))
        sure = 0.35 + 0.65 * (1 - board.comb.count(None) / len(board.comb))
        return paid * sure + self._weights.token * board.comb.count(self._seat)
