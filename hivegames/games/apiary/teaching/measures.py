"""The figures that goals and sentences name: of a position, and of the components."""

from hivegames.core.game import from_first
from hivegames.core.side import AnySide
from hivegames.core.words import count, listed
from hivegames.games.apiary import counting, effects, goods, hive, scoring, wording
from hivegames.games.apiary.components import PLAYERS, Components
from hivegames.games.apiary.state import MOST_WORKERS, Board


def measure(side: AnySide) -> dict[str, int]:
    box: Components = side.game.components
    board: Board = side.view.board
    me, order = board.players[side.seat], from_first(side.seat, len(board.players))
    scores = [scoring.total(box, board, seat) for seat in order]
    prizes = scoring.sector_prizes(box, board)
    built = [name for _, name in me.tiles]
    return {
        "score": scores[0],
        "lead": scores[0] - max(scores[1:]),
        "turns": me.turns,
        "workers": counting.workers(board, side.seat),
        "rival_workers": counting.workers(board, order[1]),
        "carvings": sum(name in box.carvings for name in built),
        "empty_hexes": len(hive.ground(box, me)) - len(built),
        "comb": sum(paid[side.seat] for paid in prizes),
        "rival_comb": sum(paid[order[1]] for paid in prizes),
    }


def _span(numbers: list[int]) -> str:
    return " to ".join(map(str, sorted({min(numbers), max(numbers)})))


def derive(box: Components) -> dict[str, object]:
    numbers, sizes = box.numbers, [box.size(players) for players in PLAYERS]
    paired = [players for players in PLAYERS if box.size(players).advance > 1]
    spots = [sum(len(sector.spots) for sector in box.comb[: size.sectors]) for size in sizes]
    recipes = (
        f"{goods.in_words(recipe.pay)} for {goods.in_words(recipe.get)}"
        for recipe in box.recipes.values()
    )
    return {
        "most_workers": MOST_WORKERS,
        "most_firings": effects.MOST_FIRINGS,
        "hatch": f"{numbers.hatch.points} strength and {goods.in_words(numbers.hatch.cost)}",
        "frame": f"{numbers.frame.points} strength and {goods.in_words(numbers.frame.cost)}",
        "open_slots": count(numbers.seed_slots, "slot"),
        "most_favor": numbers.favor[-1],
        "recipes": "; ".join(recipes) or "none in this box",
        "two_pairs": f"With {listed(paired, 'or')} players" if paired else "On some boards",
        "comb_spots": _span(spots),
        "carvings": _span([size.carvings for size in sizes]),
        "dances": _span([size.dances for size in sizes]),
        # By id. Only lessons name these, since a pack may have other pieces.
        "cost": {name: goods.in_words(tile.cost) for name, tile in box.tiles.items()}
        | {name: goods.in_words(recipe.pay) for name, recipe in box.recipes.items()},
        "does": {name: wording.describe(tile) for name, tile in box.tiles.items()},
    }
