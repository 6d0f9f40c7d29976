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
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.board import market
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text import prompts
from hivegames.games.apiary.text.sources import source_name
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, info_panel

M = TypeVar("M", bound=Move)
WORDS, _SAID = theme.BODY.sized(14), theme.BODY.sized(15)
_TILE = 44  # The radius of a tile on the panel.
_BUTTONS = 40  # The height of a row of them.
_HIBERNATING = Sentence("Your 4 leaves. {Drag} this token to a spot of the comb, for its benefit.")


def say(canvas: Canvas, room: FRect, words: str) -> None:
    words = phrased(words, canvas.controls)
    style = info_panel.fitting(canvas, words, _SAID, room.width - 4, room.height + 4)
    canvas.paragraph(words, (room.left + 2, room.top), room.width - 4, style)


class Choices:
    def __init__(self, inputs: ApiaryInput, art: Art) -> None:
        self._inputs, self._art = inputs, art

    def draw(self, canvas: Canvas, room: FRect, task: tasks.Task) -> str | None:
        """Returns its heading, or None for a decision that is made elsewhere on the table."""
        art, legal, seat = self._art, self._inputs.moves, task.seat
        above = FRect(room.topleft, (room.width, room.height - _BUTTONS - 4))
        match task:
            case tasks.Bumped(_, strength):
                ways = (
                    ("To the pool, ready to place", strength + 1),
                    ("To landing, for an income", strength),
                )
                buttons = self._buttons(canvas, room, legal, 1)
                for (move, rect), (words, after) in zip(buttons, ways, strict=True):
                    art.worker(canvas, seat, after, (rect.left + 26, rect.centery - 2), 42)
                    left, style = rect.left + 52, theme.HEADING.sized(17)
                    canvas.text(str(move).title(), (left, rect.centery - 11), style)
                    at = (left, rect.centery + 9)
                    canvas.text(words, at, WORDS, room=rect.right - left - 4)
                return f"{self._inputs.port.seats[seat].possessive} {strength} is bumped"
            case tasks.Recall():
                recalls = [moves.Recall(strength) for strength in task.workers]
                for recall, rect in self._buttons(canvas, room, recalls):
                    art.worker(canvas, seat, recall.strength, (rect.centerx, rect.centery - 2), 54)
                return "Who comes home next?"
            case tasks.Pick(_, kinds):
                for take, rect in self._buttons(canvas, room, [*map(moves.Take, kinds)], 3):
                    size = min(40, rect.height * 0.48)
                    art.icon(canvas, take.name, (rect.centerx, rect.centery - 10), size)
                    at = (rect.centerx, rect.centery + size / 2)
                    canvas.text(take.name.title(), at, WORDS, "centre")
                giver = source_name(art.components, task.source)
                return f"{giver}: {prompts.picks_left(self._inputs.board)} to take"
            case tasks.Pay():
                return self._paying(canvas, room, task)
            case tasks.Either(_, options, source):
                for index, (_, rect) in enumerate(self._buttons(canvas, room, legal, 1)):
                    self._caption(canvas, rect, texts.sentence(options[index]))
                return f"{texts.name_of(art.components, source)}: choose one"
            case tasks.Offer(_, pay, get):
                bought = texts.of_effect(get).removeprefix("you may ")
                say(canvas, above, f"Pay {texts.of_goods(pay)} to {bought}?")
                self._labelled(canvas, room, {moves.Accept(): "Trade", moves.Done(): "No, thanks"})
                return texts.name_of(art.components, task.source)
            case tasks.Redeal():
                say(canvas, above, "Its three tiles are discarded, and new ones are dealt.")
                self._labelled(canvas, room, {moves.Redeal(row): f"{row.title()}s" for row in ROWS})
                return "Redeal a market row"
            case tasks.Upgrade() | tasks.Grow() if moves.Upgrade() in legal:
                faction = art.components.factions[self._inputs.me.faction or ""]
                say(canvas, above, texts.of_ability(faction.upgraded))
                self._labelled(canvas, room, {moves.Upgrade(): "Upgrade"})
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
                reserve = self._inputs.me.reserve
                pitch = min(_TILE * 1.8, room.width / len(reserve))
                for index, name in enumerate(reserve):
                    at = (room.centerx + (index - (len(reserve) - 1) / 2) * pitch, room.centery)
                    market.for_sale(canvas, self._inputs, art, name, at, pitch / 1.76)
                return "Your reserve is for sale too" if task.market else "Your reserve"
            case tasks.Convert() | tasks.Fill():
                return self._converting(canvas, room, legal)
        return None

    def _paying(self, canvas: Canvas, room: FRect, task: tasks.Pay) -> str:
        art, board = self._art, self._inputs.board
        bought = f"For {prompts.paid_for(board, art.components)}."
        lines = canvas.wrap(bought, WORDS, room.width - 4, most=2)
        canvas.block(lines, (room.left + 2, room.top + 8 * len(lines)), WORDS, 16, room=room.width)
        below = room.move(0, 16 * len(lines) + 5).clip(room)
        across = 3
        if isinstance(laying := board.agenda[1], tasks.Lay):
            at = (below.left + _TILE * 0.87, below.centery)
            faces.tile(canvas, art, laying.tile, at, _TILE)
            below, across = below.move(_TILE * 1.86, 0).clip(below), 2
        ways = [*map(moves.Pay, task.ways)]
        for way, rect in self._buttons(canvas, below, ways, across if ways[3:] else 1):
            faces.effect(canvas, art, goods.stock_text(way.stock), _face_of(rect), largest=24)
        return "How will you pay?"

    def _visit(self, canvas: Canvas, room: FRect, legal: Sequence[Move]) -> str:
        site = exploring.under_ship(self._inputs.board)
        planet, bonus = self._art.components.planets[site.planet or ""], moves.Bonus() in legal
        top = FRect(room.topleft, (room.width, room.height - 50 * bonus))
        heading = (
            f"{planet.name}: take both" if bonus and moves.Done() not in legal else planet.name
        )
        if moves.Put(BASICS[0]) in legal:
            for index, kind in enumerate(BASICS):
                paint = self._art.token_painter(kind, 38)
                rect = around((top.centerx + 56 * (index - 1), top.bottom - 26), 44)
                tip = Tip(kind.title(), Sentence("{Drag} it onto the planet."))
                self._inputs.piece(canvas, keys.Supply(kind), rect, paint, tip, [])
            if bonus:  # There is no room for it but in the heading.
                heading = Sentence("{Drag} one onto {name}", name=planet.name)
            else:
                words = Sentence("{Drag} one onto the planet.")
                say(canvas, FRect(top.topleft, (top.width, top.height - 48)), words)
        elif moves.Harvest() in legal:
            self._button(
                canvas, around(top.center, top.width, 36), moves.Harvest(), "Take its resources"
            )
        else:
            say(canvas, top, "Your 4 may take this benefit, or you can press Done.")
        if bonus and planet.bonus is not None:
            rect = FRect(room.left, room.bottom - 48, room.width, 50)
            self._button(canvas, rect, moves.Bonus(), "")
            self._caption(
                canvas,
                rect,
                f"Your 4 may also {texts.of_effect(planet.bonus).removeprefix('you may ')}.",
            )
        return heading

    def _converting(self, canvas: Canvas, room: FRect, legal: Sequence[Move]) -> str | None:
        swaps = [move for move in legal if isinstance(move, moves.Swap)]
        teaching = any(isinstance(move, moves.Teach | moves.Fill) for move in legal)
        if teaching:
            tokens = converting.tokens_left(self._art.components, self._inputs.board)
            across = math.ceil(len(tokens) / 2)
            pitch, height = room.width / across, room.height / 4
            for index, (name, written) in enumerate(tokens.items()):
                line, column = divmod(index, across)
                at = (room.left + (column + 0.5) * pitch, room.top + (line + 0.5) * height - 1)
                rect = around(at, pitch - 2, height - 2)
                paint = functools.partial(_paint_dance_token, self._art, written, rect.size)
                tip = Tip("A dance token", f"It adds {texts.of_goods(written)} to a dance.")
                self._inputs.piece(canvas, keys.Token(name), rect, paint, tip, [])
        row = room.move(0, room.height / 2 * teaching).clip(room)
        for move, rect in self._buttons(canvas, row, swaps, 3):
            faces.recipe(canvas, self._art, f"1 {move.give}", f"1 {move.take}", _face_of(rect))
        if teaching:
            return Sentence("{Drag} a token onto a dance")
        return Sentence("Swap, or {click} a conversion") if swaps else None

    def _caption(self, canvas: Canvas, button: FRect, words: str) -> None:
        style = WORDS.sized(13)
        lines = canvas.wrap(words, style, button.width - 12, most=int(button.height // 15))
        canvas.block(lines, button.move(0, -2).center, style, 15, "centre", button.width - 10)

    def _labelled(self, canvas: Canvas, room: FRect, labels: dict[Move, str]) -> None:
        """A row of buttons along the foot, each as wide as its label needs."""
        style, left = theme.HEADING.sized(theme.SMALLEST_TEXT), room.left
        needs = {move: canvas.width_of(label, style) + 18 for move, label in labels.items()}
        for move, label in labels.items():
            width = (room.width + 4) * needs[move] / sum(needs.values())
            rect = FRect(left, room.bottom - _BUTTONS + 2, width - 4, _BUTTONS)
            self._button(canvas, rect, move, label)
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
            self._button(canvas, rect, move, "", options[:n].count(move))
        return buttons

    def _button(self, canvas: Canvas, rect: FRect, move: Move, label: str, twin: int = 0) -> None:
        """Equal workers each have a button, though for the same move."""
        name = f"{keys.Do(move)}:{twin}" if twin else str(keys.Do(move))
        press = functools.partial(self._inputs.press, move, rect)
        canvas.light(rect)
        again = isinstance(move, moves.Swap)
        elements.button(canvas, name, rect, label, press, size=15, repeats=again)


def _face_of(button: FRect) -> FRect:
    return button.inflate(-6, -5).move(0, -1.5)


def _paint_emblem(colour: str, canvas: Canvas, at: Vector2) -> None:
    elements.emblem(canvas, colour, at, 44)


def _paint_dance_token(
    art: Art, written: str, size: tuple[float, float], canvas: Canvas, at: Vector2
) -> None:
    canvas.panel(around(at, *size), theme.Look("#F8DDE2", "#EEBCC6", 7, "#84384A", 2))
    elements.backdrop(canvas, art.picture_of(art.components.dance_face), around(at, *size), 7)
    faces.effect(canvas, art, written, around(at, size[0] - 4, size[1] - 4), largest=19)
