"""Grow and Research."""

from pygame import FRect, Vector2

from hivegames.core.sentence import Sentence
from hivegames.core.words import count
from hivegames.games.apiary.rules import goods, moves, tasks
from hivegames.games.apiary.table import art as arts
from hivegames.games.apiary.table import faces, spaces
from hivegames.games.apiary.table.art import LIT, Art
from hivegames.games.apiary.table.move_input import Handling
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around


def draw_grow(canvas: Canvas, rect: FRect, handling: Handling, art: Art) -> None:
    task, numbers = handling.pending, art.components.numbers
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
            row, LIT if move in handling.legal and handling.port.choices.glow else arts.WELL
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
        words = Sentence(
            "At Grow, {drag} this to your {where}, for {price}.", where=where, price=price
        )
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
