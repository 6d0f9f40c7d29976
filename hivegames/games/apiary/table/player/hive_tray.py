"""One's own hive, beside the resources that it holds. It grows while a tile is in hand."""

import math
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
_WORTH_MOVING = 1.12  # For less growth than this, the hexes stay where the player is aiming.
_GROWING = 160  # Milliseconds.
_PAUSE, _STILL = 350, 12  # A hand has paused once it has kept so long within this distance.


class HiveTray:
    def __init__(self, inputs: ApiaryInput, art: Art, scores: Scores) -> None:
        self._inputs, self._art, self._scores = inputs, art, scores
        self._grown: tuple[object, FRect | None] = (None, None)
        self._lifted: keys.Tile | None = None
        self._paused_at: Vector2 | None = None
        self._grows_at = self._seen_at = 0.0

    def radius_in(self, layout: Layout, rect: FRect) -> float:
        """Of the hive's hexes, if the tray were to lie there."""
        return HiveLens(self._art, self._inputs.me, _parts(layout, rect)[1]).radius

    def may_grow(self, canvas: Canvas, resting: FRect) -> bool:
        """Only for a hand that pauses with a tile. One that goes straight to a hex has aimed."""
        grip, now = canvas.controls.hands.first, canvas.motion.now
        if grip is None or not isinstance(grip.piece.key, keys.Tile):
            self._lifted = None
            return False
        if self._lifted != grip.piece.key:
            self._lifted, self._grows_at, self._paused_at = grip.piece.key, now + _PAUSE, None
        if self._grows_at > self._seen_at:
            if self._inputs.aimed(canvas, resting):
                self._grows_at = math.inf
            elif self._paused_at is None or self._paused_at.distance_to(grip.point) > _STILL:
                self._grows_at = max(self._grows_at, now + _PAUSE)
                self._paused_at = Vector2(grip.point)
        self._seen_at = now
        if now < self._grows_at:
            canvas.motion.wake_in(self._grows_at - now)
        return now >= self._grows_at

    def grown(self, layout: Layout, tile: keys.Tile, resting: FRect) -> FRect | None:
        """It takes the seed cards' room, and rises over the board as far as that helps.

        It never covers the place of the tile in hand, where a slip of the hand would build it.
        """
        own, home = layout.own, self._inputs.rects.get(tile, layout.decision)

        def size(rect: FRect) -> int:
            return min(_COMFORTABLE, int(self.radius_in(layout, rect)))

        if self._grown[0] != (asked := (resting, home, self._inputs.me)):
            rects = (
                FRect(own.left, own.top - rise, right - own.left, own.height + rise)
                for rise in range(0, int(own.top - layout.advance.top) + 1, 10)
                for right in (own.right, layout.advance.left - GAP, layout.carve.left - GAP)
            )
            best = max((rect for rect in rects if not rect.colliderect(home)), key=size)
            self._grown = (asked, best if size(best) > size(resting) * _WORTH_MOVING else None)
        return self._grown[1]

    def draw(
        self, canvas: Canvas, layout: Layout, rect: FRect, enlarge: Callable[[], None]
    ) -> None:
        inputs, raised = self._inputs, rect.top < layout.own.top
        if raised:
            inputs.cover(canvas, rect)
        lit = inputs.place(canvas, keys.HIVE, rect)
        look = _RAISED if raised else theme.DARK_WELL
        canvas.panel(rect, look.rimmed(theme.LEGAL) if lit else look)
        stores, room = _parts(layout, rect)
        self._draw_stock(canvas, stores)
        self.draw_hive(canvas, room)
        button = FRect(rect.right - 33, rect.top + 5, 28, 28)
        dark, tip = theme.BAR_BUTTON, Tip("Enlarge your hive")
        elements.button(
            canvas, "enlarge", button, "", enlarge, dark, "fit", 15, tip=tip, keeps_grip=True
        )

    def draw_hive(self, canvas: Canvas, room: FRect) -> None:
        """Its hexes glide to a new room, and take a drop where they are seen."""
        inputs, art, player = self._inputs, self._art, self._inputs.me
        lens = HiveLens(art, player, room)
        now, moving = canvas.motion.travel((self, "room"), tuple(room), tuple(room), _GROWING)
        shown = HiveLens(art, player, FRect(now)) if moving else lens
        with canvas.hurrying(moving):
            hive_view.draw(canvas, art, player, shown, inputs.board.fired)
            hive_view.offer_own(canvas, art, inputs, shown if inputs.holding(canvas) else lens)
            hive_view.draw_stores(canvas, art, player, shown, inputs)
        for task in inputs.board.agenda:
            if isinstance(task, tasks.Lay) and task.seat == inputs.view.seat:  # Not yet paid for.
                at = shown.point(task.cell)  # Its price is in the panel that asks for it.
                marks.outline(canvas, at, shown.radius * 1.1, theme.HALO, 6)
                faces.tile(canvas, art, task.tile, at, shown.radius, True)
        if isinstance(held := inputs.holding(canvas), keys.Tile) and inputs.port.choices.glow:
            for cell, gain in self._scores.gains(held.name).items():
                at = lens.point(cell) + Vector2(0, lens.radius * 0.55)
                marks.points(canvas, f"{gain:+} VP", at, good=gain >= 0)

    def _draw_stock(self, canvas: Canvas, stores: FRect) -> None:
        """In a column or in a row, whichever shape it is given."""
        inputs, art, player = self._inputs, self._art, self._inputs.me
        spots, spare = inputs.packer.spots(), inputs.packer.spare()
        style, upright = areas.small(canvas), stores.height > stores.width
        rows = stores.move((0, 38) if upright else (46, 0)).clip(stores)
        stored = [f"{sum(player.stock) - sum(spare)} of {len(spots)}", "stored"]
        middle = (stores.centerx if upright else stores.left + 24, stores.top + 19)
        canvas.block(stored, middle, style, style.size + 2, "centre")
        canvas.landmark(str(keys.OVERFLOW), rows)
        if isinstance(inputs.holding(canvas), keys.Stored):
            inputs.place(canvas, keys.OVERFLOW, rows)
        step = (Vector2(0, rows.height) if upright else Vector2(rows.width, 0)) / len(RESOURCES)
        for index, kind in enumerate(RESOURCES):
            row = FRect(rows.topleft + step * index, (step.x or rows.width, step.y or rows.height))
            at, below = Vector2(row.centerx - 11, row.centery - 11), row.centery + 12
            art.token(canvas, kind, at, 25)
            inputs.rects[keys.Stock(kind)] = around(at, 25)
            if not canvas.controls.hands.grips:  # A piece in hand is dropped on what lies beneath.
                tip = Tip(kind.title(), texts.ABOUT_RESOURCES[kind])
                canvas.offer(Hotspot(str(keys.Stock(kind)), row, tip=tip))
            canvas.text(str(player.stock[index]), at + (17, 0), HEADING)
            if spare[index]:
                self._draw_over(
                    canvas, around((row.centerx, below + 2), row.width, 21), kind, spare[index]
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


def _parts(layout: Layout, rect: FRect) -> tuple[FRect, FRect]:
    """The room for the stores, and for the hive."""
    inside = rect.inflate(-6, -4)
    if layout.cramped:
        stores = FRect(inside.left, inside.top + 2, min(inside.width - 32, 380), 48)
        return stores, inside.move(0, stores.height).clip(inside)
    stores = FRect(inside.left + 1, 0, 66, layout.own.height - 8)
    stores.bottom = inside.bottom - 2
    return stores, inside.move(stores.width + 2, 0).clip(inside)
