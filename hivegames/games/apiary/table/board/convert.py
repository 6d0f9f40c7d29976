"""Convert: its printed conversions, and the dances."""

import functools

from pygame import FRect

from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import count
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.decisions import converting
from hivegames.games.apiary.rules.state import Teaching
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import LIT, WELL, Art
from hivegames.games.apiary.table.board import areas, spaces
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_HOW = {
    "reseed": Sentence("{Drag} a card to the deck."),
    "swap": "Choose which swap, at the lower left.",
}
_ON_PHONE = "Swap a card on your phone."


def draw(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    task = inputs.pending
    remark = "With 4: new dance"
    if isinstance(task, tasks.Convert):
        remark = f"{count(task.left, 'conversion')} left"
    room = spaces.heading(canvas, rect, inputs, art, "convert", remark)
    printed = [("reseed", "1 seed", "1 seed"), ("swap", "1 basic", "1 basic")]
    printed += [(name, recipe.pay, recipe.get) for name, recipe in art.components.recipes.items()]
    dances, rows = inputs.board.dances, (len(printed) + 1) // 2
    # A dance takes two lines, where there is height for that.
    pitch = min(34, (room.height + 3) / (rows + len(dances) * (1 if canvas.roomy else 1.45)))
    narrow = room.width * 0.4
    for index, (name, pay, get) in enumerate(printed):
        column, row = divmod(index, rows)
        cell = FRect(room.left, room.top + row * pitch, narrow - 3, pitch - 3)
        if column:
            cell.left, cell.width = room.left + narrow, room.width - narrow
        words = f"Pay {texts.of_goods(pay)} for {texts.of_goods(get)}."
        if name in art.components.recipes:
            lit = inputs.place(
                canvas, keys.Recipe(name), cell, Tip("A conversion", words), moves.Convert(name)
            )
        else:
            how = _ON_PHONE if name == "reseed" and inputs.port.on_phone else _HOW[name]
            lit = False
            explain = functools.partial(_explain, inputs, cell, how)
            canvas.offer(Hotspot(name, cell, explain, Tip("A conversion", f"{words} {how}")))
        canvas.panel(cell, LIT if lit else WELL)
        if recipe := art.components.recipes.get(name):
            elements.backdrop(canvas, art.picture_of(recipe), cell.inflate(-4, -4))
        faces.recipe(canvas, art, pay, get, cell.inflate(-4, -2), theme.CREAM)
    top = room.top + rows * pitch
    for index, taught in enumerate(dances):
        pitch = (room.bottom - top + 3) / len(dances)
        cell = FRect(room.left, top + index * pitch, room.width, pitch - 3)
        _draw_dance(canvas, cell, inputs, art, taught)


def _explain(inputs: ApiaryInput, anchor: FRect, how: str) -> None:
    if isinstance(inputs.task, tasks.Convert):
        inputs.decline(anchor, how)
    else:
        inputs.decline(anchor, "Not now: first place a worker on Convert.", "convert")


def _draw_dance(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, taught: Teaching
) -> None:
    dance, seats = art.components.dances[taught.dance], inputs.port.seats
    recipe = converting.recipes(art.components, inputs.board).get(taught.dance)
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
        s: " and ".join([*[texts.of_goods(sides[s])] * bool(sides[s]), *["a blank"] * gaps[s]])
        for s in sides
    }
    words = f"Pay {said['pay']} for {said['get']}. "
    if recipe and taught.teacher is not None:
        words += (
            f"{seats[taught.teacher].name} taught it. A teacher gains 1 favor when a rival uses it."
        )
    else:
        words += "A 4 at Convert may teach it, by filling the blanks with dance tokens."
    teachable = moves.Teach(taught.dance) in inputs.legal
    click = moves.Teach(taught.dance) if teachable else moves.Convert(taught.dance)
    lit = inputs.place(canvas, keys.Dance(taught.dance), rect, Tip(dance.name, words), click)
    card = theme.PILL.rounded(9)
    canvas.panel(
        rect, (card.rimmed(theme.HALO) if lit else card) if recipe else LIT if lit else WELL
    )
    elements.backdrop(canvas, art.picture_of(dance), rect.inflate(-4, -4))
    ink, inside = theme.INK if recipe else theme.CREAM, rect.inflate(-12, -2)
    style = theme.HEADING.sized(areas.small(canvas).size + 1).inked(ink)
    if rect.height >= 34:
        label = FRect(inside.topleft, (inside.width, min(22, inside.height * 0.45)))
        trade = inside.move(0, label.height).clip(inside)
    else:
        label = FRect(inside.topleft, (inside.width * 0.44, inside.height))
        trade = inside.move(label.width, 0).clip(inside)
    blanks = dance.blanks[len(taught.tokens) :]
    faces.recipe(canvas, art, sides["pay"], sides["get"], trade, ink, blanks)
    if taught.teacher is not None:
        at = (label.left + style.size / 2, label.centery)
        elements.emblem(canvas, art.colours[taught.teacher], at, style.size + 1)
        label = label.move(style.size + 4, 0).clip(label)
    names = (dance.name, dance.name.split()[-1])
    name = next((n for n in names if canvas.width_of(n, style) < label.width), "")
    canvas.text(name, label.midleft, style)
