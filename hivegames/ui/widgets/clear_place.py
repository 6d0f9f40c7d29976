"""Finds room for a card that lies over any scene, where it covers least."""

from collections.abc import Sequence

from pygame import FRect

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme

_STEP = 24
_BACKDROP = 300 * 300  # Square units. Anything larger has room to be pressed beside the card.
# What it costs to cover each.
_BUTTON, _LARGE_BUTTON, _READY_PIECE, _PIECE, _TEXT = 2000, 400, 40, 10, 10


class ClearPlace:
    """The card stays put until something comes up under it, so that it does not jump about."""

    def __init__(self) -> None:
        self._kept: tuple[object, FRect, int] | None = None

    def find(self, canvas: Canvas, sizes: Sequence[tuple[float, float]]) -> FRect:
        """Of places that cover as little, the lowest one of the first size."""
        costs = [(text.rect, _TEXT) for text in canvas.texts]
        costs += [(rect, _TEXT) for rect in canvas.keep_clear]
        costs += [(spot.rect, _cost(spot)) for spot in canvas.hotspots.values()]
        rects = [rect.inflate(8, 8) for rect, _ in costs]

        def covered(place: FRect) -> int:
            return sum(costs[n][1] for n in place.collidelistall(rects))

        asked = (sizes, canvas.rect.size)
        if not self._kept or self._kept[0] != asked or covered(self._kept[1]) > self._kept[2]:
            places = (
                FRect(10 + (canvas.rect.width - 20 - width) * share, bottom - height, width, height)
                for width, height in sizes
                for bottom in range(int(canvas.rect.bottom - 1), theme.BAR_HEIGHT, -_STEP)
                for share in (0.5, 0.3, 0.7, 0, 1)
            )
            best = min(places, key=lambda place: (place.top < 0, covered(place)))
            self._kept = (asked, best, min(covered(best), _BUTTON - 1))
        return self._kept[1]


def _cost(spot: Hotspot) -> int:
    if spot.rect.width * spot.rect.height > _BACKDROP:
        return _LARGE_BUTTON if spot.click else 0
    if spot.piece:
        return _BUTTON if spot.click else _READY_PIECE if spot.piece.ready else _PIECE
    return _BUTTON if spot.click else 1
