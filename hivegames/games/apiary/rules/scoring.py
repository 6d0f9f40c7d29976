"""The final score, line by line."""

from collections.abc import Sequence

from msgspec.structs import replace

from hivegames.core.game import ScoreLine
from hivegames.core.hexes import Cell
from hivegames.core.refusal import Spot
from hivegames.core.tuples import changed
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import counting, hive, storage
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import Stock
from hivegames.games.apiary.rules.schema.pieces import FACTION_CELLS, Carving
from hivegames.games.apiary.rules.state import Board, Player


def majority(tokens: Sequence[int], prizes: tuple[int, int]) -> list[int]:
    """What a sector pays each seat, given their tokens in it."""
    first, second = [*sorted(set(tokens) - {0}, reverse=True), None, None][:2]
    leaders = sum(held == first for held in tokens)
    if leaders > 1:
        return [sum(prizes) // leaders * (held == first) for held in tokens]
    runners_up = max(1, sum(held == second for held in tokens))
    return [
        prizes[0] * (held == first) + prizes[1] // runners_up * (held == second) for held in tokens
    ]


def sector_prizes(components: Components, board: Board) -> list[list[int]]:
    """By sector, and then by seat."""
    sectors = zip(counting.sector_tokens(components, board), components.comb, strict=False)
    return [majority(tokens, sector.prizes) for tokens, sector in sectors]


def lines(components: Components, board: Board, seat: int) -> list[ScoreLine]:
    player, numbers = board.players[seat], components.numbers

    def line(rule: str, label: str, points: int, cells: Sequence[Cell] = ()) -> ScoreLine:
        return ScoreLine(rule, label, points, tuple(map(Spot, cells)))

    def tiles(kind: str) -> ScoreLine:
        built = [
            (cell, name, tile)
            for cell, name in player.tiles
            if (tile := components.tiles[name]).kind == kind
        ]
        points = sum(
            counting.goal(components, board, seat, tile.goal, name)
            if isinstance(tile, Carving)
            else tile.vp
            for _, name, tile in built
        )
        return line(f"{kind}s", f"{kind.title()}s", points, [cell for cell, _, _ in built])

    covered, mat = {cell for cell, _ in player.tiles}, hive.mat_cells(components, player)
    full_mat = mat if covered.issuperset(mat) else []
    framed = [cell for frame in player.frames if covered.issuperset(frame) for cell in frame]
    aim = counting.side_of(components, player).goal
    seeds = sum(
        counting.goal(components, board, seat, components.seeds[card].goal, card)
        for card in player.planted
    )
    faction = counting.goal(components, board, seat, aim, player.faction or "") if aim else 0
    prizes = sum(paid[seat] for paid in sector_prizes(components, board))
    return [
        line("play", "During play", player.vp),
        line("seeds", "Planted seeds", seeds),
        *map(tiles, ("farm", "recruit", "development", "carving")),
        line("favor", "Favor", numbers.favor[player.favor]),
        line("mat", "Full mat", numbers.full_mat * bool(full_mat), full_mat),
        line("frames", "Full frames", numbers.full_frame * counting.full_frames(player), framed),
        line("faction", "Faction", faction, FACTION_CELLS),
        line("majority", "Hibernation comb", prizes),
    ]


def total(components: Components, board: Board, seat: int) -> int:
    return sum(line.points for line in lines(components, board, seat))


def favor_for(components: Components, player: Player, spare: Stock) -> int:
    """What so much overflow gives, as far as the track goes."""
    return min(sum(spare), len(components.numbers.favor) - 1 - player.favor)


def once_stored(
    components: Components, board: Board, seat: int, spare: Stock | None = None
) -> Board:
    """With what is `spare`, or else the usual overflow, turned into favor."""
    player = board.players[seat]
    spare = spare or storage.usual_overflow(components, player)
    if not any(spare):
        return board
    favor = player.favor + favor_for(components, player, spare)
    player = replace(player, stock=goods.plus(player.stock, spare, -1), favor=favor)
    return replace(board, players=changed(board.players, seat, player))
