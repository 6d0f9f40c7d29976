"""The choice that is due, as buttons and pieces on the card in the middle."""

import functools
import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from hivegames.core.sentence import Sentence
from hivegames.games.apiary.rules import goods, moves, tasks
from hivegames.games.apiary.rules.decisions import converting, exploring
from hivegames.games.apiary.rules.goods import BASICS
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.table import market_panels
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.move_input import Handling
from hivegames.games.apiary.text import components as wording
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

WORDS = theme.BODY.sized(14)


def say(canvas: Canvas, room: FRect, words: str) -> None:
    words = phrased(words, canvas.controls)
    style = (
        WORDS
        if canvas.height_of(words, WORDS, room.width - 4) <= room.height + 4
        else WORDS.sized(13)
    )
    canvas.paragraph(words, (room.left + 2, room.top), room.width - 4, style)


class Choices:
    def __init__(self, handling: Handling, art: Art) -> None:
        self._handling, self._art = handling, art

    def draw(self, canvas: Canvas, room: FRect, task: tasks.Task) -> str | None:
        """Returns its heading, or None for a decision that is made elsewhere on the table."""
        art, legal, seat = self._art, self._handling.moves, task.seat
        match task:
            case tasks.Bumped(_, strength):
                ways = (
                    ("To the pool,", "ready to place", strength + 1),
                    ("To landing, for", "an income later", strength),
                )
                for move, rect, (first, second, after) in zip(
                    legal, self._buttons(canvas, room, legal), ways, strict=True
                ):
                    art.worker(canvas, seat, after, (rect.left + 23, rect.centery - 2), 40)
                    canvas.text(
                        str(move).title(),
                        (rect.left + 48, rect.centery - 22),
                        theme.HEADING.sized(16),
                    )
                    for line, words in enumerate((first, second)):
                        canvas.text(
                            words, (rect.left + 46, rect.centery + 16 * line), WORDS.sized(13)
                        )
                return f"{self._handling.port.seats[seat].possessive} {strength} is bumped"
            case tasks.Recall():
                for move, rect in zip(legal, self._buttons(canvas, room, legal), strict=True):
                    art.worker(canvas, seat, move.strength, (rect.centerx, rect.centery - 2), 60)
                return "Who comes home next?"
            case tasks.Pick(_, kinds):
                for kind, rect in zip(kinds, self._buttons(canvas, room, legal), strict=True):
                    art.icon(canvas, kind, (rect.centerx, rect.centery - 12), 36)
                    canvas.text(kind.title(), (rect.centerx, rect.centery + 20), WORDS, "centre")
                return f"{wording.name_of(art.components, task.source)} gives you a choice"
            case tasks.Pay(_, ways_to_pay):
                for way, rect in zip(
                    ways_to_pay, self._buttons(canvas, room, legal, 3), strict=True
                ):
                    art.goods(canvas, goods.stock_text(way), (rect.centerx, rect.centery - 2), 24)
                return "How will you pay?"
            case tasks.Either(_, options, source):
                for option, rect in zip(
                    options, self._buttons(canvas, room, legal, 1), strict=True
                ):
                    self._caption(canvas, rect, wording.sentence(option))
                return f"{wording.name_of(art.components, source)}: choose one"
            case tasks.Offer(_, pay, get):
                bought = wording.of_effect(get).removeprefix("you may ")
                say(canvas, room, f"Pay {goods.in_words(pay)} to {bought}?")
                self._labelled(canvas, room, {moves.Accept(): "Trade", moves.Done(): "No, thanks"})
                return wording.name_of(art.components, task.source)
            case tasks.Clear():
                say(canvas, room, "Its three tiles are discarded, and new ones are dealt.")
                self._labelled(canvas, room, {move: f"{move.row.title()}s" for move in legal})
                return "Redeal a market row"
            case tasks.Flip() | tasks.Grow() if moves.Upgrade() in legal:
                faction = art.components.factions[self._handling.me.faction or ""]
                say(
                    canvas,
                    FRect(room.topleft, (room.width - 96, room.height)),
                    wording.of_ability(faction.upgraded),
                )
                self._button(
                    canvas,
                    FRect(room.right - 92, room.centery - 22, 92, 44),
                    moves.Upgrade(),
                    "Upgrade",
                )
                return f"{faction.name}, upgraded"
            case tasks.Visit():
                return self._visit(canvas, room, legal)
            case tasks.Hibernate():
                say(
                    canvas,
                    FRect(room.left + 76, room.top + 6, room.width - 76, room.height),
                    Sentence(
                        "Your 4 leaves. {Drag} this token to a spot of the comb, for its benefit."
                    ),
                )
                paint = functools.partial(_paint_emblem, art.colours[seat])
                self._handling.piece(
                    canvas, "sleeper", around((room.left + 36, room.centery), 56), paint, None, []
                )
                return "Hibernation"
            case tasks.Buy() if task.reserve and self._handling.me.reserve:
                for index, name in enumerate(self._handling.me.reserve):
                    market_panels.for_sale(
                        canvas,
                        self._handling,
                        art,
                        name,
                        (room.left + 38 + 73 * index, room.centery),
                        38,
                    )
                return "Your reserve is for sale too" if task.market else "Your reserve"
            case tasks.Convert() | tasks.Fill():
                return self._converting(canvas, room, legal)
        return None

    def _visit(self, canvas: Canvas, room: FRect, legal: Sequence[Move]) -> str:
        site = exploring.under_ship(self._handling.board)
        planet, bonus = self._art.components.planets[site.planet or ""], moves.Bonus() in legal
        top = FRect(room.topleft, (room.width, room.height - 38 * bonus))
        if moves.Put(BASICS[0]) in legal:
            for index, kind in enumerate(BASICS):
                paint = self._art.token_painter(kind, 38)
                rect = around((top.left + 22 + 44 * index, top.centery), 42)
                self._handling.piece(
                    canvas,
                    f"supply:{kind}",
                    rect,
                    paint,
                    Tip(kind.title(), Sentence("{Drag} it onto the planet.")),
                    [],
                )
            say(
                canvas,
                FRect(top.left + 138, top.centery - 20, top.width - 138, 60),
                Sentence("{Drag} one onto the planet under the ship."),
            )
        elif moves.Harvest() in legal:
            self._button(
                canvas, around(top.center, top.width, 36), moves.Harvest(), "Take its resources"
            )
        else:
            say(canvas, top, "Your 4 may take this benefit, or you can press Done.")
        if bonus and planet.bonus is not None:
            rect = FRect(room.left, room.bottom - 35, room.width, 37)
            self._button(canvas, rect, moves.Bonus(), "")
            self._caption(canvas, rect, wording.sentence(planet.bonus))
        return planet.name

    def _converting(self, canvas: Canvas, room: FRect, legal: Sequence[Move]) -> str | None:
        swaps = [move for move in legal if isinstance(move, moves.Swap)]
        teaching = any(isinstance(move, moves.Teach | moves.Use) for move in legal)
        if teaching:
            tokens = converting.tokens_left(self._art.components, self._handling.board)
            pitch = min(44, room.width / len(tokens))
            for index, (name, written) in enumerate(tokens.items()):
                rect = around((room.left + (index + 0.5) * pitch, room.top + 20), pitch - 1, 38)
                paint = functools.partial(_paint_dance_token, self._art, written, rect.size)
                tip = Tip("A dance token", f"It adds {goods.in_words(written)} to a dance.")
                self._handling.piece(canvas, f"token:{name}", rect, paint, tip, [])
        row = FRect(room.left, room.top + 44, room.width, room.height - 42) if teaching else room
        for move, rect in zip(
            swaps, self._buttons(canvas, row, swaps, 6 if teaching else 3), strict=True
        ):
            self._art.recipe(
                canvas,
                f"1 {move.give}",
                f"1 {move.take}",
                (rect.centerx, rect.centery - 2),
                16 if teaching else 24,
                theme.INK,
            )
        if teaching:
            return Sentence("{Drag} a token onto a dance to teach it")
        return Sentence("Swap, or {click} a conversion below") if swaps else None

    def _caption(self, canvas: Canvas, button: FRect, words: str) -> None:
        style = WORDS.sized(13)
        lines = canvas.wrap(words, style, button.width - 12, most=2)
        canvas.block(lines, button.move(0, -2).center, style, 15, "centre", button.width - 10)

    def _labelled(self, canvas: Canvas, room: FRect, labels: dict[Move, str]) -> None:
        letters, left = sum(len(label) + 4 for label in labels.values()), room.left
        for move, label in labels.items():
            width = (room.width + 4) * (len(label) + 4) / letters
            self._button(canvas, FRect(left, room.bottom - 37, width - 4, 39), move, label)
            left += width

    def _buttons(
        self,
        canvas: Canvas,
        room: FRect,
        options: Sequence[Move],
        across: int = 9,
    ) -> list[FRect]:
        across = max(1, min(across, len(options)))
        width, height = (
            (room.width + 4) / across,
            (room.height + 4) / max(1, math.ceil(len(options) / across)),
        )
        rects = [
            FRect(
                room.left + n % across * width,
                room.top + n // across * height,
                width - 4,
                height - 3,
            )
            for n in range(len(options))
        ]
        for move, rect in zip(options, rects, strict=True):
            self._button(canvas, rect, move, "")
        return rects

    def _button(self, canvas: Canvas, rect: FRect, move: Move, label: str) -> None:
        press = functools.partial(self._handling.press, move, rect)
        canvas.light(rect)
        again = isinstance(move, moves.Swap)
        elements.button(canvas, f"do:{move}", rect, label, press, size=15, repeats=again)


def _paint_emblem(colour: str, canvas: Canvas, at: Vector2) -> None:
    elements.emblem(canvas, colour, at, 44)


def _paint_dance_token(
    art: Art, written: str, size: tuple[float, float], canvas: Canvas, at: Vector2
) -> None:
    canvas.panel(around(at, *size), theme.Look("#F8DDE2", "#EEBCC6", 7, "#84384A", 2))
    art.goods(canvas, written, at, 17)
