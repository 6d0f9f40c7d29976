"""Sets out a position as a lesson or a picture writes it, unless play could not reach it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from hivegames.core.game import Game
from hivegames.core.hexes import Cell
from hivegames.core.positions import read_position
from hivegames.games.apiary.rules import scoring, tasks, turns
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions import placing
from hivegames.games.apiary.rules.holdings import counting, hive
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.language import ROWS, TILE_KINDS, Resource, Strength
from hivegames.games.apiary.rules.state import (
    COMB_FULL,
    LAST_TOKEN,
    MOST_WORKERS,
    SPACES,
    STRONGEST,
    Ids,
    Player,
    Site,
    Space,
    State,
    Teaching,
    View,
    Worker,
)
from hivegames.games.apiary.rules.transaction import Transaction

Who = Literal["you", "rival", "third"]
SEATS: tuple[Who, ...] = get_args(Who)
Natural = Annotated[int, Meta(ge=0)]


class _Written(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Holding(_Written, frozen=True):
    """One seat's things."""

    faction: str | None = None  # By default one whose plain side changes nothing in play.
    mat: str | None = None
    vp: Natural | None = None  # By default the seat's starting score.
    favor: Natural = 0
    stock: tuple[Resource, ...] = ()
    pool: tuple[Strength, ...] = (1, 2)
    landing: tuple[Strength, ...] = ()
    frames: tuple[tuple[Cell, int], ...] = ()  # Each by its corner and its turn.
    # Built in this order, each on the first open hex. A kind, such as `farm`, stands for any.
    tiles: Ids = ()
    hand: Ids = ()  # Here and in `planted`, `seed` stands for any card.
    planted: Ids = ()


class Discovery(_Written, frozen=True):
    """A planet that has been discovered."""

    at: Cell
    planet: str
    placed: tuple[Literal["fiber", "pollen", "water"], ...] = ()
    by: Who = "rival"


class DanceOnOffer(_Written, frozen=True):
    dance: str
    by: Who | None = None
    tokens: Ids = ()


class Position(Holding, frozen=True):
    """The learner's own things, and then the rest. It is the learner's turn."""

    rival: Holding = Holding()
    third: Holding = Holding()
    round: Annotated[int, Meta(ge=1)] = 1
    acted: bool = False
    spaces: dict[Space, tuple[tuple[Who, Strength], ...]] = {}  # The newest worker first.
    market: Ids = ()  # Tiles at the left of their rows, or among the carvings.
    deck: Ids = ()  # The cards on top.
    planets: tuple[Discovery, ...] = ()
    next_planet: str | None = None
    ship: Cell = (0, 0)
    dances: tuple[DanceOnOffer, ...] = ()
    # Each sector's tokens, from its first spot. If they set off the end, this is the last turn.
    comb: tuple[tuple[Who | None, ...], ...] = ()
    full_comb: bool = False  # Every spot is taken, by turns, but for those numbered in `gaps`.
    gaps: tuple[int, ...] = ()
    behind: int | None = None  # Sets the scores so that the learner trails the rival by this.


def set_position(
    game: Game[Components, State, Move, View], dealt: State, position: Mapping[str, Any]
) -> State:
    written = read_position(position, Position)
    return _Builder(Transaction.on_copy(game.components, dealt), written).build()


def _require(holds: object, complaint: str) -> None:
    if not holds:
        raise ValueError(complaint)


class _Supply:
    """The pieces that are not yet in use. Those that the position names are kept for it."""

    def __init__(self, components: Components, named: Iterable[str | None]) -> None:
        self._kinds: dict[str, Iterable[str]] = {
            "faction": sorted(components.factions, key=lambda name: _has_ability(components, name)),
            "mat": components.mats,
            "seed": components.seeds,
            "planet": components.planets,
            "dance": components.dances,
            **{kind: components.of_kind(kind) for kind in TILE_KINDS},
        }
        self._gone = Counter(name for name in named if name and name not in self._kinds)
        for name, times in self._gone.items():
            _require(times == 1, f"{name!r} is in two places")

    def left(self, kind: str) -> Ids:
        return tuple(name for name in self._kinds[kind] if name not in self._gone)

    def take(self, name: str | None, *kinds: str) -> str:
        """The piece of that name, or any of the kind that is named in its place."""
        name = name or kinds[0]
        if name in kinds:
            _require(self.left(name), f"no {name} is left")
            name = self.left(name)[0]
            self._gone[name] += 1
        known = any(name in self._kinds[kind] for kind in kinds)
        _require(known, f"these components have no {' or '.join(kinds)} {name!r}")
        return name


def _has_ability(components: Components, name: str) -> bool:
    faction = components.factions[name]
    return bool(faction.plain.trigger or faction.plain.modifier or faction.reserve)


class _Builder:
    def __init__(self, tx: Transaction, position: Position) -> None:
        self._tx, self._position = tx, position
        self._components, self._board = tx.components, tx.board
        seats = len(tx.players)
        self._holdings = (position, position.rival, position.third, Holding(), Holding())[:seats]
        named = [*position.market, *position.deck, position.next_planet]
        named += [one.planet for one in position.planets] + [one.dance for one in position.dances]
        for held in self._holdings:
            named += [held.faction, held.mat, *held.tiles, *held.hand, *held.planted]
        self._supply = _Supply(tx.components, named)

    def build(self) -> State:
        board, position = self._board, self._position
        board.agenda, board.laid_out = (tasks.Turn(0, position.acted),), ()
        for seat, held in enumerate(self._holdings):
            self._seat_player(seat, held)
        self._place_workers()
        self._lay_market()
        self._lay_planets()
        self._lay_dances()
        self._fill_comb()
        if position.behind is not None:
            mine, theirs = (scoring.total(self._components, board, seat) for seat in (0, 1))
            short = mine + position.behind - theirs
            board.players[short > 0].vp += abs(short)
        turns.settle(self._tx)
        return self._tx.state

    def _seat(self, who: Who) -> int:
        _require(SEATS.index(who) < len(self._holdings), f"no {who} is at this table")
        return SEATS.index(who)

    def _seat_player(self, seat: int, held: Holding) -> None:
        components, take, player = self._components, self._supply.take, self._tx.players[seat]
        player.offered, player.turns = (), self._position.round - 1
        player.faction, player.mat = take(held.faction, "faction"), take(held.mat, "mat")
        player.vp = player.vp if held.vp is None else held.vp
        _require(held.favor < len(components.numbers.favor), "that favor is off the track")
        player.favor, player.stock = held.favor, goods.stock_of(held.stock)
        player.pool, player.landing = tuple(sorted(held.pool)), tuple(sorted(held.landing))
        self._build_hive(player, held)
        player.planted = tuple(take(card, "seed") for card in held.planted)
        _require(
            len(player.planted) <= hive.seed_slots(components, player), "too many cards are planted"
        )
        self._tx.to_hand(seat, [take(card, "seed") for card in held.hand])
        if reserve := components.factions[player.faction].reserve:
            player.reserve = tuple(take(None, reserve.kind) for _ in range(reserve.tiles))

    def _build_hive(self, player: Player, held: Holding) -> None:
        for place in held.frames:
            fits = place in hive.frame_places(hive.ground(self._components, player))
            _require(fits, f"no frame can lie at {place}")
            player.frames += (hive.frame_cells(*place),)
        for name in held.tiles:
            cells = hive.open_cells(self._components, player)
            _require(cells, f"the hive has no room for {name!r}")
            player.tiles += ((cells[0], self._supply.take(name, *TILE_KINDS)),)

    def _place_workers(self) -> None:
        board, written = self._board, self._position.spaces
        for space, standing in written.items():
            _require(space in placing.spaces(self._tx), f"this board has no {space}")
            _require(len(standing) <= placing.room(space), f"too many workers are on {space}")
        _require(all(s == STRONGEST for _, s in written.get("carve", ())), "only a 4 can carve")
        board.spaces = tuple(
            tuple(Worker(self._seat(who), strength) for who, strength in written.get(space, ()))
            for space in SPACES
        )
        most = max(counting.workers(board, seat) for seat in range(len(board.players)))
        _require(most <= MOST_WORKERS, f"a seat has {most} workers")

    def _lay_market(self) -> None:
        components, board, supply = self._components, self._board, self._supply
        shown = [supply.take(name, *TILE_KINDS) for name in self._position.market]

        def row(kind: str, length: int) -> tuple[str | None, ...]:
            named = [name for name in shown if components.tiles[name].kind == kind]
            _require(len(named) <= length, f"too many {kind}s are on offer")
            named += [supply.take(None, kind) for _ in supply.left(kind)[: length - len(named)]]
            return (*named, *[None] * (length - len(named)))

        board.market = tuple(row(kind, len(components.numbers.columns)) for kind in ROWS)
        sold = sum(
            name in components.carvings for player in board.players for _, name in player.tiles
        )
        board.carvings = (*row("carving", len(board.carvings) - sold), *[None] * sold)
        top = tuple(supply.take(card, "seed") for card in self._position.deck)
        self._tx.secrets.deck = top + supply.left("seed")
        self._tx.secrets.stacks = tuple(map(supply.left, ROWS))

    def _lay_planets(self) -> None:
        """Tokens that ask no question come first, so that a lesson may let the ship go anywhere."""
        components, board, position = self._components, self._board, self._position

        def asks(token: int) -> bool:
            effect = components.explore_tokens[token]
            return not isinstance(effect, str) or any(lot.kinds[1:] for lot in goods.lots(effect))

        tokens = sorted(range(len(components.explore_tokens)), key=asks)
        sites = {site.at: Site(site.at, n) for site, n in zip(board.sites, tokens, strict=False)}
        for one in position.planets:
            name = self._supply.take(one.planet, "planet")
            _require(one.at in sites and not sites[one.at].planet, f"{one.at} is no free spot")
            _require(
                len(one.placed) <= components.planets[name].slots, f"{name!r} has too few slots"
            )
            sites[one.at] = Site(one.at, None, name, one.placed)
            board.players[self._seat(one.by)].explored += 1
        stops = [one.at for one in position.planets] or [board.ship]
        _require(position.ship in stops, "the ship is on a planet, once one has been found")
        board.sites, board.ship = tuple(sites.values()), position.ship
        top = self._supply.take(position.next_planet, "planet")
        self._tx.secrets.planets = (top, *self._supply.left("planet"))

    def _lay_dances(self) -> None:
        components, board, written = self._components, self._board, self._position.dances
        _require(len(written) <= len(board.dances), "too many dances are on offer")
        tokens, teachers = [t for one in written for t in one.tokens], [one.by for one in written]
        _require(
            len(set(tokens) & set(components.dance_tokens)) == len(tokens), "no such token is left"
        )
        _require(all(teachers.count(who) < 2 for who in SEATS), "a seat teaches only once")
        dances = []
        for one in written:
            name = self._supply.take(one.dance, "dance")
            blanks = len(components.dances[name].blanks) if one.by else 0
            _require(len(one.tokens) == blanks, f"{name!r} takes {blanks} tokens")
            dances.append(Teaching(name, self._seat(one.by) if one.by else None, one.tokens))
        board.dances = (*dances, *map(Teaching, self._supply.left("dance")))[: len(board.dances)]

    def _fill_comb(self) -> None:
        components, board, position = self._components, self._board, self._position
        seats, spots = len(board.players), len(board.comb)
        owners: list[int | None] = []
        if position.full_comb:
            owners += [None if n + 1 in position.gaps else n % seats for n in range(spots)]
        for sector, tokens in zip(components.comb, position.comb, strict=False):
            _require(len(tokens) <= len(sector.spots), f"{sector.name} has too few spots")
            owners += [self._seat(who) if who else None for who in tokens]
            owners += [None] * (len(sector.spots) - len(tokens))
        _require(len(owners) <= spots, "the comb has too few spots")
        board.comb = (*owners, *[None] * (spots - len(owners)))
        spare = components.numbers.hibernation_tokens - max(map(board.comb.count, range(seats)))
        _require(spare >= 0, "a seat has too few hibernation tokens")
        board.closing = COMB_FULL if None not in board.comb else None if spare else LAST_TOKEN
