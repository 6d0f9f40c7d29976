"""The choice that is due, as buttons and pieces on the decision panel."""

import functools
import math
from collections.abc import Sequence
from typing import TypeVar

from pygame import FRect, Vector2

from hivegames.core.text.sentence import Sentence
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.decisions import converting, exploring
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import BASICS
from hivegames.games.apiary.rules.schema.language import ROWS
from hivegames.games.apiary.table import keys
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.board import market
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

M = TypeVar("M", bound=Move)
WORDS = theme.BODY.sized(14)
_HIBERNATING = Sentence("Your 4 leaves. {Drag} this token to a spot of the comb, for its benefit.")


def say(canvas: Canvas, room: FRect, words: str) -> None:
    words = phrased(words, canvas.controls)
    fits = canvas.height_of(words, WORDS, room.width - 4) <= room.height + 4
    style = WORDS if fits else WORDS.sized(13)
    canvas.paragraph(words, (room.left + 2, room.top), room.width - 4, style)


class Choices:
    def __init__(self, inputs: ApiaryInput, art: Art) -> None:
        self._inputs, self._art = inputs, art

    def draw(self, canvas: Canvas, room: FRect, task: tasks.Task) -> str | None:
        """Returns its heading, or None for a decision that is made elsewhere on the table."""
        art, legal, seat = self._art, self._inputs.moves, task.seat
        match task:
            case tasks.Bumped(_, strength):
                ways = (
                    ("To the pool,", "ready to place", strength + 1),
                    ("To landing, for", "an income later", strength),
                )
                for (move, rect), (first, second, after) in zip(
                    self._buttons(canvas, room, legal), ways, strict=True
                ):
                    art.worker(canvas, seat, after, (rect.left + 23, rect.centery - 2), 40)
                    label, style = str(move).title(), theme.HEADING.sized(16)
                    canvas.text(label, (rect.left + 48, rect.centery - 22), style)
                    for line, words in enumerate((first, second)):
                        canvas.text(
                            words, (rect.left + 46, rect.centery + 16 * line), WORDS.sized(13)
                        )
                return f"{self._inputs.port.seats[seat].possessive} {strength} is bumped"
            case tasks.Recall():
                recalls = [move for move in legal if isinstance(move, moves.Recall)]
                for recall, rect in self._buttons(canvas, room, recalls):
                    art.worker(canvas, seat, recall.strength, (rect.centerx, rect.centery - 2), 60)
                return "Who comes home next?"
            case tasks.Pick(_, kinds):
                for take, rect in self._buttons(canvas, room, [moves.Take(k) for k in kinds]):
                    art.icon(canvas, take.name, (rect.centerx, rect.centery - 12), 36)
                    canvas.text(
                        take.name.title(), (rect.centerx, rect.centery + 20), WORDS, "centre"
                    )
                return f"{texts.name_of(art.components, task.source)} gives you a choice"
            case tasks.Pay(_, ways_to_pay):
                for way, rect in self._buttons(canvas, room, [*map(moves.Pay, ways_to_pay)], 3):
                    art.goods(
                        canvas, goods.stock_text(way.stock), (rect.centerx, rect.centery - 2), 24
                    )
                return "How will you pay?"
            case tasks.Either(_, options, source):
                for index, (_, rect) in enumerate(self._buttons(canvas, room, legal, 1)):
                    self._caption(canvas, rect, texts.sentence(options[index]))
                return f"{texts.name_of(art.components, source)}: choose one"
            case tasks.Offer(_, pay, get):
                bought = texts.of_effect(get).removeprefix("you may ")
                say(canvas, room, f"Pay {texts.of_goods(pay)} to {bought}?")
                self._labelled(canvas, room, {moves.Accept(): "Trade", moves.Done(): "No, thanks"})
                return texts.name_of(art.components, task.source)
            case tasks.Redeal():
                say(canvas, room, "Its three tiles are discarded, and new ones are dealt.")
                self._labelled(canvas, room, {moves.Redeal(row): f"{row.title()}s" for row in ROWS})
                return "Redeal a market row"
            case tasks.Upgrade() | tasks.Grow() if moves.Upgrade() in legal:
                faction = art.components.factions[self._inputs.me.faction or ""]
                beside = FRect(room.topleft, (room.width - 96, room.height))
                say(canvas, beside, texts.of_ability(faction.upgraded))
                button = FRect(room.right - 92, room.centery - 22, 92, 44)
                self._button(canvas, button, moves.Upgrade(), "Upgrade")
                return f"{faction.name}, upgraded"
            case tasks.Visit():
                return self._visit(canvas, room, legal)
            case tasks.Hibernate():
                beside = FRect(room.left + 76, room.top + 6, room.width - 76, room.height)
                say(canvas, beside, _HIBERNATING)
                paint = functools.partial(_paint_emblem, art.colours[seat])
                token = around((room.left + 36, room.centery), 56)
                self._inputs.piece(canvas, keys.HIBERNATION_TOKEN, token, paint, None, [])
                return "Hibernation"
            case tasks.Buy() if task.reserve and self._inputs.me.reserve:
                for index, name in enumerate(self._inputs.me.reserve):
                    at = (room.left + 38 + 73 * index, room.centery)
                    market.for_sale(canvas, self._inputs, art, name, at, 38)
                return "Your reserve is for sale too" if task.market else "Your reserve"
            case tasks.Convert() | tasks.Fill():
                return self._converting(canvas, room, legal)
        return None

    def _visit(self, canvas: Canvas, room: FRect, legal: Sequence[Move]) -> str:
        site = exploring.under_ship(self._inputs.board)
        planet, bonus = self._art.components.planets[site.planet or ""], moves.Bonus() in legal
        top = FRect(room.topleft, (room.width, room.height - 38 * bonus))
        if moves.Put(BASICS[0]) in legal:
            for index, kind in enumerate(BASICS):
                paint = self._art.token_painter(kind, 38)
                rect = around((top.left + 22 + 44 * index, top.centery), 42)
                tip = Tip(kind.title(), Sentence("{Drag} it onto the planet."))
                self._inputs.piece(canvas, keys.Supply(kind), rect, paint, tip, [])
            beside = FRect(top.left + 138, top.centery - 20, top.width - 138, 60)
            say(canvas, beside, Sentence("{Drag} one onto the planet under the ship."))
        elif moves.Harvest() in legal:
            self._button(
                canvas, around(top.center, top.width, 36), moves.Harvest(), "Take its resources"
            )
        else:
            say(canvas, top, "Your 4 may take this benefit, or you can press Done.")
        if bonus and planet.bonus is not None:
            rect = FRect(room.left, room.bottom - 35, room.width, 37)
            self._button(canvas, rect, moves.Bonus(), "")
            self._caption(canvas, rect, texts.sentence(planet.bonus))
        return planet.name

    def _converting(self, canvas: Canvas, room: FRect, legal: Sequence[Move]) -> str | None:
        swaps = [move for move in legal if isinstance(move, moves.Swap)]
        teaching = any(isinstance(move, moves.Teach | moves.Fill) for move in legal)
        if teaching:
            tokens = converting.tokens_left(self._art.components, self._inputs.board)
            pitch = min(44, room.width / len(tokens))
            for index, (name, written) in enumerate(tokens.items()):
                rect = around((room.left + (index + 0.5) * pitch, room.top + 20), pitch - 1, 38)
                paint = functools.partial(_paint_dance_token, self._art, written, rect.size)
                tip = Tip("A dance token", f"It adds {texts.of_goods(written)} to a dance.")
                self._inputs.piece(canvas, keys.Token(name), rect, paint, tip, [])
        row = FRect(room.left, room.top + 44, room.width, room.height - 42) if teaching else room
        for move, rect in self._buttons(canvas, row, swaps, 6 if teaching else 3):
            at, size = (rect.centerx, rect.centery - 2), 16 if teaching else 24
            self._art.recipe(canvas, f"1 {move.give}", f"1 {move.take}", at, size, theme.INK)
        if teaching:
            return Sentence("{Drag} a token onto a dance to teach it")
        return Sentence("Swap, or {click} a conversion below") if swaps else None

    def _caption(self, canvas: Canvas, button: FRect, words: str) -> None:
        style = WORDS.sized(13)
        lines = canvas.wrap(words, style, button.width - 12, most=2)
        canvas.block(lines, button.move(0, -2).center, style, 15, "centre", button.width - 10)

    def _labelled(self, canvas: Canvas, room: FRect, labels: dict[Move, str]) -> None:
        length, left = sum(len(label) + 4 for label in labels.values()), room.left
        for move, label in labels.items():
            width = (room.width + 4) * (len(label) + 4) / length
            self._button(canvas, FRect(left, room.bottom - 37, width - 4, 39), move, label)
            left += width

    def _buttons(
        self, canvas: Canvas, room: FRect, options: Sequence[M], across: int = 9
    ) -> list[tuple[M, FRect]]:
        across = max(1, min(across, len(options)))
        width = (room.width + 4) / across
        height = (room.height + 4) / max(1, math.ceil(len(options) / across))
        buttons = []
        for n, move in enumerate(options):
            left, top = room.left + n % across * width, room.top + n // across * height
            buttons.append((move, rect := FRect(left, top, width - 4, height - 3)))
            self._button(canvas, rect, move, "")
        return buttons

    def _button(self, canvas: Canvas, rect: FRect, move: Move, label: str) -> None:
        press = functools.partial(self._inputs.press, move, rect)
        canvas.light(rect)
        again = isinstance(move, moves.Swap)
        elements.button(canvas, str(keys.Do(move)), rect, label, press, size=15, repeats=again)


def _paint_emblem(colour: str, canvas: Canvas, at: Vector2) -> None:
    elements.emblem(canvas, colour, at, 44)


def _paint_dance_token(
    art: Art, written: str, size: tuple[float, float], canvas: Canvas, at: Vector2
) -> None:
    canvas.panel(around(at, *size), theme.Look("#F8DDE2", "#EEBCC6", 7, "#84384A", 2))
    art.goods(canvas, written, at, 17)
