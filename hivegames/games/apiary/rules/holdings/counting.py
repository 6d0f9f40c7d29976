"""What a seat has, as the effect language counts it."""

from msgspec.structs import replace

from hivegames.core import hexes
from hivegames.core.tuples import changed
from hivegames.games.apiary.rules import tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import hive, storage
from hivegames.games.apiary.rules.schema.goods import RESOURCES
from hivegames.games.apiary.rules.schema.language import TILE_KINDS, Count, Goal, Thing
from hivegames.games.apiary.rules.schema.pieces import FACTION_CELLS, FactionSide
from hivegames.games.apiary.rules.state import Board, Player

_NO_SIDE = FactionSide()
_WITH_WORKERS = (tasks.Recall, tasks.Bumped, tasks.Hibernate)


def side_of(components: Components, player: Player) -> FactionSide:
    if player.faction is None:
        return _NO_SIDE
    faction = components.factions[player.faction]
    return faction.upgraded if player.upgraded else faction.plain


def on_board(board: Board, seat: int) -> list[int]:
    return [worker.strength for space in board.spaces for worker in space if worker.seat == seat]


def workers(board: Board, seat: int) -> int:
    """Those that wait on the agenda, such as a bumped 4, count too."""
    player = board.players[seat]
    found = len(player.pool) + len(player.landing) + len(on_board(board, seat))
    for task in board.agenda:
        if task.seat == seat and isinstance(task, _WITH_WORKERS):
            found += len(task.workers) if isinstance(task, tasks.Recall) else 1
    return found


def hibernations_left(components: Components, board: Board, seat: int) -> int:
    """Each needs an empty spot and one of the seat's tokens."""
    tokens = components.numbers.hibernation_tokens - board.comb.count(seat)
    return min(board.comb.count(None), tokens)


def can_hibernate(components: Components, board: Board, seat: int) -> bool:
    """If not, a 4 that comes home leaves the game for nothing."""
    return hibernations_left(components, board, seat) > 0


def full_frames(player: Player) -> int:
    built = {cell for cell, _ in player.tiles}
    return sum(built.issuperset(frame) for frame in player.frames)


def sector_tokens(components: Components, board: Board) -> list[list[int]]:
    """The hibernation tokens in the comb, by sector and then by seat."""
    sectors = components.comb_spots[len(board.comb) - 1][0] + 1
    tokens = [[0] * len(board.players) for _ in range(sectors)]
    for (sector, _), owner in zip(components.comb_spots, board.comb, strict=False):
        if owner is not None:
            tokens[sector][owner] += 1
    return tokens


def count(components: Components, board: Board, seat: int, what: Count, source: str) -> int:
    """`source` is the id of the thing that is counting, for what is adjacent to it."""
    numbers = [
        held(components, board, seat, thing, source if what.adjacent else None)
        for thing in what.things
    ]
    if what.absent:
        return int(not any(numbers))
    sets = min(numbers) // what.every
    return min(sets, what.most) if what.most else sets


def goal(components: Components, board: Board, seat: int, aim: Goal, source: str) -> int:
    return aim.plus + aim.vp * (count(components, board, seat, aim.per, source) if aim.per else 1)


def if_planted(components: Components, board: Board, seat: int, card: str, in_hand: bool) -> int:
    """What a card would score once planted, which its own goal may count."""
    player = board.players[seat]
    player = replace(player, planted=(*player.planted, card), cards=player.cards - in_hand)
    then = replace(board, players=changed(board.players, seat, player))
    return goal(components, then, seat, components.seeds[card].goal, card)


def held(
    components: Components, board: Board, seat: int, thing: Thing, beside: str | None = None
) -> int:
    player = board.players[seat]
    if thing in TILE_KINDS or thing == "tile":
        return _tiles(components, player, thing, beside)
    if thing in RESOURCES or thing == "resource":
        stored = storage.kept(player.stock, storage.spots_of(components, player))
        return sum(stored) if thing == "resource" else stored[RESOURCES.index(thing)]
    match thing:
        case "frame":
            return len(player.frames)
        case "full-frame":
            return full_frames(player)
        case "worker":
            return workers(board, seat)
        case "planted":
            return len(player.planted)
        case "card":
            return player.cards
        case "explore-token":
            return player.explored
        case "hibernation":
            return board.comb.count(seat)
        case "sector":
            return sum(tokens[seat] > 0 for tokens in sector_tokens(components, board))
        case "spot":
            return len(storage.spots_of(components, player))
    return player.favor


def _tiles(components: Components, player: Player, kind: str, beside: str | None) -> int:
    near = None if beside is None else set(hexes.rim(hive.cells_of(player, beside)))
    tiles = sum(
        kind in ("tile", components.tiles[tile].kind)
        for cell, tile in player.tiles
        if near is None or cell in near
    )
    posing = side_of(components, player).counts_as
    in_reach = near is None or not near.isdisjoint(FACTION_CELLS)
    return tiles + (posing is not None and kind in ("tile", posing) and in_reach)
