"""The seats' cards: each one's bank, place and last roll."""

from pygame import FRect, Vector2

from hivegames.core.text.words import count, listed
from hivegames.games.nectar.rules.events import Rolled
from hivegames.games.nectar.rules.state import Board
from hivegames.games.nectar.table import art as arts
from hivegames.games.nectar.table import keys
from hivegames.games.nectar.table.art import Art
from hivegames.games.nectar.table.move_input import NectarInput
from hivegames.games.nectar.text import prompts
from hivegames.session import seats
from hivegames.ui.board import table_parts
from hivegames.ui.board.piece_layer import Appearance, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around

_HEAD, _SHELF, _GAP = 72, 46, 6  # A card is its head, and as many shelves as there is room for.
_EARLIER_ROLLS = 3  # In a large window.


class Banks:
    def __init__(self, inputs: NectarInput, art: Art) -> None:
        self._inputs, self._art = inputs, art
        self.places: dict[int, Vector2] = {}  # Where each seat's bank is.
        self._story: tuple[Board | None, list[Rolled]] = (None, [])

    def draw(self, canvas: Canvas, room: FRect, die_settled: bool) -> float:
        """Returns the height at which the room under the cards begins."""
        order = self._inputs.layout.turn_order(self._inputs.board)
        most = _HEAD + _GAP + 4 + _SHELF * (2 if canvas.roomy else 1)
        pitch = min(most, room.height / len(order))
        rolls = self._rolls()[: None if die_settled else -1]
        for index, seat in enumerate(order):
            card = FRect(room.left, room.top + index * pitch, room.width, pitch - _GAP)
            self._draw_card(canvas, card, seat, [one.face for one in rolls if one.seat == seat])
        return room.top + pitch * len(order)

    def _rolls(self) -> list[Rolled]:
        """From the history, so they are right after Undo, after loading and in a replay."""
        board = self._inputs.board
        if self._story[0] is not board:
            rolls = [event for event in self._inputs.port.story() if isinstance(event, Rolled)]
            self._story = (board, rolls)
        return self._story[1]

    def _draw_card(self, canvas: Canvas, card: FRect, seat: int, faces: list[int]) -> None:
        inputs, board, target = self._inputs, self._inputs.board, self._inputs.layout.targets[seat]
        who, banked = inputs.port.seats[seat], sum(board.banks[seat])
        shown = round(canvas.motion.ease((inputs, "bank", seat), banked, 700))
        active = seat == board.turn and not board.ending
        status = prompts.status(board, seat) or who.level
        table_parts.seat_card(canvas, card, who, status, str(shown), f"of {target}", active)
        words = f"{seats.kind_label(who.kind)}. {count(banked, 'point')} banked for good; "
        latest = listed(str(face) for face in reversed(faces[-1 - _EARLIER_ROLLS :]))
        facts = (("Last rolls" if faces[1:] else "Last roll", latest),) if faces else ()
        tip = Tip(who.name, f"{words}{target} finishes.", facts=facts)
        canvas.offer(Hotspot(f"seat:{seat}", card, tip=tip))
        canvas.rather_clear += [card] * 4  # The score should stay in view.
        if seat == inputs.port.seat_view.seat:
            canvas.landmark("own-bank", card)

        y = card.top + 55
        right = self._draw_rolls(canvas, Vector2(card.right - 23, y - 2), seat, faces)
        track = FRect(card.left + 10, y - 10, right - card.left - 14, 20)
        table_parts.pips(canvas, track, min(shown, target), target, who.colour)
        self.places[seat] = Vector2(track.center)
        room = FRect(card.left + 8, card.top + _HEAD - 2, card.width - 16, card.height - _HEAD - 2)
        shelves = (self._draw_banked, self._draw_swarm)[: max(0, int(room.height // 32))]
        for index, draw in enumerate(shelves):
            height = room.height / len(shelves)
            shelf = FRect(room.left, room.top + index * height, room.width, height - 4)
            canvas.panel(shelf, theme.PAPER_WELL)
            draw(canvas, shelf, seat)

    def _draw_rolls(self, canvas: Canvas, at: Vector2, seat: int, faces: list[int]) -> float:
        """The last is at `at`, and any others are on its left. Returns where they begin."""
        earlier = _EARLIER_ROLLS * canvas.roomy
        if faces:
            arts.die(canvas, faces[-1], at, 25)
            canvas.landmark(f"rolled:{seat}:{faces[-1]}", around(at, 25))
        else:
            canvas.panel(around(at, 24), theme.PAPER_WELL.rounded(6))
        for age, face in enumerate(faces[-2::-1][:earlier]):
            arts.die(canvas, face, at + (-24 - 18 * age, 3), 16)
        return at.x - 14 - 18 * earlier

    def _draw_banked(self, canvas: Canvas, shelf: FRect, seat: int) -> None:
        bank, label = self._inputs.board.banks[seat], theme.LABEL.sized(13)
        if not bank:
            canvas.text("Nothing banked yet", shelf.center, canvas.reading(label), "centre")
            return
        size = min(32, shelf.height - 2)
        if len(bank) * size * 0.9 <= shelf.width - 8:
            for index, value in enumerate(bank):
                at = (shelf.left + 4 + (index + 0.5) * size * 0.9, shelf.centery)
                self._art.token(canvas, value, at, size)
            return
        for index, value in enumerate(sorted(set(bank))):
            x = shelf.left + 19 + index * (shelf.width - 8) / 3
            self._art.token(canvas, value, (x, shelf.centery), size)
            canvas.text(f"×{bank.count(value)}", (x + 16, shelf.centery + 1), theme.STRONG)

    def _draw_swarm(self, canvas: Canvas, shelf: FRect, seat: int) -> None:
        """What each bee carries, or where it is if that is nothing."""
        board, terrain = self._inputs.board, self._inputs.layout.terrain
        style, swarm = theme.LABEL.sized(canvas.smallest_text + 1), board.swarm(seat)
        if not swarm:
            words = "The bees have flown" if seat in board.finished else "No comb yet"
            canvas.text(words, shelf.center, style, "centre")
        for index, bee in enumerate(swarm):
            width = shelf.width / len(swarm)
            at = Vector2(shelf.left + 17 + index * width, shelf.centery)
            self._art.paint(canvas, keys.of(bee), Appearance(Pose.at(at, 16), arts.UPRIGHT))
            if bee.load:
                words = f"has {sum(bee.load)}"
            else:
                words = "home" if bee.cell in terrain.comb_at else "empty" if bee.cell else "stung"
            ink = theme.INK if bee.load else theme.SOFT_INK
            canvas.text(words, at + (16, 0), style.inked(ink), room=width - 33)
