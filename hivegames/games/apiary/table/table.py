"""The table for Apiary: the six actions above, the rivals on the right, one's own things below."""

import functools
import random
from collections.abc import Collection, Sequence

from pygame import FRect, Vector2

from hivegames.core.game import Event, ScoreLine
from hivegames.core.hexes import cell_text
from hivegames.core.side import AnySide
from hivegames.games.apiary import events, goods, scoring, tasks, wording
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.state import Board, Player
from hivegames.games.apiary.table import (
    choosing,
    dock,
    drawers,
    explore_panel,
    faces,
    hive_tray,
    hive_view,
    lower_panels,
    market_panels,
    seed_cards,
    sentences,
    showing,
    side_panels,
)
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.desk import Desk
from hivegames.games.apiary.table.handling import Handling
from hivegames.ui import furniture, marks, svg, theme
from hivegames.ui.canvas import Canvas
from hivegames.ui.floaters import Floaters, Where
from hivegames.ui.table import Column, Gesture, Host, Prompt, Sheet, Sitting, Table

_STANDINGS = -1
_SMALL_CHANGE = (
    events.Gained,
    events.Paid,
    events.Returned,
    events.Shed,
    events.Fired,
    events.Drew,
)
_SOUNDS = {
    events.Placed: "drop",
    events.Built: "core",
    events.Framed: "drop",
    events.Flew: "go",
    events.Hibernated: "core",
    events.Retrieved: "lift",
    events.Played: "lift",
    events.Planted: "core",
    events.Closing: "call",
}


class ApiaryTable(Table):
    def __init__(self, sitting: Sitting, host: Host) -> None:
        super().__init__(sitting, host)
        self._art = art = Art(sitting.pack, [seat.colour for seat in sitting.seats])
        self._handling = handling = Handling(sitting, host)
        self._desk = Desk(handling, art)
        self._cards = seed_cards.Cards(handling, art)
        self._floaters = Floaters()
        self._drawer: int | None = None  # The seat whose hive is open, or the standings.
        self._told: Board | None = None

    def subtitle(self) -> str:
        board = self._handling.board
        if board.agenda and isinstance(board.agenda[0], tasks.Draft):
            return "Setting up"
        return "Last turns" if board.closing else f"Round {board.players[board.turn].turns + 1}"

    def prompt(self, canvas: Canvas) -> Prompt:
        return sentences.prompt(self._handling)

    def tell(self, event: Event) -> Prompt | None:
        return sentences.tell(event, self.sitting.seats, self._art.box)

    def sheet(self, side: AnySide) -> Sheet:
        board: Board = side.view.board
        columns = [
            Column(
                scoring.lines(self._art.box, board, seat),
                functools.partial(self._draw_scored, player),
            )
            for seat, player in enumerate(board.players)
        ]
        return Sheet(sentences.ENDINGS[board.ending or ""], columns)

    def _draw_scored(
        self,
        player: Player,
        canvas: Canvas,
        rect: FRect,
        counted: Sequence[ScoreLine],
        lit: ScoreLine | None,
    ) -> None:
        lens = hive_view.HiveLens(self._art, player, rect)
        hive_view.draw(canvas, self._art, player, lens)
        for spot in lit.spots if lit else ():
            if spot.cell:
                marks.outline(
                    canvas, lens.point(spot.cell), lens.radius * 1.04, "#FFFFFF", 9, wash=0.25
                )

    def draw(self, canvas: Canvas) -> None:
        handling, art = self._handling, self._art
        wide, tall = canvas.rect.width / 1280, (canvas.rect.height - 54) / 666

        def at(left: float, top: float, right: float, bottom: float) -> FRect:
            return FRect(
                left * wide, 54 + (top - 54) * tall, (right - left) * wide, (bottom - top) * tall
            )

        canvas.layer("apiary", functools.partial(_backdrop, canvas, at(0, 52, 1280, 497)))
        handling.begin_frame()
        if self._told is not handling.board:
            self._told = handling.board
            story = self.sitting.story()[-60:]
            # The small change of earlier moves would crowd out the moves themselves.
            major = [n for n, event in enumerate(story) if not isinstance(event, _SMALL_CHANGE)]
            since = min([len(story) - 2, *major[-1:]])
            told = (self.tell(e) for n, e in enumerate(story) if n >= since or n in major)
            self._desk.latest = [f"{line.lead} {line.text}" for line in told if line]
        explore_panel.draw(canvas, at(8, 60, 322, 352), handling, art)
        market_panels.draw_carve(canvas, at(328, 60, 660, 214), handling, art)
        market_panels.draw_advance(canvas, at(666, 60, 1036, 352), handling, art)
        lower_panels.draw_grow(canvas, at(8, 358, 276, 492), handling, art)
        lower_panels.draw_research(canvas, at(282, 358, 506, 492), handling, art)
        lower_panels.draw_convert(canvas, at(512, 358, 1036, 492), handling, art)
        side_panels.draw(
            canvas,
            at(1042, 60, 1272, 492),
            handling,
            art,
            self._open,
            lambda: self._open(_STANDINGS),
        )
        seat, task = handling.view.seat, handling.task
        dock.draw(canvas, at(8, 504, 338, 715), handling, art)
        enlarged = self._drawer == seat or isinstance(task, tasks.Attach)
        hive_tray.draw(
            canvas, at(344, 503, 904, 716), handling, art, lambda: self._open(seat), not enlarged
        )
        self._cards.draw(canvas, at(912, 504, 1274, 716))
        self._desk.draw(canvas, at(328, 220, 660, 353))

        # Whatever floats over this full table should leave the player's own things in view.
        canvas.rather_clear += canvas.locate("dock", "overflow", "hive", "desk", "card:*") * 6
        canvas.rather_clear += canvas.locate("market:*", "sky") * 2  # Tiles may yet be sliding in.

        over, close = at(60, 62, 1036, 492), functools.partial(self._open, None)
        if isinstance(task, tasks.Draft):
            choosing.draw_draft(
                canvas, at(5, 57, 1275, 717 if handling.board.laid_out else 495), handling, art
            )
        elif isinstance(task, tasks.Attach):
            drawers.draw_framing(canvas, over, handling, art)
        elif self._drawer == _STANDINGS:
            drawers.draw_standings(canvas, over, handling, art, close)
        elif self._drawer is not None:
            drawers.draw_hive(canvas, over, handling, art, self._drawer, close)
        elif isinstance(task, tasks.KeepCard):
            choosing.draw_keep(canvas, over, handling, art, task.left)

    def draw_above(self, canvas: Canvas) -> None:
        self._floaters.draw(canvas)
        self._handling.draw_in_air(canvas)

    def show(self, event: Event) -> None:
        if sound := _SOUNDS.get(type(event)):
            self.host.sound(sound)
        if not isinstance(event, events.Act):
            return
        handling, art, seat = self._handling, self._art, event.seat
        own, home = seat == handling.view.seat, self._where(f"seat:{seat}")
        match event:
            case events.Gained(goods=gained, source=source):
                ((number, (kind,)),) = goods.lots(gained)
                place = (
                    f"site:{cell_text(handling.board.ship)}"
                    if source in art.box.planets
                    else "desk"
                )
                end = self._where(f"stock:{kind}", f"seat:{seat}") if own else home
                for _ in range(min(number, 5)):
                    self._floaters.send(art.token_painter(kind, 30), self._where(place), end)
            case events.Built(tile=tile, cell=cell) if not (own and handling.by_hand):
                end = self._where(f"hex:{cell_text(cell)}") if own else home
                self._floaters.send(
                    lambda c, p: faces.tile(c, art, tile, p, 31), self._where(f"tile:{tile}"), end
                )
            case events.Bumped(worker=worker):
                start, end = self._where("placed"), self._where(f"seat:{worker.seat}")
                self._floaters.send(
                    lambda c, p: art.worker(c, worker.seat, worker.strength, p, 52), start, end, 200
                )
            case events.Placed(space=space):
                handling.rects["placed"] = handling.rects[f"first:{space}"]
                handling.by_hand &= own
            case events.Drew(cards=cards):
                for _ in range(min(cards, 4)):
                    self._floaters.send(
                        _flying_card, self._where("deck"), self._where("hand") if own else home
                    )
            case events.Fired(source=source):
                self._floaters.add(
                    wording.name_of(art.box, source), self._where("hive") if own else home
                )
            case events.Closing():
                self._floaters.add("Everyone has one more turn", self._where("desk"))

    def gesture(self, move: Move, spots: Collection[str]) -> Gesture | None:
        return showing.gesture(self._handling, move, spots)

    def dismiss(self) -> bool:
        was_open, self._drawer = self._drawer is not None, None
        return was_open

    def _open(self, drawer: int | None) -> None:
        self._drawer = None if drawer == self._drawer else drawer

    def _where(self, *ids: str) -> Where:
        rects = self._handling.rects
        return lambda: Vector2(
            next((rects[id_].center for id_ in (*ids, "desk") if id_ in rects), (0, 0))
        )


def _flying_card(canvas: Canvas, at: Vector2) -> None:
    faces.card_back(canvas, FRect(at - (22, 30), (44, 60)))


def _backdrop(canvas: Canvas, sky: FRect) -> None:
    furniture.wood(canvas)
    canvas.texture("oak", FRect(0, sky.bottom, sky.width, canvas.rect.height - sky.bottom))
    rng, (width, height) = random.Random(3), sky.size
    body = svg.fade("night", "#17132F", "#2A1E52") + svg.rect(
        -width / 2, -height / 2, width, height, 0, svg.fill("url(#night)")
    )
    for _ in range(260):
        x, y = rng.uniform(-width / 2, width / 2), rng.uniform(-height / 2, height / 2)
        body += (
            f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{rng.uniform(0.4, 1.2):.1f}" fill="#FFFFFF"/>'
        )
    canvas.shape(body, sky.center, sky.size)
    canvas.bar(FRect(0, sky.bottom, width, 2), theme.BRASS)
