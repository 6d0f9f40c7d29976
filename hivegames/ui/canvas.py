"""One frame being drawn, with all that it offers to a pointer."""

import contextlib
import fnmatch
from collections.abc import Iterator

from msgspec.structs import replace
from pygame import FRect

from hivegames.ui.input.controls import Controls, Lane
from hivegames.ui.input.hotspots import Glow, Hotspot
from hivegames.ui.render import art as arts
from hivegames.ui.render.drawing import Drawing
from hivegames.ui.render.motion import Motion
from hivegames.ui.render.painter import Painter

_PER_LANE = ("rect", "controls", "hotspots", "places", "lit", "keep_clear", "rather_clear")


class Canvas(Drawing):
    def __init__(self, painter: Painter, art: arts.Art, motion: Motion, controls: Controls) -> None:
        super().__init__(painter, art)
        self.motion = motion
        self.controls = controls
        self.hotspots: dict[str, Hotspot] = {}
        self.places: dict[str, FRect] = {}  # Where each hotspot and landmark shows.
        self.lit: list[Glow] = []
        self.lanes: list[Lane] = []
        # What callouts and hover cards must not cover, and what they had better not.
        self.keep_clear: list[FRect] = []
        self.rather_clear: list[FRect] = []
        self.info_room: FRect | None = None  # See `widgets/info_panel.py`.

    def retire(self) -> None:
        """Hotspots refer back to their canvas, and that cycle would cost a garbage collection."""
        super().retire()
        self.hotspots = {}

    def landmark(self, name: str, rect: FRect) -> None:
        """Names a place that takes no input, so that a lesson or a picture can point at it."""
        self.places[name] = rect.clip(self._clip) if self._clip else rect

    def cover(self, rect: FRect) -> None:
        """Notes that a sheet lies here, so that nothing points at what is under it."""
        self.places = {
            name: place
            for name, place in self.places.items()
            if not rect.collidepoint(place.center)
        }

    def locate(self, *names: str) -> list[FRect]:
        """The places of these names that are on screen. A `*` stands for anything."""
        found = (
            self.places.get(place)
            for name in names
            for place in (self._named_like(name) if "*" in name else [name])
        )
        return [rect for rect in found if rect]

    def _named_like(self, pattern: str) -> list[str]:
        start = pattern.partition("*")[0]  # Far quicker to look for, among hundreds.
        return fnmatch.filter([name for name in self.places if name.startswith(start)], pattern)

    def offer(self, spot: Hotspot) -> None:
        self.landmark(spot.id, spot.rect)
        if self.live:
            spot = replace(spot, within=self._clip) if self._clip else spot
            self.hotspots[spot.id] = spot

    def light(self, rect: FRect, strength: int = 2) -> None:
        """Notes a legal target: Tab goes to it, and nothing should cover it."""
        self.keep_clear.append(rect)
        if self.live:
            self.lit.append(Glow(rect, strength))

    def hovered(self, spot_id: str) -> bool:
        return self.live and any(
            p.over and p.over.id == spot_id and not (p.pressed and p.moved)
            for p in self.controls.pointers.values()
        )

    def pressed(self, spot_id: str) -> bool:
        return self.hovered(spot_id) and any(
            p.pressed and p.pressed.id == spot_id for p in self.controls.pointers.values()
        )

    @contextlib.contextmanager
    def in_lane(self, lane: Lane) -> Iterator[None]:
        """Meanwhile this is a canvas as large as the lane, with the lane's own pointers."""
        whole = {name: getattr(self, name) for name in _PER_LANE}
        self.rect, self.controls = lane.rect, lane.controls
        self.hotspots, self.places, self.lit = {}, {}, []
        self.keep_clear, self.rather_clear = [], []
        try:
            yield
        finally:
            vars(self).update(whole)
