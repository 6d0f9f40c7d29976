"""The figures that goals and sentences name: of a position, and of the components."""

from hivegames.core.game import from_first
from hivegames.core.text.words import count, listed
from hivegames.games.apiary.rules import scoring, turns
from hivegames.games.apiary.rules.components import PLAYERS, Components
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.holdings import counting, hive
from hivegames.games.apiary.rules.state import MOST_WORKERS
from hivegames.games.apiary.text import components as texts


def measure(seat_view: ApiarySeatView) -> dict[str, int]:
    components = seat_view.components
    board = seat_view.view.board
    me, order = board.players[seat_view.seat], from_first(seat_view.seat, len(board.players))
    scores = [scoring.total(components, board, seat) for seat in order]
    prizes = scoring.sector_prizes(components, board)
    built = [name for _, name in me.tiles]
    return {
        "score": scores[0],
        "lead": scores[0] - max(scores[1:]),
        "turns": me.turns,
        "workers": counting.workers(board, seat_view.seat),
        "rival_workers": counting.workers(board, order[1]),
        "carvings": sum(name in components.carvings for name in built),
        "empty_hexes": len(hive.ground(components, me)) - len(built),
        "comb": sum(paid[seat_view.seat] for paid in prizes),
        "rival_comb": sum(paid[order[1]] for paid in prizes),
    }


def _span(numbers: list[int]) -> str:
    return " to ".join(map(str, sorted({min(numbers), max(numbers)})))


def derive(components: Components) -> dict[str, object]:
    numbers, sizes = components.numbers, [components.size(players) for players in PLAYERS]
    paired = [players for players in PLAYERS if components.size(players).advance > 1]
    spots = [sum(len(sector.spots) for sector in components.comb[: size.sectors]) for size in sizes]
    recipes = (
        f"{texts.of_goods(recipe.pay)} for {texts.of_goods(recipe.get)}"
        for recipe in components.recipes.values()
    )
    return {
        "most_workers": MOST_WORKERS,
        "most_firings": turns.MOST_FIRINGS,
        "hatch": f"{numbers.hatch.points} strength and {texts.of_goods(numbers.hatch.cost)}",
        "frame": f"{numbers.frame.points} strength and {texts.of_goods(numbers.frame.cost)}",
        "open_slots": count(numbers.seed_slots, "slot"),
        "most_favor": numbers.favor[-1],
        "recipes": "; ".join(recipes) or "none in this box",
        "two_pairs": f"With {listed(paired, 'or')} players" if paired else "On some boards",
        "comb_spots": _span(spots),
        "carvings": _span([size.carvings for size in sizes]),
        "dances": _span([size.dances for size in sizes]),
        # By id. Only lessons name these, since a pack may have other pieces.
        "cost": {name: texts.of_goods(tile.cost) for name, tile in components.tiles.items()}
        | {name: texts.of_goods(recipe.pay) for name, recipe in components.recipes.items()},
        "does": {name: texts.describe(tile) for name, tile in components.tiles.items()},
    }
