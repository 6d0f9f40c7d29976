"""The card in the middle of the board: what a held piece would do, or the choice that is due."""

import math

from msgspec.structs import replace
from pygame import FRect

from hivegames.core.hexes import cell_text
from hivegames.core.tuples import changed
from hivegames.games.apiary.rules import events, goods, moves, placing, tasks
from hivegames.games.apiary.rules.goods import BASICS
from hivegames.games.apiary.rules.state import SPACES, Board
from hivegames.games.apiary.table import sentences
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.choices import WORDS, Choices, say
from hivegames.games.apiary.table.move_input import Handling
from hivegames.games.apiary.text import components as wording
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme

_DROP = theme.Look("#FFF3C4", "#FFE08A", 9, border="#D48F14", border_width=2)
_SMALL_CHANGE = (
    events.Gained,
    events.Paid,
    events.Returned,
    events.Shed,
    events.Fired,
    events.Drew,
)


class DecisionPanel:
    def __init__(self, handling: Handling, art: Art) -> None:
        self._handling, self._art = handling, art
        self._choices = Choices(handling, art)
        self._told: tuple[Board | None, list[str]] = (None, [])

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        handling, task = self._handling, self._handling.task
        holding = handling.holding(canvas).split(":")
        if isinstance(task, tasks.Pay | tasks.Either):  # These may need more room than there is.
            rows = (
                math.ceil(len(task.ways) / 3) if isinstance(task, tasks.Pay) else len(task.options)
            )
            rect = FRect(rect.topleft, (rect.width, max(rect.height, 44 + 38 * rows)))
        canvas.panel(rect, theme.SHEET.rounded(14))
        handling.cover(canvas, rect)
        handling.rects["desk"] = rect
        room = FRect(rect.left + 10, rect.top + 30, rect.width - 20, rect.height - 41)
        canvas.landmark("desk", rect)
        for name, target in _playing_boxes(room).items():
            canvas.landmark(name, target)
        if holding[0] == "worker":
            title = self._preview(canvas, room, int(holding[1]))
        elif holding[0] == "tile" and holding[1] not in handling.me.reserve:
            title = self._purchase(canvas, room, holding[1])
        elif holding[0] == "card":
            title = self._card_boxes(canvas, room, holding[1])
        else:
            title = (task and self._choices.draw(canvas, room, task)) or self._story(canvas, room)
        title = phrased(title, canvas.controls)
        canvas.text(title, (room.left + 2, rect.top + 17), theme.HEADING.sized(17), room=room.width)

    def _latest(self) -> list[str]:
        """The last lines of the log."""
        port, board = self._handling.port, self._handling.board
        if self._told[0] is not board:
            told = [
                (f"{line.lead} {line.text}", isinstance(event, _SMALL_CHANGE))
                for event in port.story()[-60:]
                if (line := sentences.tell(event, port.seats, self._art.components))
            ]
            # The small change of earlier moves would crowd out the moves themselves.
            major = [n for n, (_, small) in enumerate(told) if not small]
            since = min([len(told) - 2, *major[-1:]])
            kept = [line for n, (line, small) in enumerate(told) if n >= since or not small]
            self._told = (board, kept)
        return self._told[1]

    def _story(self, canvas: Canvas, room: FRect) -> str:
        style, lines = WORDS.sized(13).inked(theme.SOFT_INK), list[str]()
        for sentence in reversed(self._latest()):
            wrapped = canvas.wrap(sentence, style, room.width - 4)
            if 17 * (len(lines) + len(wrapped)) > room.height + 2:
                break
            lines = wrapped + lines
        for index, line in enumerate(lines):
            canvas.text(line, (room.left + 2, room.top + 9 + 17 * index), style, room=room.width)
        if not lines:
            say(canvas, room, "Lift a worker, and this card says what each space would give it.")
        return "Just now" if lines else "Your workers"

    def _preview(self, canvas: Canvas, room: FRect, strength: int) -> str:
        handling = self._handling
        over = (
            s
            for s in SPACES
            if (r := handling.rects.get(f"space:{s}")) and handling.aimed(canvas, r)
        )
        if (space := next(over, None)) is None:
            say(
                canvas,
                room,
                "Hold it over a space, to see what it would get and whom it would bump.",
            )
            return f"A worker of strength {strength}"
        move = moves.Place(strength, space)
        refusal = handling.port.seat_view.refusal(move)
        say(
            canvas,
            room,
            refusal.message if refusal else sentences.placement(handling, handling.preview(move)),
        )
        return f"{placing.action_of(space).title()} with a {strength}"

    def _purchase(self, canvas: Canvas, room: FRect, name: str) -> str:
        handling, components = self._handling, self._art.components
        words, tile = wording.describe(components.tiles[name]), components.tiles[name]
        for one in components.mats[handling.me.mat or ""].hexes:
            over = handling.rects.get(f"hex:{cell_text(one.at)}")
            if over and handling.aimed(canvas, over.inflate(0, -over.height / 4)) and one.benefit:
                words = f"For covering this hex, {wording.of_effect(one.benefit)}."
        say(canvas, room, words)
        ways = handling.preview(moves.Build(name, (0, 0))) or []
        price = goods.stock_text(ways[0]) if len(ways) == 1 else tile.cost
        return f"{tile.name}, for {goods.in_words(price)}"

    def _card_boxes(self, canvas: Canvas, room: FRect, card: str) -> str:
        legal, boxes = self._handling.legal, {}
        if moves.Play(card) in legal:
            boxes = _playing_boxes(room)
        elif moves.Plant(card) in legal:
            boxes = {"plant": room}
        elif moves.Discard(card) in legal:
            boxes = {"discard": room}
        for spot_id, target in boxes.items():
            canvas.panel(target, _DROP)
            wasted = spot_id == "play" and self._does_nothing(card)
            self._handling.place(
                canvas, spot_id, target, likeliest=":" not in spot_id and not wasted
            )
            use, _, kind = spot_id.partition(":")
            if kind:
                canvas.text("Cash", (target.centerx, target.centery - 20), WORDS, "centre")
                self._art.token(canvas, kind, (target.centerx, target.centery + 10), 32)
            elif wasted:
                lines = ["Play it, though", "it would do", "nothing now"]
                canvas.block(lines, target.center, WORDS.inked(theme.BAD_INK), 18, "centre")
            else:
                canvas.text(f"{use.title()} it", target.center, theme.HEADING.sized(20), "centre")
        return "Put the card on a box"

    def _does_nothing(self, card: str) -> bool:
        """As with a trade that cannot be paid for."""
        board, after = (
            self._handling.board,
            self._handling.port.seat_view.supposing(moves.Play(card)),
        )
        me = replace(self._handling.me, cards=self._handling.me.cards - 1)
        spent = replace(
            board,
            players=changed(board.players, self._handling.view.seat, me),
            played=(*board.played, card),
        )
        return after is not None and after.view.board == spent


def _playing_boxes(room: FRect) -> dict[str, FRect]:
    fifth = room.width / 5
    return {"play": FRect(room.topleft, (2 * fifth, room.height))} | {
        f"cash:{kind}": FRect(room.left + fifth * (2 + index) + 4, room.top, fifth - 4, room.height)
        for index, kind in enumerate(BASICS)
    }
