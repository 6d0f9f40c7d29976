"""Grow and Research."""

from pygame import FRect, Vector2

from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import count
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import HEADING, LIGHT, LIT, SMALL, WELL, Art
from hivegames.games.apiary.table.board import spaces
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around


def draw_grow(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    task, numbers = inputs.pending, art.components.numbers
    remark = (
        f"{count(task.points, 'point')} left" if isinstance(task, tasks.Grow) else "Spend strength"
    )
    room = art.area(canvas, rect, "Grow", "#3B6630", remark)
    spaces.draw(canvas, inputs, art, "grow", (room.left + 30, room.centery + 3))

    def worker(canvas: Canvas, at: Vector2) -> None:
        art.worker(canvas, inputs.view.seat, 1, at, 42)

    def frame(canvas: Canvas, at: Vector2) -> None:
        art.icon(canvas, "frame", at, 40)

    wares = (
        ("worker", keys.NEW_WORKER, numbers.hatch, worker, moves.Hatch()),
        ("frame", keys.NEW_FRAME, numbers.frame, frame, moves.Expand()),
    )
    for index, (name, key, purchase, paint, move) in enumerate(wares):
        top = room.top + index * (room.height + 4) / 2
        row = FRect(room.left + 64, top, room.width - 64, room.height / 2 - 2)
        canvas.panel(row, LIT if move in inputs.legal and inputs.port.choices.glow else WELL)
        canvas.landmark(f"ware:{name}", row)
        art.goods(canvas, purchase.cost, (row.left + 24, row.centery), 20, theme.CREAM)
        canvas.icon("arrow", (row.left + 50, row.centery), 13, theme.CREAM)
        canvas.text(f"New {name}", (row.left + 102, row.centery - 8), LIGHT)
        canvas.text(
            f"{purchase.points} strength", (row.left + 102, row.centery + 9), SMALL.inked("#D8E4C4")
        )
        where = "pool" if name == "worker" else "hive"
        price = f"{purchase.points} strength and {texts.of_goods(purchase.cost)}"
        words = Sentence(
            "At Grow, {drag} this to your {where}, for {price}.", where=where, price=price
        )
        spot = around((row.left + 79, row.centery), 44, row.height)
        inputs.piece(canvas, key, spot, paint, Tip(f"A new {name}", words), [move])


def draw_research(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    room = art.area(canvas, rect, "Research", "#5A3A86", "Seed cards")
    spaces.draw(canvas, inputs, art, "research", (room.left + 30, room.centery + 3))
    deck = around((room.left + 98, room.centery), 54, 76)
    if inputs.place(
        canvas,
        keys.DECK,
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
    canvas.text("Draw,", (x, room.centery - 24), HEADING.sized(16))
    canvas.text("keep 1", (x, room.centery - 4), HEADING.sized(16))
    canvas.text(f"{inputs.view.in_deck} in deck", (x, room.centery + 22), SMALL)
