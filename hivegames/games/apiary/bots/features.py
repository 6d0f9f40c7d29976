"""What the network is told of a seat, once the mover has acted. Points are in tenths."""

import functools
from typing import get_args

from msgspec.structs import astuple

from hivegames.games.apiary.bots import prices
from hivegames.games.apiary.bots.evaluate import FITTED, TERMS, Evaluator, turns_to_come
from hivegames.games.apiary.rules import scoring
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import counting, hive, storage
from hivegames.games.apiary.rules.holdings.abilities import abilities_of, ways_to_pay
from hivegames.games.apiary.rules.schema.goods import BASICS, RESOURCES, Stock
from hivegames.games.apiary.rules.schema.language import ROWS, Modifier, Moment, Thing
from hivegames.games.apiary.rules.schema.pieces import (
    Carving,
    Development,
    FactionSide,
    Farm,
    Recruit,
)
from hivegames.games.apiary.rules.state import SPACES, STRONGEST, Board, Ids, Player, State

_STRENGTHS = range(1, STRONGEST + 1)
_PAIRED = [SPACES.index(space) for space in ("explore", "advance", "advance-2")]
_OF_STORES = (
    *RESOURCES,
    "kinds of basic resource",
    "free storage",
    "storage for wax or honey",
    "favor",
    "best tile in the first column",
    "best tile in the market",
    "tiles that it can pay for",
    "best tile in reserve",
    "best carving that it can pay for",
    "best carving",
)
_OF_HIVE = (
    *(f"{kind}s built" for kind in (*ROWS, "carving")),
    "points on its tiles",
    "points a turn from abilities",
    "best income",
    "second income",
    "third income",
    "open hexes, up to 3",
    "frames",
    "upgraded",
)
_OF_WORKERS = (
    *(f"{strength}s in the pool" for strength in _STRENGTHS),
    *(f"{strength}s on the board" for strength in _STRENGTHS),
    "landed",
    "strength that has landed",
    "pool is empty",
    "workers next to be bumped",
    "4s next to be bumped",
    "fewer than 2 workers",
    "fewer than 3 workers",
)
_OF_TIME = (
    "turns to come",
    "few turns to come",
    "no turn to come",
    "closing",
    "turns before its own",
    "seats",
    "strength of all workers",
    "cards in hand",
    "free seed slots",
    "planted",
    "explore tokens",
    "hibernation tokens",
    "points from the comb",
    "carving within reach",
)
# Each is multiplied by the turns to come, and so corrects the set price of one kind of effect.
_LASTING = (
    *(f"abilities on {moment}" for moment in get_args(Moment)),
    *(f"changes to {kind.__struct_config__.tag}" for kind in get_args(Modifier)),
    # Goals that count one resource are too rare to learn a weight for. Their price stands for them.
    *(f"goals for each {thing}" for thing in get_args(Thing) if thing not in RESOURCES),
)
GUESSES = {
    **{f"price of its {term}": 0.1 for term in TERMS},
    **dict.fromkeys((*_OF_STORES, *_OF_HIVE, *_OF_WORKERS, *_OF_TIME, *_LASTING), 0.0),
}
_CARVING = _OF_STORES.index("best carving that it can pay for")


class Describer:
    """It keeps what it works out, since most moves leave most of a position as it was."""

    def __init__(self, components: Components) -> None:
        self._components = components
        self._evaluators: dict[tuple[int, float], Evaluator] = {}
        self._known: dict[object, tuple[int, ...]] = {}
        self._tile = functools.cache(self._worth_of_tile)

    def describe(self, state: State, seat: int) -> list[int]:
        board, known = state.board, self._known
        player, seats, turns = board.players[seat], len(board.players), turns_to_come(board, seat)
        if (evaluator := self._evaluators.get((seat, turns))) is None:
            evaluator = Evaluator(self._components, board, seat, FITTED)
            self._evaluators[seat, turns] = evaluator
        away = counting.on_board(board, seat)
        position = (
            seat,
            turns,
            astuple(player),
            state.secrets.hands[seat],
            board.comb,
            board.dances,
            *away,
        )
        if (terms := known.get(position)) is None:
            terms = known[position] = tuple([round(10 * term) for term in evaluator.terms(state)])
        built = player.faction, player.upgraded, player.tiles, player.mat, player.frames
        if (of_hive := known.get(built)) is None:
            of_hive = known[built] = self._of_hive(player)
        held = (
            built,
            player.stock,
            player.favor,
            player.reserve,
            board.market,
            board.carvings,
            turns,
        )
        if (stores := known.get(held)) is None:
            stores = known[held] = self._of_stores(board, seat, turns)
        if (prizes := known.get(board.comb)) is None:
            sectors = scoring.sector_prizes(self._components, board)
            prizes = known[board.comb] = tuple(map(sum, zip(*sectors, strict=True)))
        swarm = seat, board.spaces, player.pool, player.landing
        if (workers := known.get(swarm)) is None:
            workers = known[swarm] = _of_workers(board, seat)
        if (lasting := known.get((built, player.planted, turns))) is None:
            lasting = known[built, player.planted, turns] = self._lasting(player, turns)
        strength = sum([sum(one.pool) + sum(one.landing) for one in board.players])
        strength += sum([worker.strength for space in board.spaces for worker in space])
        slots = hive.seed_slots(self._components, player) - len(player.planted)
        return [
            *(*terms, *stores, *of_hive, *workers),
            *(round(4 * turns), round(4 * min(turns, 5)), not turns, bool(board.closing)),
            *((seat - board.turn - 1) % seats, seats, strength, player.cards, slots),
            *(len(player.planted), player.explored, board.comb.count(seat), prizes[seat]),
            stores[_CARVING] * (STRONGEST in player.pool and turns > 0),
            *lasting,
        ]

    def _lasting(self, player: Player, turns: float) -> tuple[int, ...]:
        components, found = self._components, dict.fromkeys(_LASTING, 0.0)
        tiles = [components.tiles[name] for _, name in player.tiles]
        side = counting.side_of(components, player)
        recruits: list[Recruit | FactionSide] = [t for t in tiles if isinstance(t, Recruit)]
        for able in (side, *recruits):
            if able.trigger:
                found[f"abilities on {able.trigger.when}"] += prices.of_trigger(able.trigger)
            if able.modifier:
                kind = able.modifier.__struct_config__.tag
                found[f"changes to {kind}"] += prices.of_modifier(able.modifier)
        goals = [side.goal, *(tile.goal for tile in tiles if isinstance(tile, Carving))]
        for goal in (*goals, *(components.seeds[card].goal for card in player.planted)):
            if goal and (per := goal.per) and not per.absent:
                for thing in (thing for thing in per.things if thing not in RESOURCES):
                    found[f"goals for each {thing}"] += goal.vp / per.every / len(per.things) / 5
        return tuple([round(10 * turns * each_turn) for each_turn in found.values()])

    def _of_hive(self, player: Player) -> tuple[int, ...]:
        components = self._components
        tiles = [components.tiles[name] for _, name in player.tiles]
        kinds = [tile.kind for tile in tiles]
        able = [counting.side_of(components, player), *(t for t in tiles if isinstance(t, Recruit))]
        incomes = sorted(prices.of_effect(t.income) for t in tiles if isinstance(t, Farm))
        return (
            *map(kinds.count, (*ROWS, "carving")),
            sum(tile.vp for tile in tiles if not isinstance(tile, Carving)),
            round(10 * sum(map(prices.each_turn, able))),
            *[round(10 * income) for income in [*incomes[::-1], 0, 0, 0][:3]],
            min(3, _open_hexes(components, player)),
            len(player.frames),
            player.upgraded,
        )

    def _of_stores(self, board: Board, seat: int, turns: float) -> tuple[int, ...]:
        components, player = self._components, board.players[seat]
        spots = storage.spots_of(components, player)
        kept = storage.kept(player.stock, spots)
        favor = min(player.favor + sum(player.stock) - sum(kept), len(components.numbers.favor) - 1)
        room = bool(turns and _open_hexes(components, player))

        def worths(names: Ids | list[str | None], stock: Stock | None = kept) -> list[int]:
            on_prices = abilities_of(
                components, player.faction, player.upgraded, player.tiles
            ).on_prices
            return [
                self._carving(board, seat, name, tile)
                if isinstance(tile, Carving)
                else self._tile(name, turns)
                for name in filter(None, names if room else ())
                for tile in [components.tiles[name]]
                if stock is None or ways_to_pay(stock, tile.cost, tile.kind, 0, on_prices)
            ]

        market, carvings = worths([name for row in board.market for name in row]), [*board.carvings]
        firsts = worths([row[0] for row in board.market])
        return (
            *kept,
            sum(map(bool, kept[: len(BASICS)])),
            min(4, len(spots) - sum(kept)),
            min(4, sum(not set(kinds) <= set(BASICS) for kinds in spots)),
            favor,
            max([0, *firsts]),
            max([0, *market]),
            min(4, len(market)),
            max([0, *worths(player.reserve)]),
            max([0, *worths(carvings)]),
            max([0, *worths(carvings, None)]),
        )

    def _carving(self, board: Board, seat: int, name: str, tile: Carving) -> int:
        now = counting.goal(self._components, board, seat, tile.goal, name)
        return round(10 * (now - prices.of_effect(tile.cost) / 2))

    def _worth_of_tile(self, name: str, turns: float) -> int:
        """Less its cost."""
        tile = self._components.tiles[name]
        assert not isinstance(tile, Carving)
        if isinstance(tile, Development):
            gain = prices.of_effect(tile.benefit)
        elif isinstance(tile, Recruit):
            gain = FITTED.ability * turns * prices.each_turn(tile)
        else:
            gain = turns * (0.1 * prices.of_effect(tile.income) + 0.045 * len(tile.spots))
        return round(10 * (tile.vp + gain - prices.of_effect(tile.cost) * min(1, turns / 4)))


def _open_hexes(components: Components, player: Player) -> int:
    return len(hive.ground(components, player)) - len(player.tiles)


def _of_workers(board: Board, seat: int) -> tuple[int, ...]:
    player, out = board.players[seat], counting.on_board(board, seat)
    full = (space for at, space in enumerate(board.spaces) if len(space) > (at in _PAIRED))
    exposed = [space[-1].strength for space in full if space[-1].seat == seat]
    workers = len(player.pool) + len(player.landing) + len(out)
    return (
        *map(player.pool.count, _STRENGTHS),
        *map(out.count, _STRENGTHS),
        *(len(player.landing), sum(player.landing), not player.pool),
        *(len(exposed), exposed.count(STRONGEST), workers < 2, workers < 3),
    )
