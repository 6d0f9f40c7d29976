"""One's own hive, beside the resources that it holds. It grows while a tile is in hand."""

from collections.abc import Callable

from pygame import FRect, Vector2

from hivegames.core.text.sentence import Sentence
from hivegames.games.apiary.rules import tasks
from hivegames.games.apiary.rules.schema.goods import RESOURCES
from hivegames.games.apiary.table import faces, hive_view, keys
from hivegames.games.apiary.table.art import HEADING, Art
from hivegames.games.apiary.table.board import areas
from hivegames.games.apiary.table.hive_view import HiveLens
from hivegames.games.apiary.table.layout import GAP, Layout
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.player.scores import Scores
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

_RAISED = theme.Look("#1E120A", "#3E2614", 14, border=theme.BRASS, border_width=2, shadow=16)
_OVER = theme.Look("#7A3A10", "#7A3A10", 8, border="#F0A050")
_COMFORTABLE = 46  # The radius that a hive grows to, if it can.
_GROWING = 160  # Milliseconds.


class HiveTray:
    def __init__(self, inputs: ApiaryInput, art: Art, scores: Scores) -> None:
        self._inputs, self._art, self._scores = inputs, art, scores

    def radius_in(self, canvas: Canvas, rect: FRect) -> float:
        """Of the hive's hexes, if the tray were to lie there."""
        return HiveLens(self._art, self._inputs.me, _beside_stores(canvas, rect)).radius

    def grown(self, canvas: Canvas, layout: Layout, tile: keys.Tile) -> FRect:
        """It takes the seed cards' room, and rises over the board as far as that helps.

        It never covers the place of the tile in hand, where a slip of the hand would build it.
        """
        own, home = layout.own, self._inputs.rects.get(tile, layout.decision)
        rises = range(0, int(own.top - layout.advance.top) + 1, 10)
        rects = [
            rect
            for rise in rises
            for right in (own.right, layout.advance.left - GAP, layout.carve.left - GAP)
            if not (rect := FRect(own.left, own.top - rise, right - own.left, own.height + rise))
            .colliderect(home)
        ]  # fmt: skip
        return max(rects, key=lambda rect: min(_COMFORTABLE, int(self.radius_in(canvas, rect))))

    def draw(self, canvas: Canvas, rect: FRect, raised: bool, enlarge: Callable[[], None]) -> None:
        inputs = self._inputs
        if raised:
            inputs.cover(canvas, rect)
        lit = inputs.place(canvas, keys.HIVE, rect)
        look = _RAISED if raised else theme.DARK_WELL
        canvas.panel(rect, look.rimmed(theme.LEGAL) if lit else look)
        room = _beside_stores(canvas, rect)
        height = min(rect.height, 330) - 8
        self._draw_stock(
            canvas,
            FRect(rect.left + 4, rect.bottom - 4 - height, room.left - rect.left - 6, height),
        )
        self.draw_hive(canvas, room)
        button = FRect(rect.right - 33, rect.top + 5, 28, 28)
        tip = Tip("Enlarge your hive")
        elements.button(
            canvas,
            "enlarge",
            button,
            "",
            enlarge,
            theme.BAR_BUTTON,
            "fit",
            15,
            tip=tip,
            keeps_grip=True,
        )

    def draw_hive(self, canvas: Canvas, room: FRect) -> None:
        """Its hexes glide to a new room, but take a drop at once where they will come to rest."""
        inputs, art, player = self._inputs, self._art, self._inputs.me
        lens = HiveLens(art, player, room)
        now, moving = canvas.motion.travel((self, "room"), tuple(room), tuple(room), _GROWING)
        shown = HiveLens(art, player, FRect(now)) if moving else lens
        with canvas.hurrying(moving):
            hive_view.draw(canvas, art, player, shown, inputs.board.fired)
            hive_view.offer_own(canvas, art, inputs, lens)
            hive_view.draw_stores(canvas, art, player, shown, inputs)
        for task in inputs.board.agenda:
            if isinstance(task, tasks.Lay) and task.seat == inputs.view.seat:  # Not yet paid for.
                faces.tile(canvas, art, task.tile, shown.point(task.cell), shown.radius)
                marks.outline(canvas, shown.point(task.cell), shown.radius * 1.04, theme.HALO, 6)
        if isinstance(held := inputs.holding(canvas), keys.Tile) and inputs.port.choices.glow:
            for cell, gain in self._scores.gains(held.name).items():
                at = lens.point(cell) + Vector2(0, lens.radius * 0.55)
                marks.points(canvas, f"{gain:+} VP", at, good=gain >= 0)

    def _draw_stock(self, canvas: Canvas, column: FRect) -> None:
        inputs, art, player = self._inputs, self._art, self._inputs.me
        spots, spare = inputs.packer.spots(player), inputs.packer.spare(player)
        style = areas.small(canvas)
        stored = [f"{sum(player.stock) - sum(spare)} of {len(spots)}", "stored"]
        canvas.block(stored, (column.centerx, column.top + 19), style, style.size + 2, "centre")
        rows = FRect(column.left, column.top + 38, column.width, column.height - 38)
        canvas.landmark(str(keys.OVERFLOW), rows)
        if isinstance(inputs.holding(canvas), keys.Stored):
            inputs.place(canvas, keys.OVERFLOW, rows)
        pitch = rows.height / len(RESOURCES)
        for index, kind in enumerate(RESOURCES):
            row = FRect(rows.left, rows.top + index * pitch, rows.width, pitch)
            at, below = Vector2(row.centerx - 13, row.centery - 11), row.centery + 13
            art.token(canvas, kind, at, 25)
            inputs.rects[keys.Stock(kind)] = around(at, 25)
            if not canvas.controls.hands.grips:  # A piece in hand is dropped on what lies beneath.
                tip = Tip(kind.title(), texts.ABOUT_RESOURCES[kind])
                canvas.offer(Hotspot(str(keys.Stock(kind)), row, tip=tip))
            canvas.text(str(player.stock[index]), at + (17, 0), HEADING)
            if spare[index]:
                self._draw_over(
                    canvas, around((row.centerx, below + 2), row.width, 24), kind, spare[index]
                )
            else:
                canvas.text(
                    kind.title(), (row.centerx, below - 2), style.inked(theme.MUTED), "centre"
                )

    def _draw_over(self, canvas: Canvas, tag: FRect, kind: str, number: int) -> None:
        canvas.panel(tag, _OVER)
        canvas.text(f"{number} over", (tag.right - 3, tag.centery), areas.small(canvas), "right")
        words: str = Sentence(
            "{lost} will become favor when your turn ends. {Drag} it to a spot to keep it.",
            lost=texts.of_goods(f"{number} {kind}"),
        )
        token, paint = around((tag.left + 11, tag.centery), 26), self._art.token_painter(kind, 19)
        self._inputs.piece(
            canvas, keys.Stored(kind, "over"), token, paint, Tip("No room", words), []
        )


def _beside_stores(canvas: Canvas, rect: FRect) -> FRect:
    stores = 66 if canvas.roomy else 72
    return FRect(rect.left + stores, rect.top + 2, rect.width - stores - 2, rect.height - 4)
