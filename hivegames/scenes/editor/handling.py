"""Lets a hand take up and change the things on a table that is not being played at."""

import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace
from pygame import FRect, Vector2

from hivegames.core.positions import Impossible
from hivegames.core.refusal import Refusal
from hivegames.ui.canvas import Canvas
from hivegames.ui.editor import Edit, Thing
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Grip, Hotspot, Key, Piece
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import info_panel, spotlight

_IN_HAND = 56
_DOT = svg.circle(9, svg.fill(theme.SHADOW, 0.8)) + svg.circle(6, svg.fill(theme.FOCUS))
_NOWHERE = "It cannot lie there: dots mark its places. For another player’s things, press Seat."
_STAYS = "That stays in the game. While you hold it, dots mark its places."


class Held(Key, frozen=True):
    place: str


class Handling:
    def __init__(self, host: Host, change: Callable[[Any], None]) -> None:
        self._host, self._change = host, change
        self._selected: tuple[str, str] | None = None  # The place and title of the last touched.
        self._places: dict[str, FRect] = {}
        self._open: tuple[Thing | None, list[str]] = (None, [])

    def is_selected(self, thing: Thing) -> bool:
        return self._selected == (thing.place, thing.title)

    @property
    def has_selection(self) -> bool:
        return self._selected is not None

    def deselect(self) -> bool:
        was, self._selected = self._selected, None
        return was is not None

    def attempt(self, edit: Edit, anchor: FRect) -> bool:
        try:
            self._change(edit())
        except Impossible as why:
            self._host.refuse(Refusal("", str(why)), lambda: anchor)
            return False
        self._host.sound("drop")
        return True

    @contextlib.contextmanager
    def hands_off(self, canvas: Canvas) -> Iterator[None]:
        """A table that is drawn meanwhile keeps its tips and its zoom, and takes no move."""
        hands = canvas.controls.hands
        grips, hands.grips = hands.grips, {}
        try:
            yield
        finally:
            hands.grips = grips
        canvas.lit.clear()
        boards = tuple(f"{spot.id}:" for spot in canvas.hotspots.values() if spot.zoom)
        for spot in list(canvas.hotspots.values()):
            if not spot.id.startswith(boards):
                idle = Hotspot(
                    spot.id, spot.rect, tip=spot.tip, hexagonal=spot.hexagonal, idle=True
                )
                canvas.hotspots[spot.id] = replace(
                    idle, pan=spot.pan, zoom=spot.zoom, scroll=spot.scroll, within=spot.within
                )

    def offer(self, canvas: Canvas, things: Sequence[Thing]) -> None:
        self._places = canvas.places
        buttons = {name: spot for name, spot in canvas.hotspots.items() if spot.click}
        for thing in (thing for thing in things if canvas.places.get(thing.place)):
            rect, under = canvas.places[thing.place], canvas.hotspots.pop(thing.place, None)
            select = functools.partial(self._select, thing)
            drop = functools.partial(self._drop, thing)
            piece = Piece(Held(thing.place), select, drop, centres=True)
            spot = replace(under, idle=False) if under else Hotspot(thing.place, rect)
            canvas.offer(
                replace(spot, piece=piece) if thing.picture else replace(spot, click=select)
            )
            if self.is_selected(thing) or canvas.hovered(thing.place):
                spotlight.ring(
                    canvas,
                    [rect],
                    tone=theme.FOCUS if self.is_selected(thing) else theme.LEGAL,
                )
        for name, button in buttons.items():  # They lie over the board.
            canvas.hotspots[name] = canvas.hotspots.pop(name, button)
        for grip in canvas.controls.hands.grips.values():
            if held := next((one for one in things if Held(one.place) == grip.piece.key), None):
                self._offer_targets(canvas, held, grip)

    def _offer_targets(self, canvas: Canvas, thing: Thing, grip: Grip) -> None:
        targets = thing.targets()
        if self._open[0] is not thing:
            self._open = (thing, [name for name, edit in targets.items() if _is_possible(edit)])
        aimed = self._aimed(targets, grip.point)
        for name in self._open[1]:
            if (rect := canvas.places.get(name)) and name != thing.place:
                under = canvas.hotspots.get(name)
                canvas.hotspots.pop(name, None)
                canvas.offer(
                    Hotspot(name, rect, takes_drops=True, hexagonal=bool(under and under.hexagonal))
                )
                canvas.light(rect)
                canvas.shape(_DOT, rect.center, (20, 20))
                if name == aimed:
                    spotlight.ring(canvas, [rect])
        if grip.dragged and thing.picture:
            thing.picture(canvas, around(grip.point, _IN_HAND))

    def _select(self, thing: Thing) -> bool:
        self._selected = (thing.place, thing.title)
        return True

    def _aimed(self, names: Iterable[str], point: Vector2) -> str | None:
        under = (n for n in names if n in self._places and self._places[n].collidepoint(point))
        return min(under, key=lambda n: point.distance_to(self._places[n].center), default=None)

    def _drop(self, thing: Thing, grip: Grip) -> None:
        targets, anchor = thing.targets(), around(grip.point, 30)
        aimed, home = self._aimed(targets, grip.point), self._places.get(thing.place)
        if aimed == thing.place or (home and home.collidepoint(grip.point) and aimed is None):
            return
        taken_off = self._places[info_panel.INFO_PANEL].collidepoint(grip.point)
        if taken_off and thing.remove:
            self.attempt(thing.remove, anchor)
        elif aimed is not None:
            self.attempt(targets[aimed], anchor)
        else:
            self._host.refuse(Refusal("", _STAYS if taken_off else _NOWHERE), lambda: anchor)


def _is_possible(edit: Edit) -> bool:
    try:
        edit()
    except Impossible:
        return False
    return True
