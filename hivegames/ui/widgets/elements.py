"""Buttons and other controls. Each draws itself and offers its hotspot in one call."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from hivegames.ui.canvas import Canvas
from hivegames.ui.draw_cache import cached_drawing
from hivegames.ui.input.hotspots import Action, Hotspot, Role, Tip
from hivegames.ui.render import art, svg, theme
from hivegames.ui.render.drawing import Align, around
from hivegames.ui.render.theme import ButtonLook, Look, Style

T = TypeVar("T")
_FAINT = 0.55


def button(
    canvas: Canvas,
    spot_id: str,
    rect: FRect,
    label: str,
    action: Action,
    look: ButtonLook = theme.PLAIN_BUTTON,
    icon: str | None = None,
    size: float = 17,
    why_not: str | None = None,
    locked: bool = False,
    tip: Tip | None = None,
    keeps_grip: bool = False,
    repeats: bool = False,
    role: Role | None = None,
) -> None:
    """With `why_not` it is disabled and a click says so. A `locked` one leaves that to `action`."""
    main, idle = look is theme.MAIN, why_not is not None or locked or keeps_grip
    if why_not is not None or locked:
        look, icon = theme.DISABLED, "lock" if locked else icon
    panel = look.panel.rounded(min(look.panel.radius + (rect.height > 50) * 2, rect.height / 3))
    face = rect.move(0, 2 if canvas.pressed(spot_id) else 0)
    canvas.panel(face, panel.lit() if canvas.hovered(spot_id) else panel)
    centre = (face.centerx, face.centery - panel.depth / 2)
    style = Style(theme.DISPLAY, size, look.ink)
    if canvas.larger_text and label:
        needed = canvas.width_of(label, style) + (size * 1.05 + 7) * bool(icon)
        fitting = min(size * (rect.width - 18) / needed, rect.height * 0.56)
        style = style.sized(max(size, min(int(fitting), canvas.reading(style).size)))
    captioned(canvas, label, centre, style, icon, rect.width - 14)

    controls = canvas.controls  # A lane's are the canvas's only while it is being drawn.

    def click() -> None:
        if why_not is not None:
            controls.say_why(why_not, rect)
            return
        if not (locked or keeps_grip):
            controls.play_sound("click")
        action()

    canvas.offer(
        Hotspot(
            spot_id,
            rect,
            click,
            tip,
            role=role,
            keeps_grip=keeps_grip,
            repeats=repeats,
            main=main,
            idle=idle,
        )
    )


@cached_drawing
def captioned(
    canvas: Canvas, label: str, centre: Point, style: Style, icon: str | None, room: float
) -> None:
    """An icon and a label, centred together."""
    icon_room = (style.size * 1.05 + (7 if label else 0)) if icon else 0
    width = min(room, icon_room + canvas.width_of(label, style))
    left = centre[0] - width / 2
    if icon:
        canvas.icon(icon, (left + style.size * 0.525, centre[1]), style.size * 1.05, style.colour)
    canvas.text(label, (left + icon_room, centre[1]), style, room=room - icon_room)


def note(
    canvas: Canvas,
    words: str,
    at: Point,
    align: Align = "centre",
    icon: str | None = None,
    look: Look = theme.NOTE,
    style: Style = theme.LABEL.inked(theme.CREAM),  # noqa: B008 (a constant)
) -> FRect:
    """A few words in a pill."""
    width = canvas.width_of(words, style) + (style.size + 38 if icon else 26)
    rect = around(at, width, style.size + 16)
    rect.x += {"left": width / 2, "centre": 0, "right": -width / 2}[align]
    canvas.panel(rect, look)
    captioned(canvas, words, rect.center, style, icon, width)
    return rect


def segments(
    canvas: Canvas,
    spot_id: str,
    rect: FRect,
    choices: Sequence[tuple[T, str, str]],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """One of a few, all in view. Each choice is a value, a label and what it means."""
    canvas.panel(rect, theme.PAPER_WELL)
    width = (rect.width - 6) / len(choices)
    for index, (value, label, about) in enumerate(choices):
        cell = FRect(rect.x + 3 + index * width, rect.y + 3, width, rect.height - 6)
        cell_id = f"{spot_id}:{value}"
        if value == chosen:
            canvas.panel(cell, theme.CHOSEN_ROW)
        elif canvas.hovered(cell_id):
            canvas.panel(cell, theme.HOVERED_ROW)
        ink = theme.INK if value == chosen else theme.SOFT_INK
        style = canvas.reading(Style(theme.DISPLAY, 16, ink))
        if canvas.width_of(label, style) > width - 8:  # A line shrinks only so far.
            style = style.sized(16)
        canvas.text(label, (cell.centerx, cell.centery - 1), style, "centre", width - 8)
        tip = Tip(label, about) if about else None
        canvas.offer(Hotspot(cell_id, cell, _clicking(canvas, choose, value), tip))


def switch(
    canvas: Canvas,
    spot_id: str,
    rect: FRect,
    label: str,
    on: bool,
    turn: Callable[[bool], object],
    about: str = "",
) -> None:
    canvas.text(label, rect.midleft, canvas.reading(theme.BODY), room=rect.width - 62)
    track = FRect(rect.right - 54, rect.centery - 14, 54, 28)
    canvas.panel(track, _SWITCH_ON if on else _SWITCH_OFF)
    knob = (track.left + 14 + 26 * canvas.motion.ease((spot_id, "knob"), float(on)), track.centery)
    canvas.panel(around(knob, 22), theme.PILL)
    canvas.icon("tick" if on else "cross", knob, 14, theme.GOOD if on else theme.SOFT_INK)
    tip = Tip(label, about) if about else None
    canvas.offer(Hotspot(spot_id, rect.inflate(12, 0), _clicking(canvas, turn, not on), tip))


def slider(
    canvas: Canvas,
    spot_id: str,
    rect: FRect,
    share: float,
    slide: Callable[[float], object],
    done: Action,
    step: float = 0.1,
) -> None:
    track = rect.inflate(-28, 10 - rect.height)
    canvas.panel(track, _SWITCH_OFF)
    knob = track.left + share * track.width
    with canvas.clipped_to(FRect(track.left, rect.top, max(1, knob - track.left), rect.height)):
        canvas.panel(track, theme.CHOSEN_ROW)
    canvas.panel(around((knob, rect.centery + 1), 28, 30), theme.PLAIN_BUTTON.panel.rounded(14))

    def follow(point: Vector2) -> None:
        slide(max(0.0, min(1.0, (point.x - track.left) / track.width)))

    def nudge(way: int) -> None:
        slide(max(0.0, min(1.0, share + way * step)))
        done()

    canvas.offer(Hotspot(spot_id, rect, done, slide=follow, nudge=nudge))


def dropdown_face(
    canvas: Canvas,
    spot_id: str,
    rect: FRect,
    label: str,
    open_list: Action,
    icon: str | None = None,
) -> None:
    """The closed face of a list of choices."""
    button(canvas, spot_id, rect, "", open_list)
    y = rect.centery - 1.5
    left = rect.left + (36 if icon else 12)
    if icon:
        canvas.icon(icon, (rect.left + 20, y), 17)
    style = canvas.reading(theme.HEADING.sized(16))
    canvas.text(label, (left, y), style, room=rect.right - 28 - left)
    arrow = svg.path("M-5-2.5L0 2.5L5-2.5", svg.stroke(theme.SOFT_INK, 2.2))
    canvas.shape(arrow, (rect.right - 16, y), (16, 12))


@cached_drawing
def emblem(canvas: Canvas, colour: str, centre: Point, size: float) -> None:
    """A player's token. Each colour has a shape of its own."""
    tone, radius = theme.PLAYER_COLOURS[colour], size / 2
    body = (
        svg.fade("face", theme.lighter(tone, 0.3), tone)
        + svg.circle(radius, svg.fill(theme.darker(tone, 0.38)), size * 0.06)
        + svg.circle(radius, svg.fill("url(#face)"))
        + svg.circle(radius * 0.84, svg.stroke(theme.lighter(tone, 0.5), size * 0.035))
    )
    canvas.shape(body, centre, (size * 1.2, size * 1.2))
    canvas.sprite(f"emblems/{colour}.svg", centre, size * 0.6, theme.darker(tone, 0.72))


def portrait(canvas: Canvas, name: str, centre: Point, size: float) -> None:
    canvas.sprite(f"portraits/{name}.svg", centre, size)


def picture(canvas: Canvas, file: Path, rect: FRect) -> None:
    """As large as fits, whatever its shape."""
    width, height = canvas.art.sprite(file, 64).size
    canvas.sprite(file, rect.center, 64 * min(rect.width / width, rect.height / height))


def backdrop(canvas: Canvas, file: Path | None, rect: FRect, radius: float = 8) -> None:
    """A pack's picture, if there is one, behind something that must still be read."""
    if file is None:
        return
    size = (canvas.pixels(rect.width), canvas.pixels(rect.height))

    def make() -> Surface:
        whole = canvas.art.sprite(file, 2 * max(size))
        return art.rounded(art.covering(whole, size), radius, canvas.scale)

    canvas.blit(canvas.art.get((file, size, radius), make), rect.center, _FAINT)


def swatches(
    canvas: Canvas, spot_id: str, rect: FRect, chosen: str, choose: Callable[[str], object]
) -> None:
    """The players' colours, in a row."""
    width = rect.width / len(theme.PLAYER_COLOURS)
    for index, colour in enumerate(theme.PLAYER_COLOURS):
        cell = FRect(rect.left + index * width, rect.top, width - 4, rect.height)
        choice(
            canvas, f"{spot_id}:{colour}", cell, colour == chosen, _clicking(canvas, choose, colour)
        )
        emblem(canvas, colour, (cell.centerx, cell.centery - 3), min(cell.size) - 18)


def choice(
    canvas: Canvas, spot_id: str, rect: FRect, picked: bool, pick: Action, tip: Tip | None = None
) -> None:
    """A card to choose, on which the caller draws."""
    look = theme.PICKED if picked else theme.UNPICKED
    canvas.panel(rect, look.lit() if canvas.hovered(spot_id) else look)
    canvas.offer(Hotspot(spot_id, rect, pick, tip))


def _clicking(canvas: Canvas, choose: Callable[[T], object], value: T) -> Action:
    def click() -> None:
        canvas.controls.play_sound("click")
        choose(value)

    return click


_SWITCH_ON = Look("#1F7A45", "#2E9459", 99)
_SWITCH_OFF = Look("#A48C66", "#BDA67E", 99)
