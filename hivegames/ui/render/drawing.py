"""The pictures and words of one frame, in units."""

import contextlib
import functools
import operator
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface
from pygame.typing import Point

from hivegames.storage import folders
from hivegames.ui.render import art as arts
from hivegames.ui.render import fonts, svg, theme
from hivegames.ui.render.painter import Area, Painter, Stroke
from hivegames.ui.render.theme import Look, Style

Align = Literal["left", "centre", "right"]
LINE_SPACING = 1.36
_LARGER = 1.25
_ROOMY_FROM = 1.35  # The scale of a maximised window on a screen of 1920 by 1080.


class Text(NamedTuple):
    """A line as it was drawn, kept so that the screen can be read."""

    words: str
    rect: FRect
    size: float
    stroke: Stroke


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def overlap(rect: FRect, things: Sequence[FRect]) -> float:
    """The area of them that it covers."""
    parts = (rect.clip(things[index]) for index in rect.collidelistall(things))
    return sum(part.width * part.height for part in parts)


@functools.cache
def _sprite_path(file: str) -> Path:
    return folders.SPRITES / file


class Drawing:
    def __init__(self, painter: Painter, art: arts.Art) -> None:
        self.size = width, height = painter.surface.size  # In pixels.
        self.art = art
        self.scale, self.zoom = painter.scale, painter.zoom
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
        self.live = True  # False while drawing a scene that lies under another.
        self.hurry = False  # True while drawing what is changing size: see Art.sized.
        self.larger_text = False
        self.texts: list[Text] = []
        self.carried: list[Stroke] | None = None  # See `carrying`.
        self._clip: FRect | None = None
        self._pixel_clip: Area | None = None
        self._painter = painter
        self._strokes: list[Stroke] = []
        self._last_drawings, painter.drawings = painter.drawings, {}

    def painted(self) -> Surface:
        """The surface, with all that has been drawn so far. Until now it was only noted."""
        self._painter.paint(self._strokes)
        return self._painter.surface

    def retire(self) -> None:
        self._strokes, self._last_drawings = [], {}

    def blank(self, size: tuple[int, int] | None = None) -> Surface:
        """An opaque surface in this one's format, and by default of its size."""
        return Surface(size or self.size, 0, self._painter.surface)

    def blank_painter(self) -> Painter:
        """For drawing out of sight just as here."""
        return Painter(self.blank(), self.scale, self.zoom)

    def pixels(self, units: float) -> int:
        pixels = round(units * self.scale)
        return pixels if pixels > 1 else 1  # Faster than `max`, hundreds of times a frame.

    def blit(self, picture: Surface, centre: Point, alpha: float = 1) -> None:
        width, height = picture.size
        left = int(centre[0] * self.scale - width / 2 + 0.51)
        top = int(centre[1] * self.scale - height / 2 + 0.51)
        level = round(255 * max(0, alpha)) if alpha < 1 else 255
        self._strokes.append(Stroke(picture, (left, top, width, height), self._pixel_clip, level))

    def sprite(
        self,
        file: str | Path,
        centre: Point,
        size: float,
        tint: str | None = None,
        alpha: float = 1,
    ) -> None:
        """A picture from `sprites/`, or at a whole path, `size` along its longer side."""
        path = file if isinstance(file, Path) else _sprite_path(file)
        self.blit(self.art.sprite(path, self.pixels(size), tint), centre, alpha)

    def sized(self, key: Hashable, size: float, make: Callable[[int], Surface]) -> Surface:
        """Art for a thing that grows and shrinks. `make` is given the size in pixels."""
        return self.art.sized(key, self.pixels(size), make, self.hurry)

    def piece(
        self, file: Path, centre: Point, size: float, tint: str | None = None, alpha: float = 1
    ) -> None:
        """A sprite that grows and shrinks."""
        if self.hurry:  # From one size, or its blur would depend on what had been looked at.
            large = self.art.sprite(file, 2 ** self.pixels(size).bit_length(), tint)
            picture = pygame.transform.smoothscale_by(large, self.pixels(size) / max(large.size))
        else:
            picture = self.art.sprite(file, self.pixels(size), tint)
        self.blit(picture, centre, alpha)

    def icon(self, name: str, centre: Point, size: float, colour: str = theme.INK) -> None:
        self.sprite(f"icons/{name}.svg", centre, size, colour)

    def shape(self, body: str, centre: Point, size: Point, alpha: float = 1) -> None:
        """SVG that is drawn round the origin and fits within `size`."""
        box = (-size[0] / 2, -size[1] / 2, size[0], size[1])
        self.blit(
            self.art.get(body, lambda: svg.rasterise(body, box, self.scale), anywhere=True),
            centre,
            alpha,
        )

    def line_art(self, body: str, centre: Point, size: Point, alpha: float = 1) -> None:
        """A `shape` that breaks off wherever it would cross words."""
        area = around(centre, size[0], size[1])
        near = (text.rect for text in self.texts if text.rect.colliderect(area))
        gaps = tuple(self._in_pixels(one.inflate(4, 0).move(-area.x, -area.y)) for one in near)

        def make() -> Surface:
            picture = svg.rasterise(body, (-area.w / 2, -area.h / 2, area.w, area.h), self.scale)
            for gap in gaps:
                picture.fill((0, 0, 0, 0), picture.get_rect().clip(gap))
            return picture

        self.blit(self.art.get((body, gaps), make, anywhere=True), centre, alpha)

    def panel(self, rect: FRect, look: Look, alpha: float = 1) -> None:
        size = round(rect.width), round(rect.height)
        picture = self.art.get(
            (look, size), lambda: arts.panel(look, *size, self.scale), anywhere=True
        )
        self.blit(picture, rect.center, alpha)
        if look.opacity == alpha == 1 and look.shadow >= 10:  # It floats over other things.
            self.hide_text(rect)

    def hide_text(self, rect: FRect) -> None:
        """Notes that something floats over this place, so what was written there is not read."""
        if rect.collideobjects(self.texts, key=operator.attrgetter("rect")):  # Seldom, and quick.
            self.texts = [text for text in self.texts if not rect.colliderect(text.rect)]

    def rub_out(self, texts: Iterable[Text]) -> None:
        gone = {text.stroke for text in texts}
        self._strokes = [stroke for stroke in self._strokes if stroke not in gone]

    def bring_to_front(self, texts: Sequence[Text]) -> None:
        self.rub_out(texts)
        self._strokes += [text.stroke for text in texts]

    def texture(self, name: str, rect: FRect, radius: float = 0) -> None:
        """A baked backdrop."""
        size = (self.pixels(rect.width), self.pixels(rect.height))

        def make() -> Surface:
            picture = arts.backdrop(name, size)
            return arts.rounded(picture, radius, self.scale) if radius else picture

        self.blit(self.art.get((name, size, radius), make, anywhere=True), rect.center)

    def layer(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Starts the frame with a background that is drawn once and then kept whole."""
        if not self.art.has(key):
            draw()
        picture = self.art.get(key, lambda: self.painted().copy())
        self._strokes = [Stroke(picture, (0, 0, *self.size))]

    def repeat(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Draws again what the last frame drew under this key. See `draw_cache.py`."""
        key = (key, self._pixel_clip, self.live, self.hurry, self.larger_text)
        if (kept := self._last_drawings.get(key)) is None:
            strokes, texts = len(self._strokes), len(self.texts)
            draw()
            kept = self._strokes[strokes:], self.texts[texts:]
        else:
            self._strokes += kept[0]
            self.texts += kept[1]
        self._painter.drawings[key] = kept

    def bar(self, rect: FRect, colour: str) -> None:
        self._strokes.append(Stroke(colour, self._in_pixels(rect), self._pixel_clip))

    def veil(self, darkness: float) -> None:
        level = 1 - darkness
        tone = (round(255 * level), round(248 * level), round(238 * level))

        def make() -> Surface:
            sheet = self.blank()
            sheet.fill(tone)
            return sheet

        sheet, area = self.art.get(("veil", tone), make), (0, 0, *self.size)
        self._strokes.append(Stroke(sheet, area, self._pixel_clip, blend=pygame.BLEND_RGB_MULT))

    @contextlib.contextmanager
    def clipped_to(self, rect: FRect) -> Iterator[None]:
        before = self._clip, self._pixel_clip
        self._clip = rect if self._clip is None else rect.clip(self._clip)
        self._pixel_clip = self._in_pixels(self._clip)
        try:
            yield
        finally:
            self._clip, self._pixel_clip = before

    @contextlib.contextmanager
    def hurrying(self, hurry: bool) -> Iterator[None]:
        before, self.hurry = self.hurry, self.hurry or hurry
        try:
            yield
        finally:
            self.hurry = before

    @contextlib.contextmanager
    def carrying(self, carried: bool = True) -> Iterator[None]:
        """For what moves with the pointer. A phone is sent that apart, and moves it by itself."""
        before = len(self._strokes)
        yield
        if carried and self.carried is not None:
            self.carried += self._strokes[before:]
            del self._strokes[before:]

    def reading(self, style: Style) -> Style:
        """The style for words that have room to follow the setting for larger text."""
        return style.sized(round(style.size * _LARGER)) if self.larger_text else style

    def largest_reading(
        self, style: Style, paragraphs: Sequence[str], width: float, height: float
    ) -> Style:
        """As near to `reading` as lets these paragraphs fit."""
        for size in range(int(self.reading(style).size), int(style.size), -1):
            if sum(self.height_of(one, style.sized(size), width) for one in paragraphs) <= height:
                return style.sized(size)
        return style

    @property
    def roomy(self) -> bool:
        """The window is large, so a table may show more, in words as small as `smallest_text`."""
        return self.zoom >= _ROOMY_FROM and not self.larger_text

    @property
    def smallest_text(self) -> int:
        """In units. It is never under 13 pixels in a window of 1280 by 720 or more."""
        return 10 if self.roomy else theme.SMALLEST_TEXT

    def width_of(self, words: str, style: Style) -> float:
        return fonts.width(words, style.face, self.pixels(style.size)) / self.scale

    def text(
        self,
        words: str,
        at: Point,
        style: Style,
        align: Align = "left",
        room: float | None = None,
        alpha: float = 1,
    ) -> FRect:
        """One line, its middle at the height of `at`. It shrinks, then shortens, to fit `room`."""
        if room is not None:
            words, style = self._fitted(words, style, room)
        width = self.width_of(words, style)
        left = at[0] - {"left": 0, "centre": width / 2, "right": width}[align]
        rect = FRect(left, at[1] - style.size / 2, width, style.size)
        size = self.pixels(style.size)
        picture = self.art.get(
            (words, style), lambda: fonts.render(words, style.face, size, style.colour)
        )
        self.blit(picture, rect.center, alpha)
        if self.live and words:
            self.texts.append(Text(words, rect, style.size, self._strokes[-1]))
        return rect

    def wrap(self, words: str, style: Style, width: float, most: int | None = None) -> list[str]:
        """With `most`, the last line takes all that is left, for `text` to shorten."""
        lines: list[str] = []
        for word in words.split():
            if lines and (
                len(lines) == most or self.width_of(f"{lines[-1]} {word}", style) <= width
            ):
                lines[-1] += f" {word}"
                continue
            lines.append("")
            for part in re.findall(r"[^/\\]*[/\\]|[^/\\]+", word):  # A long path is broken.
                if (
                    lines[-1]
                    and len(lines) != most
                    and self.width_of(lines[-1] + part, style) > width
                ):
                    lines.append("")
                lines[-1] += part
        return lines

    def height_of(self, words: str, style: Style, width: float) -> float:
        return len(self.wrap(words, style, width)) * style.size * LINE_SPACING

    def paragraph(
        self, words: str, top_left: Point, width: float, style: Style, align: Align = "left"
    ) -> float:
        """Wrapped text. Returns the height at which it ends."""
        x = top_left[0] + {"left": 0, "centre": width / 2, "right": width}[align]
        y, line_height = top_left[1], style.size * LINE_SPACING
        for line in self.wrap(words, style, width):
            self.text(line, (x, y + line_height / 2), style, align, room=width)
            y += line_height
        return y

    def block(
        self,
        lines: Sequence[str],
        at: Point,
        style: Style,
        pitch: float,
        align: Align = "left",
        room: float | None = None,
    ) -> None:
        """Lines of text, the middle of them all at the height of `at`."""
        for index, line in enumerate(lines):
            y = at[1] + (index - (len(lines) - 1) / 2) * pitch
            self.text(line, (at[0], y), style, align, room)

    def _fitted(self, words: str, style: Style, room: float) -> tuple[str, Style]:
        smallest = max(self.smallest_text, style.size * 0.7)
        while self.width_of(words, style) > room and style.size - 1 >= smallest:
            style = style.sized(style.size - 1)
        while self.width_of(words, style) > room and len(words) > 1:
            words = words[:-2].rstrip() + "…"
        return words, style

    def _in_pixels(self, rect: FRect) -> Area:
        left, top = round(rect.left * self.scale), round(rect.top * self.scale)
        return left, top, self.pixels(rect.width), self.pixels(rect.height)
