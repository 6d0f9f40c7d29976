"""Grow and Research."""

from pygame import FRect, Vector2

from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import count
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.rules.state import MOST_WORKERS, Space
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import LIT, WELL, Art
from hivegames.games.apiary.table.board import areas, spaces
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around


def draw_grow(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    task, numbers = inputs.pending, art.components.numbers
    room = _strip(canvas, rect, inputs, art, "grow")
    remark = "With 4: upgrade" if room.width > 185 else "4: upgrade"
    if isinstance(task, tasks.Grow):
        remark = f"{task.points} strength left"
    style = areas.small(canvas, "#F0E2C4")
    canvas.text(remark, (room.right - 3, rect.top + 15), style, "right")

    def worker(canvas: Canvas, at: Vector2) -> None:
        art.worker(canvas, inputs.view.seat, 1, at, 33)

    def frame(canvas: Canvas, at: Vector2) -> None:
        art.icon(canvas, "frame", at, 28)

    wares = (
        ("worker", keys.NEW_WORKER, numbers.hatch, worker, moves.Hatch()),
        ("frame", keys.NEW_FRAME, numbers.frame, frame, moves.Expand()),
    )
    for index, (name, key, purchase, paint, move) in enumerate(wares):
        width = (room.width + 4) / 2
        row = FRect(room.left + index * width, room.top, width - 4, room.height)
        lit = move in inputs.legal and inputs.port.choices.glow
        canvas.panel(row.inflate(3, 7) if lit else row, LIT if lit else WELL)
        canvas.landmark(f"ware:{name}", row)
        middle = (row.left + 32 + row.right) / 2
        discount = inputs.discount_on(name)
        faces.strength_used(canvas, art, purchase.points, around((middle, row.centery - 9), 60, 17))
        price_room = around((middle, row.centery + 10), row.width - 36, 20)
        if name == "worker" and counting.workers(inputs.board, inputs.view.seat) >= MOST_WORKERS:
            canvas.text("No more", price_room.center, style, "centre", price_room.width)
        elif discount:
            faces.price(canvas, art, purchase.cost, discount, price_room.inflate(4, 0))
        else:
            faces.effect(canvas, art, purchase.cost, price_room, theme.CREAM, 18)
        where = "pool" if name == "worker" else "hive"
        price = f"{purchase.points} strength and {texts.of_goods(purchase.cost)}"
        words = Sentence(
            "At Grow, {drag} this to your {where}, for {price}.", where=where, price=price
        )
        spot = around((row.left + 17, row.centery), 34, row.height)
        less = texts.of_discount(discount)
        tip = Tip(f"A new {name}", words, facts=(("Now", less),) if less else ())
        inputs.piece(canvas, key, spot, paint, tip, [move])


def draw_research(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    room = _strip(canvas, rect, inputs, art, "research")
    height = min(rect.height - 14, 36)
    deck = FRect(0, 0, round(height * 0.72), height)
    deck.bottomright = (room.right - 4, room.bottom - 2)
    about = "A seed card gives a benefit once, or scores its goal if it is planted."
    tip = Tip("The seed deck", about, facts=(("Left", count(inputs.view.in_deck, "card")),))
    if inputs.place(canvas, keys.DECK, deck.inflate(10, 6), tip):
        canvas.panel(deck.inflate(12, 10), LIT)
    for depth in (3, 0):
        faces.card_back(canvas, deck.move(depth, depth / 2))
    style = areas.small(canvas, "#F0E2C4")
    lines, width = ["Keep 1 seed", "With 4: plant"], deck.left - room.left - 4
    canvas.block(lines, (room.left + 1, room.centery - 1), style, style.size + 3, room=width)


def _strip(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, space: Space) -> FRect:
    """A low panel, with its space at one end. Returns the room under its name."""
    areas.backing(canvas, rect, space)
    at = (rect.left + spaces.radius_on(canvas) + 4, rect.centery - 1)
    left = spaces.draw(canvas, inputs, art, space, at).right + 5
    areas.name(canvas, art, space, (left, rect.top + 15))
    return FRect(left, rect.top + 28, rect.right - left - 6, rect.height - 35)
