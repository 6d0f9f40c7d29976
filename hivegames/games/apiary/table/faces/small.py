"""The smaller faces: explore tokens, planets, comb spots, mats' benefits, recipes and dances."""

from collections.abc import Sequence

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from hivegames.games.apiary.rules.schema.language import Effect, Goal
from hivegames.games.apiary.rules.state import Ids
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.faces import fitting, grammar, marks
from hivegames.games.apiary.table.faces.fitting import Room
from hivegames.games.apiary.table.faces.grammar import Grammar, Phrase
from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

_BONUS = theme.Look("#3C3488", "#2C2468", 8, border="#8A86C8")


@cached_drawing
def effect(
    canvas: Canvas, art: Art, what: Effect, rect: FRect, ink: str = theme.INK, largest: float = 26
) -> None:
    """In the middle of `rect`, in icons no larger than `largest`. Goods are an effect too."""
    marks.within(canvas, art, lambda words: words.effect(what), rect, ink, largest)


@cached_drawing
def price(canvas: Canvas, art: Art, written: str, less: int, rect: FRect) -> None:
    marks.within(canvas, art, lambda words: words.price(written, less), rect, largest=15)


@cached_drawing
def strength_used(canvas: Canvas, art: Art, strength: int, rect: FRect) -> None:
    phrase = grammar.run(grammar.Word("uses"), grammar.Strength(str(strength)))
    marks.within(canvas, art, lambda _: phrase, rect, theme.CREAM, 17)


@cached_drawing
def goal(
    canvas: Canvas, art: Art, what: Goal, rect: FRect, ink: str = theme.INK, largest: float = 20
) -> None:
    marks.within(canvas, art, lambda words: words.goal(what), rect, ink, largest)


@cached_drawing
def recipe(
    canvas: Canvas,
    art: Art,
    pay: str,
    get: str,
    rect: FRect,
    ink: str = theme.INK,
    blanks: Sequence[str] = (),
) -> None:
    """A conversion or a dance. `blanks` is a tuple of the sides that still lack a dance token."""

    def say(words: Grammar) -> Phrase:
        blank = grammar.run(grammar.Icon("blank"))
        return words.exchange(
            words.goods(pay) + blank * blanks.count("pay"),
            words.goods(get) + blank * blanks.count("get"),
        )

    marks.within(canvas, art, say, rect, ink, 23)


@cached_drawing
def explore_token(canvas: Canvas, art: Art, what: Effect, at: Point, size: float) -> None:
    """An octagon, `size` across."""

    def make(pixels: int) -> Surface:
        def octagon(half: float, paint: str) -> str:
            a, b = half, half * 0.56
            return svg.path(f"M{-b} {-a}H{b}L{a} {-b}V{b}L{b} {a}H{-b}L{-a} {b}V{-b}Z", paint)

        body = svg.fade("rim", "#9484F0", "#5A48C0") + svg.fade("face", "#F6F2FF", "#D8CEFA")
        body += f'<g transform="translate(0 4)">{octagon(49, svg.fill("#221A5A"))}</g>'
        body += octagon(49, svg.fill("url(#rim)")) + octagon(44, svg.fill("url(#face)"))
        return svg.rasterise(body, (-54, -54, 108, 108), pixels / 100)

    canvas.blit(canvas.sized("explore token", size, make), at)
    face = art.picture_of(art.components.explore_face)
    elements.backdrop(canvas, face, around(at, size * 0.84), size * 0.24)
    inside = around(at, size * 0.86, size * 0.78)
    marks.within(canvas, art, lambda words: words.effect(what), inside, largest=size * 0.54)


@cached_drawing
def comb_spot(canvas: Canvas, art: Art, what: Effect, at: Point, radius: float) -> None:
    """The benefit of an empty spot, to lie on its dark socket."""
    r = round(radius)
    room = Room(r * 1.62, -r * 0.8, r * 0.8, r * 1.05, r)
    layout = fitting.best(canvas, lambda words: words.effect(what), room)
    marks.draw(canvas, art, layout, at, theme.CREAM)


def mat_benefit(canvas: Canvas, art: Art, what: Effect, at: Point, radius: float) -> None:
    """Smaller than its hex allows, so that the hex still looks empty."""
    if radius < canvas.smallest_text * 1.4:  # No figure would fit.
        art.icon(canvas, "more", at, radius)
    else:
        comb_spot(canvas, art, what, at, min(radius, max(22, radius * 0.66)))


@cached_drawing
def planet(
    canvas: Canvas,
    art: Art,
    name: str,
    placed: Ids,
    at: Point,
    size: float,
    span: tuple[float, float] | None = None,
) -> None:
    """Its resources and empty slots below, and above them what it gives to a 4.

    With a `span`, the resources keep between those two distances to the right of its middle.
    """
    world = art.components.planets[name]
    canvas.piece(art.sprite(world.sprite), at, size)
    shown: list[str | None] = [*world.printed, *placed, *[None] * (world.slots - len(placed))]
    left, right = span or (-size * 0.55, size * 0.55)
    bead, shift = round(min(size * 0.4, (right - left) / len(shown))), (left + right) / 2
    for index, kind in enumerate(shown):
        spot = Vector2(at) + (shift + (index - (len(shown) - 1) / 2) * bead, size * 0.24)
        if kind:
            art.token(canvas, kind, spot, bead)
        else:
            ring = svg.circle(bead * 0.44, svg.fill("#17132F", 0.75)) + svg.circle(
                bead * 0.44, svg.stroke("#FFFFFF", 1.4)
            )
            canvas.shape(ring, spot, (bead + 2, bead + 2))
    if bonus := world.bonus:
        half = max(canvas.smallest_text / 2 + 1, round(size * 0.14))
        room = Room(round(size * 1.1), -half, half, 2 * half - 1)
        layout = fitting.best(canvas, lambda words: words.with_a_four(bonus), room)
        middle = Vector2(at) - (0, size * 0.3)
        canvas.panel(around(middle, layout.width + 4, 2 * half + 3), _BONUS)
        marks.draw(canvas, art, layout, middle, theme.CREAM)
