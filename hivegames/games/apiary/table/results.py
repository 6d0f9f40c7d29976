"""The final score, with each hive beside its lines, and the sources of each line."""

import functools
from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from pygame import FRect

from hivegames.core.game import ScoreLine
from hivegames.core.hexes import Cell, cell_text
from hivegames.core.refusal import Spot
from hivegames.core.text.words import count, listed
from hivegames.games.apiary.rules import scoring
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import counting, hive
from hivegames.games.apiary.rules.schema.goods import FAVOR, VP
from hivegames.games.apiary.rules.schema.language import Goal
from hivegames.games.apiary.rules.schema.pieces import Carving
from hivegames.games.apiary.rules.state import Board, Player
from hivegames.games.apiary.table import faces, hive_view
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.text.components import goal_as_sum
from hivegames.games.apiary.text.results import ENDINGS, TIE_BREAK
from hivegames.session.log.turn import Gain, Turn, by_source
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.table import Column, Sheet, Source
from hivegames.ui.widgets import marks

_PRIZES = "The most tokens here take {} VP, and the next most {}. Ties share. The seats had {}."


def sheet(art: Art, board: Board) -> Sheet:
    columns = [
        Column(
            scoring.lines(art.components, board, seat),
            functools.partial(_hive, art, seat, player),
            _Sources(art, board, seat).of,
        )
        for seat, player in enumerate(board.players)
    ]
    return Sheet(ENDINGS[board.ending or ""], columns, tie_break=TIE_BREAK, enlarges=True)


class _Sources:
    def __init__(self, art: Art, board: Board, seat: int) -> None:
        self._art, self._components, self._board = art, art.components, board
        self._seat, self._player = seat, board.players[seat]

    def of(self, line: ScoreLine, turns: Sequence[Turn]) -> list[Source]:
        gains = [gain for turn in turns for gain in turn.gains if gain.seat == self._seat]
        components, player = self._components, self._player
        match line.rule:
            case "play":
                return self._in_play([gain for gain in gains if gain.good == VP])
            case "seeds":
                seeds = ((name, components.seeds[name]) for name in player.planted)
                return [self._goal(n, seed.name, seed.goal) for n, seed in seeds]
            case "favor":
                return [self._favor(line, [gain for gain in gains if gain.good == FAVOR])]
            case "mat":
                mat = hive.mat_cells(components, player)
                return [self._ground("Mat", mat, components.numbers.full_mat)] if mat else []
            case "frames":
                full = components.numbers.full_frame
                return [self._ground(f"Frame {n}", f, full) for n, f in enumerate(player.frames, 1)]
            case "faction":
                name, goal = player.faction, counting.side_of(components, player).goal
                if name is None:
                    return []
                label = components.factions[name].name
                return [self._goal(name, label, goal) if goal else self._piece(name, label, 0)]
            case "majority":
                return self._sectors()
        built = ((name, components.tiles[name]) for _, name in player.tiles)
        return [
            self._goal(n, tile.name, tile.goal)
            if isinstance(tile, Carving)
            else self._piece(n, tile.name, tile.vp)
            for n, tile in built
            if f"{tile.kind}s" == line.rule
        ]

    def _goal(self, name: str, label: str, goal: Goal) -> Source:
        """With its sum, as in "Arch: 14 + 3 VP × 2 farms"."""
        components, board, seat = self._components, self._board, self._seat
        if goal.per:
            times = counting.count(components, board, seat, goal.per, name)
            label = f"{label}: {goal_as_sum(goal, times)}"
        return self._piece(name, label, counting.goal(components, board, seat, goal, name))

    def _in_play(self, gains: Sequence[Gain]) -> list[Source]:
        sums, pieces = by_source(gains), {gain.source: gain.piece for gain in gains}
        sources = [self._piece(pieces[label], label, points) for label, points in sums]
        if start := self._player.vp - sum(points for _, points in sums):
            tip = Tip(
                "At the start",
                "A seat begins with 1 VP for each that plays before it, and any head start.",
            )
            sources.append(_source("At the start", start, tip=tip))
        return sources

    def _favor(self, line: ScoreLine, gains: Sequence[Gain]) -> Source:
        label = f"{self._player.favor} favor, as its track pays"
        given = listed(f"{n} from {source}" for source, n in by_source(gains) if n > 0)
        words = f"The track pays {line.points} VP for it." + f" Gained: {given}." * bool(given)
        return _source(label, line.points, tip=Tip(label, words))

    def _ground(self, name: str, cells: Sequence[Cell], points: int) -> Source:
        covered = len(dict(self._player.tiles).keys() & set(cells))
        label = f"{name}: {covered} of {len(cells)}"
        tip = Tip(name, f"It scores {points} VP if every hex of it is covered.")
        return _source(label, points * (covered == len(cells)), cells, tip)

    def _sectors(self) -> list[Source]:
        components, board, seat = self._components, self._board, self._seat
        held = counting.sector_tokens(components, board)
        prizes = scoring.sector_prizes(components, board)
        sources = []
        for sector, tokens, paid in zip(components.comb, held, prizes, strict=False):
            if tokens[seat]:
                how = _PRIZES.format(*sector.prizes, listed(sorted(tokens, reverse=True)))
                most = max(tokens)
                rank = "the most" if tokens[seat] == most else f"behind {most}"
                label = f"{sector.name}: {count(tokens[seat], 'token')}, {rank}"
                sources.append(_source(label, paid[seat], tip=Tip(f"{sector.name} sector", how)))
        return sources

    def _piece(self, name: str, label: str, points: int) -> Source:
        art, player, tip = self._art, self._player, None
        if name in art.components.tiles:
            tip = faces.tile_tip(art, name)
        elif name in art.components.seeds:
            tip = faces.card_tip(art, name)
        elif name == player.faction:
            tip = faces.faction_tip(art, player)
        elif site := next((site for site in self._board.sites if site.planet == name), None):
            tip = faces.planet_tip(art, name, site.placed)
        return _source(label, points, hive.cells_of(player, name), tip)


def _source(label: str, points: int, cells: Iterable[Cell] = (), tip: Tip | None = None) -> Source:
    return Source(ScoreLine("", label, points, tuple(map(Spot, cells))), tip)


def _scores_frames(components: Components, player: Player) -> bool:
    carved = (components.carvings.get(name) for _, name in player.tiles)
    goals = [one.goal for one in (*carved, *map(components.seeds.get, player.planted)) if one]
    goals += filter(None, [counting.side_of(components, player).goal])
    return any(goal.per and "frame" in goal.per.things for goal in goals)


def _hive(
    art: Art,
    seat: int,
    player: Player,
    canvas: Canvas,
    rect: FRect,
    counted: Sequence[ScoreLine],
    lit: ScoreLine | None,
) -> None:
    room, least = rect.inflate(-6, -6), canvas.smallest_text * 2.4
    lens = hive_view.HiveLens(art, player, room)
    if lens.radius < least and not _scores_frames(art.components, player):
        built = dict(player.tiles).keys()  # Without the empty frames, the tiles are larger.
        player = replace(player, frames=tuple(one for one in player.frames if built & set(one)))
        lens = hive_view.HiveLens(art, player, room)
    crowded = lens.radius < least  # The lines below name each tile.
    hive_view.draw(canvas, art, player, lens, kinds_only=crowded)
    hive_view.draw_stores(canvas, art, player, lens, None)
    for cell in lens.cells:
        name, tip = f"piece:{seat}:{cell_text(cell)}", hive_view.tip_of(art, player, cell)
        canvas.offer(Hotspot(name, lens.rect(cell), tip=tip, hexagonal=True))
    # The rest is dimmed, since a rim round a tile would cut through its star.
    if meant := {spot.cell for spot in (lit.spots if lit else ()) if spot.cell}:
        for cell in (cell for cell in lens.cells if cell not in meant):
            marks.outline(canvas, lens.point(cell), lens.radius * 1.05, theme.INK, 0, wash=0.45)
