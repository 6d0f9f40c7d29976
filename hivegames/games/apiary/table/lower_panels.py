"""Grow, Research and Convert."""

import functools

from pygame import FRect, Vector2

from hivegames.core.words import count
from hivegames.games.apiary import goods, moves, tasks
from hivegames.games.apiary.decisions import converting
from hivegames.games.apiary.state import Teaching
from hivegames.games.apiary.table import art as arts
from hivegames.games.apiary.table import faces, spaces
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.handling import Handling
from hivegames.ui import theme, widgets
from hivegames.ui.canvas import Canvas
from hivegames.ui.easel import around
from hivegames.ui.hotspots import Hotspot, Tip

LIT = theme.Look(theme.HALO, theme.HALO, 9, border=theme.LEGAL, border_width=2.5, opacity=0.3)


def draw_grow(canvas: Canvas, rect: FRect, handling: Handling, art: Art) -> None:
    task, numbers = handling.pending, art.box.numbers
    remark = (
        f"{count(task.points, 'point')} left" if isinstance(task, tasks.Grow) else "Spend strength"
    )
    room = art.area(canvas, rect, "Grow", "#3B6630", remark)
    spaces.draw(canvas, handling, art, "grow", (room.left + 30, room.centery + 3))

    def worker(canvas: Canvas, at: Vector2) -> None:
        art.worker(canvas, handling.view.seat, 1, at, 42)

    def frame(canvas: Canvas, at: Vector2) -> None:
        art.icon(canvas, "frame", at, 40)

    wares = (
        ("worker", numbers.hatch, worker, moves.Hatch()),
        ("frame", numbers.frame, frame, moves.Expand()),
    )
    for index, (name, purchase, paint, move) in enumerate(wares):
        row = FRect(
            room.left + 64,
            room.top + index * (room.height + 4) / 2,
            room.width - 64,
            room.height / 2 - 2,
        )
        canvas.panel(
            row, LIT if move in handling.legal and handling.sitting.choices.glow else arts.WELL
        )
        canvas.landmark(f"ware:{name}", row)
        art.goods(canvas, purchase.cost, (row.left + 24, row.centery), 20, theme.CREAM)
        canvas.icon("arrow", (row.left + 50, row.centery), 13, theme.CREAM)
        canvas.text(f"New {name}", (row.left + 102, row.centery - 8), arts.LIGHT)
        canvas.text(
            f"{purchase.points} strength",
            (row.left + 102, row.centery + 9),
            arts.SMALL.inked("#D8E4C4"),
        )
        where = "pool" if name == "worker" else "hive"
        price = f"{purchase.points} strength and {goods.in_words(purchase.cost)}"
        words = f"At Grow, drag this to your {where}, for {price}."
        spot = around((row.left + 79, row.centery), 44, row.height)
        handling.piece(canvas, f"new-{name}", spot, paint, Tip(f"A new {name}", words), [move])


def draw_research(canvas: Canvas, rect: FRect, handling: Handling, art: Art) -> None:
    room = art.area(canvas, rect, "Research", "#5A3A86", "Seed cards")
    spaces.draw(canvas, handling, art, "research", (room.left + 30, room.centery + 3))
    deck = around((room.left + 98, room.centery), 54, 76)
    if handling.place(
        canvas,
        "deck",
        deck,
        Tip(
            "The seed deck",
            "A seed card gives a benefit once, or scores its goal if it is planted.",
        ),
    ):
        canvas.panel(deck.inflate(12, 12), LIT)
    for depth in (4, 0):
        faces.card_back(canvas, deck.move(depth, depth / 2))
    x = room.left + 138
    canvas.text("Draw,", (x, room.centery - 24), theme.HEADING.sized(16).inked(theme.CREAM))
    canvas.text("keep 1", (x, room.centery - 4), theme.HEADING.sized(16).inked(theme.CREAM))
    canvas.text(f"{handling.view.in_deck} in deck", (x, room.centery + 22), arts.SMALL)


def draw_convert(canvas: Canvas, rect: FRect, handling: Handling, art: Art) -> None:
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
    printed += [(name, recipe.pay, recipe.get) for name, recipe in art.box.recipes.items()]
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
        if name in art.box.recipes:
            lit = handling.place(
                canvas, f"recipe:{name}", cell, Tip("A conversion", words), moves.Make(name)
            )
        else:
            how = (
                "Drag a card to the deck."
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
    dance, seats = art.box.dances[taught.dance], handling.sitting.seats
    recipe = converting.recipes(art.box, handling.board).get(taught.dance)
    sides = {"pay": dance.pay, "get": dance.get}
    gaps = {"pay": 0, "get": 0}
    for index, side in enumerate(dance.blanks):
        if index < len(taught.tokens):
            sides[side] = " + ".join(
                filter(None, (sides[side], art.box.dance_tokens[taught.tokens[index]]))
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
        widgets.emblem(canvas, art.colours[taught.teacher], (x - 9, rect.centery), 18)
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
