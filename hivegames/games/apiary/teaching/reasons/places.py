"""Reasons for moves among the planets and in the hive."""

from hivegames.core.hexes import Cell
from hivegames.core.text.words import listed, signed
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.decisions import exploring
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods, language
from hivegames.games.apiary.rules.schema.pieces import Development, Farm, Recruit
from hivegames.games.apiary.teaching.reasons.clauses import Clauses, aside, to_do
from hivegames.games.apiary.teaching.reasons.outcome import Outcome
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text.components import name_of


def of_exploring(outcome: Outcome, move: Move) -> Clauses:
    components, board = outcome.components, outcome.board
    if isinstance(move, moves.Fly):
        site = next(site for site in board.sites if site.at == move.site)
        if site.token is not None:
            token = to_do(components.explore_tokens[site.token])
            return ["Discovers a planet", f", and its token lets you {token}"]
    elif isinstance(move, moves.Put | moves.Harvest | moves.Bonus):
        site = exploring.under_ship(board)
    else:
        return []
    planet = components.planets[site.planet or ""]
    shown = [*planet.printed, *site.placed]
    shown += [move.resource] if isinstance(move, moves.Put) else []
    haul = texts.of_stock(goods.stock_of(shown))
    match move:
        case moves.Put(kind):
            return [f"Puts {kind} on {planet.name}, which then gives you {haul}"]
        case moves.Harvest():
            return [f"Takes {haul} from {planet.name}"]
        case moves.Bonus() if planet.bonus:
            return [f"Uses your 4 on {planet.name}, to {to_do(planet.bonus)}"]
    parts = [haul] * bool(shown)
    parts += ["a basic resource of your choice"] * (len(site.placed) < planet.slots)
    four = isinstance(outcome.task, tasks.Explore) and outcome.task.four
    return [
        f"Flies to {planet.name}, for {', plus '.join(parts)}",
        f"; your 4 may also {to_do(planet.bonus)}" if four and planet.bonus else "",
    ]


def of_hive(outcome: Outcome, move: Move) -> Clauses:
    components, me = outcome.components, outcome.me
    match move:
        case moves.Build(name, cell):
            return _of_building(outcome, name, cell)
        case moves.Expand() | moves.Frame():
            verb = "Buys a frame" if isinstance(move, moves.Expand) else "Lays the frame"
            return [
                f"{verb}, for 4 more hexes that score {components.numbers.full_frame} VP when full",
                ", and opens a seed slot" * (len(me.frames) < components.numbers.frame_slots),
            ]
        case moves.Upgrade():
            faction = components.factions[me.faction or ""]
            return [f"Upgrades {faction.name}", aside(texts.of_ability(faction.upgraded))]
        case moves.Repeat(name):
            return [
                f"Repeats {name_of(components, name)}",
                f", to {to_do(components.developments[name].benefit)}",
            ]
        case moves.Redeal(row):
            gone = [
                name_of(components, n) for n in outcome.board.market[language.ROWS.index(row)] if n
            ]
            return [f"Deals new {row}s", f" in place of {listed(gone)}" * bool(gone)]
    return []


def _of_building(outcome: Outcome, name: str, cell: Cell) -> Clauses:
    components, me = outcome.components, outcome.me
    tile, tiles = components.tiles[name], (*me.tiles, (cell, name))
    points, covered = outcome.scores(tiles=tiles), dict(tiles)
    areas = [("your mat", hive.mat_cells(components, me)), *(("a frame", f) for f in me.frames)]
    filled = [area for area, cells in areas if cell in cells and set(cells) <= set(covered)]
    under = next(
        (one.benefit for one in components.mats[me.mat or ""].hexes if one.at == cell), None
    )
    match tile:
        case Farm():
            does = f" (it stores {len(tile.spots)} more; income: {to_do(tile.income)})"
        case Recruit():
            does = aside(texts.of_ability(tile))
        case Development():
            does = f" (at once, {to_do(tile.benefit)})"
        case _:
            does = ""
    return [
        f"Builds {tile.name}{''.join(f' and fills {a}' for a in filled)}: {signed(points)} VP",
        does,
        f", on a hex that lets you {to_do(under)}" if under else "",
    ]
