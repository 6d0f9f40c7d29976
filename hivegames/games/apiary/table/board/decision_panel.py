"""The panel in the middle of the board: what a held piece would do, or the choice that is due."""

import math

from msgspec.structs import replace
from pygame import FRect

from hivegames.core.tuples import changed
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.decisions import placing
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import BASICS
from hivegames.games.apiary.rules.state import SPACES, Board
from hivegames.games.apiary.table import keys
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.board.choices import WORDS, Choices, say
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text import log, prompts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Key
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme

_DROP = theme.Look("#FFF3C4", "#FFE08A", 9, border="#D48F14", border_width=2)
_USES: dict[Key, str] = {keys.PLAY: "Play it", keys.PLANT: "Plant it", keys.DISCARD: "Discard it"}
_DETAILS = (events.Gained, events.Paid, events.Returned, events.Shed, events.Fired, events.Drew)


class DecisionPanel:
    def __init__(self, inputs: ApiaryInput, art: Art) -> None:
        self._inputs, self._art = inputs, art
        self._choices = Choices(inputs, art)
        self._told: tuple[Board | None, list[str]] = (None, [])

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        inputs, task = self._inputs, self._inputs.task
        holding = inputs.holding(canvas)
        if isinstance(task, tasks.Pay | tasks.Either):  # These may need more room than there is.
            rows = (
                math.ceil(len(task.ways) / 3) if isinstance(task, tasks.Pay) else len(task.options)
            )
            rect = FRect(rect.topleft, (rect.width, max(rect.height, 44 + 38 * rows)))
        canvas.panel(rect, theme.SHEET.rounded(14))
        inputs.cover(canvas, rect)
        inputs.rects[keys.PANEL] = rect
        room = FRect(rect.left + 10, rect.top + 30, rect.width - 20, rect.height - 41)
        canvas.landmark(str(keys.PANEL), rect)
        for key, target in _playing_targets(room).items():
            canvas.landmark(str(key), target)
        if isinstance(holding, keys.Worker):
            title = self._preview(canvas, room, holding.strength)
        elif isinstance(holding, keys.Tile) and holding.name not in inputs.me.reserve:
            title = self._purchase(canvas, room, holding.name)
        elif isinstance(holding, keys.Card):
            title = self._card_targets(canvas, room, holding.card)
        else:
            title = (task and self._choices.draw(canvas, room, task)) or self._recent_log(
                canvas, room
            )
        title = phrased(title, canvas.controls)
        canvas.text(title, (room.left + 2, rect.top + 17), theme.HEADING.sized(17), room=room.width)

    def _latest(self) -> list[str]:
        """The last lines of the log."""
        port, board = self._inputs.port, self._inputs.board
        if self._told[0] is not board:
            told = [
                (f"{line.lead} {line.text}", isinstance(event, _DETAILS))
                for event in port.story()[-60:]
                if (line := log.tell(event, port.seats, self._art.components))
            ]
            # The details of earlier moves would crowd out the moves themselves.
            major = [n for n, (_, small) in enumerate(told) if not small]
            since = min([len(told) - 2, *major[-1:]])
            kept = [line for n, (line, small) in enumerate(told) if n >= since or not small]
            self._told = (board, kept)
        return self._told[1]

    def _recent_log(self, canvas: Canvas, room: FRect) -> str:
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
        inputs = self._inputs
        over = (
            s for s in SPACES if (r := inputs.rects.get(keys.Space(s))) and inputs.aimed(canvas, r)
        )
        if (space := next(over, None)) is None:
            advice = "Hold it over a space, to see what it would get and whom it would bump."
            say(canvas, room, advice)
            return f"A worker of strength {strength}"
        move = moves.Place(strength, space)
        if refusal := inputs.port.seat_view.refusal(move):
            say(canvas, room, refusal.message)
        else:
            placed, seats = inputs.preview(move), inputs.port.seats
            say(canvas, room, prompts.placement(placed, inputs.view, seats, inputs.components))
        return f"{placing.action_of(space).title()} with a {strength}"

    def _purchase(self, canvas: Canvas, room: FRect, name: str) -> str:
        inputs, components = self._inputs, self._art.components
        words, tile = texts.describe(components.tiles[name]), components.tiles[name]
        for one in components.mats[inputs.me.mat or ""].hexes:
            over = inputs.rects.get(keys.Hex(one.at))
            if over and inputs.aimed(canvas, over.inflate(0, -over.height / 4)) and one.benefit:
                words = f"For covering this hex, {texts.of_effect(one.benefit)}."
        say(canvas, room, words)
        ways = inputs.preview(moves.Build(name, (0, 0))) or []
        price = goods.stock_text(ways[0]) if len(ways) == 1 else tile.cost
        return f"{tile.name}, for {texts.of_goods(price)}"

    def _card_targets(self, canvas: Canvas, room: FRect, card: str) -> str:
        legal, targets = self._inputs.legal, {}
        if moves.Play(card) in legal:
            targets = _playing_targets(room)
        elif moves.Plant(card) in legal:
            targets = {keys.PLANT: room}
        elif moves.Discard(card) in legal:
            targets = {keys.DISCARD: room}
        for key, target in targets.items():
            canvas.panel(target, _DROP)
            wasted = key == keys.PLAY and self._does_nothing(card)
            self._inputs.place(
                canvas, key, target, likeliest=not (isinstance(key, keys.Cash) or wasted)
            )
            if isinstance(key, keys.Cash):
                canvas.text("Cash", (target.centerx, target.centery - 20), WORDS, "centre")
                self._art.token(canvas, key.kind, (target.centerx, target.centery + 10), 32)
            elif wasted:
                lines = ["Play it, though", "it would do", "nothing now"]
                canvas.block(lines, target.center, WORDS.inked(theme.BAD_INK), 18, "centre")
            else:
                canvas.text(_USES[key], target.center, theme.HEADING.sized(20), "centre")
        return "Put the card on a box"

    def _does_nothing(self, card: str) -> bool:
        """As with a trade that cannot be paid for."""
        board, me, seat_view = self._inputs.board, self._inputs.me, self._inputs.port.seat_view
        players = changed(board.players, seat_view.seat, replace(me, cards=me.cards - 1))
        spent = replace(board, players=players, played=(*board.played, card))
        after = seat_view.supposing(moves.Play(card))
        return after is not None and after.view.board == spent


def _playing_targets(room: FRect) -> dict[Key, FRect]:
    fifth = room.width / 5
    targets: dict[Key, FRect] = {keys.PLAY: FRect(room.topleft, (2 * fifth, room.height))}
    for index, kind in enumerate(BASICS):
        left = room.left + fifth * (2 + index) + 4
        targets[keys.Cash(kind)] = FRect(left, room.top, fifth - 4, room.height)
    return targets
