"""Convert: its printed conversions, and the dances."""

import functools

from pygame import FRect

from hivegames.core.sentence import Sentence
from hivegames.core.words import count
from hivegames.games.apiary.rules import goods, moves, tasks
from hivegames.games.apiary.rules.decisions import converting
from hivegames.games.apiary.rules.state import Teaching
from hivegames.games.apiary.table import art as arts
from hivegames.games.apiary.table import spaces
from hivegames.games.apiary.table.art import LIT, Art
from hivegames.games.apiary.table.move_input import Handling
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements


def draw(canvas: Canvas, rect: FRect, handling: Handling, art: Art) -> None:
    task = handling.pending
    remark = "One trade for each point of strength"
    if isinstance(task, tasks.Convert):
        remark = f"{count(task.left, 'conversion')} left"
    room = art.area(canvas, rect, "Convert", "#84384A", remark)
    spaces.draw(canvas, handling, art, "convert", (room.left + 30, room.centery + 3))
    printed: list[tuple[str, str, str]] = [
        ("reseed", "1 seed", "1 seed"),
        ("swap", "1 basic", "1 basic"),
    ]
    printed += [(name, recipe.pay, recipe.get) for name, recipe in art.components.recipes.items()]
    rows = (len(printed) + 1) // 2
    for index, (name, pay, get) in enumerate(printed):
        column, row = divmod(index, rows)
        cell = FRect(
            room.left + 64 + 82 * column,
            room.top + row * (room.height + 4) / rows,
            78 + 34 * column,
            (room.height + 4) / rows - 4,
        )
        words = f"Pay {goods.in_words(pay)} for {goods.in_words(get)}."
        if name in art.components.recipes:
            lit = handling.place(
                canvas, f"recipe:{name}", cell, Tip("A conversion", words), moves.Make(name)
            )
        else:
            how = (
                Sentence("{Drag} a card to the deck.")
                if name == "reseed"
                else "Choose which swap on the card above."
            )
            lit = False
            canvas.offer(
                Hotspot(
                    name,
                    cell,
                    functools.partial(_explain, handling, cell, how),
                    Tip("A conversion", f"{words} {how}"),
                )
            )
        canvas.panel(cell, LIT if lit else arts.WELL)
        art.recipe(canvas, pay, get, cell.center, 21, theme.CREAM)
    dances, left = handling.board.dances, room.left + 264
    for index, taught in enumerate(dances):
        pitch = (room.height + 3) / len(dances)
        _draw_dance(
            canvas,
            FRect(left, room.top + index * pitch, room.right - left, pitch - 3),
            handling,
            art,
            taught,
        )


def _explain(handling: Handling, anchor: FRect, how: str) -> None:
    if isinstance(handling.task, tasks.Convert):
        handling.decline(anchor, how)
    else:
        handling.decline(anchor, "Not now: first place a worker on Convert.", "convert")


def _draw_dance(
    canvas: Canvas, rect: FRect, handling: Handling, art: Art, taught: Teaching
) -> None:
    dance, seats = art.components.dances[taught.dance], handling.port.seats
    recipe = converting.recipes(art.components, handling.board).get(taught.dance)
    sides = {"pay": dance.pay, "get": dance.get}
    gaps = {"pay": 0, "get": 0}
    for index, side in enumerate(dance.blanks):
        if index < len(taught.tokens):
            sides[side] = " + ".join(
                filter(None, (sides[side], art.components.dance_tokens[taught.tokens[index]]))
            )
        else:
            gaps[side] += 1
    said = {
        s: " and ".join([*[goods.in_words(sides[s])] * bool(sides[s]), *["a blank"] * gaps[s]])
        for s in sides
    }
    words = f"Pay {said['pay']} for {said['get']}. "
    if recipe and taught.teacher is not None:
        words += (
            f"{seats[taught.teacher].name} taught it. A teacher gains 1 favor when a rival uses it."
        )
    else:
        words += "A 4 at Convert may teach it, by filling the blanks with dance tokens."
    teachable = moves.Teach(taught.dance) in handling.legal
    click = moves.Teach(taught.dance) if teachable else moves.Make(taught.dance)
    lit = handling.place(canvas, f"dance:{taught.dance}", rect, Tip(dance.name, words), click)
    card = theme.PILL.rounded(9)
    canvas.panel(
        rect, (card.rimmed(theme.HALO) if lit else card) if recipe else LIT if lit else arts.WELL
    )
    ink, size = theme.INK if recipe else theme.CREAM, 17
    x = rect.right - 6
    if taught.teacher is not None:
        elements.emblem(canvas, art.colours[taught.teacher], (x - 9, rect.centery), 18)
        x -= 21
    for side in ("get", "pay"):
        for _ in range(gaps[side]):
            canvas.panel(
                around((x - 8, rect.centery), 15),
                theme.Look("#000000", "#000000", 4, border=theme.MUTED, opacity=0.3),
            )
            x -= 17
        width = art.goods_width(sides[side], size)
        art.goods(canvas, sides[side], (x - width / 2, rect.centery), size, ink)
        x -= width + 15 * (side == "get")
        if side == "get":
            canvas.icon("arrow", (x + 7, rect.centery), 12, ink)
    style = theme.HEADING.sized(14).inked(ink)
    name = next(
        (
            n
            for n in (dance.name, dance.name.split()[-1])
            if canvas.width_of(n, style) < x - rect.left - 10
        ),
        "",
    )
    canvas.text(name, (rect.left + 7, rect.centery), style)
