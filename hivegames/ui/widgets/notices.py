"""A notice of trouble with a file. It stays until it is clicked, so it keeps off the buttons."""

import functools

from pygame import FRect

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot
from hivegames.ui.render import theme
from hivegames.ui.widgets.marks import badge
from hivegames.ui.widgets.popups import CARD

_WIDTHS, _FRAME, _STEP = (900, 560, 340, 220), 108, 24
_BACKDROP = 300 * 300  # Square units. Anything larger has room to be pressed beside a notice.

_Box = tuple[int, int, int, int]


def draw(canvas: Canvas, words: str, dismiss: Action) -> None:
    style = canvas.reading(theme.BODY)
    widths = dict.fromkeys(min(most, canvas.width_of(words, style) + 1) for most in _WIDTHS)
    sizes = tuple((w + _FRAME, canvas.height_of(words, style, w) + 26) for w in widths)
    weighed = [(text.rect, 1) for text in canvas.texts]
    weighed += [(spot.rect, _weight(spot)) for spot in canvas.hotspots.values()]
    # Coarse, so that a piece that stirs does not set off a new search.
    boxes = tuple(
        ((int(r.x // 8 * 8), int(r.y // 8 * 8), round(r.w) + 8, round(r.h) + 8), weight)
        for r, weight in weighed
    )
    rect = FRect(_clearest(sizes, canvas.rect.size, boxes))
    canvas.panel(rect, CARD.rimmed(theme.WARNING, 2))
    badge(canvas, "warn", (rect.left + 28, rect.centery - 1), 28)
    canvas.paragraph(words, (rect.left + 54, rect.top + 11), rect.width - _FRAME, style)
    canvas.icon("cross", (rect.right - 26, rect.centery - 1), 20, theme.SOFT_INK)
    canvas.offer(Hotspot("notice", rect, dismiss))


def _weight(spot: Hotspot) -> int:
    if spot.rect.width * spot.rect.height > _BACKDROP:
        return 0
    return 2000 if spot.click else 40 if spot.piece and spot.piece.ready else 1


@functools.lru_cache(maxsize=4)
def _clearest(
    sizes: tuple[tuple[float, float], ...],
    window: tuple[float, float],
    weighed: tuple[tuple[_Box, int], ...],
) -> tuple[float, float, float, float]:
    """Of places that cover as little, the lowest and the widest."""
    width, height = window
    boxes = [box for box, _ in weighed]
    options = (
        FRect(10 + (width - 20 - size[0]) * share, top, *size)
        for size in sizes
        for top in range(int(height - 10 - size[1]), theme.BAR_HEIGHT, -_STEP)
        for share in (0.5, 0.3, 0.7, 0, 1)
    )
    best = min(
        options,
        key=lambda rect: sum(weighed[n][1] for n in rect.collidelistall(boxes)),
        default=FRect((10, theme.BAR_HEIGHT), sizes[0]),
    )
    return best.x, best.y, best.width, best.height
