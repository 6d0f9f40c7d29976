"""One seat's cards, on a phone: the discard, and then what each card is scoring."""

from collections.abc import Collection

from pygame import FRect

from hivegames.core.game import Event
from hivegames.games.beez.rules.moves import Discard, Move
from hivegames.games.beez.table import demonstrate
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import objectives
from hivegames.games.beez.table.cards.discarding import Discarding
from hivegames.games.beez.table.move_input import BeezInput, BeezPort
from hivegames.games.beez.text import prompts
from hivegames.session.prompts import Prompt
from hivegames.ui.board.camera import Camera
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.table import AT_COMPUTER, Gesture

_GAP = 8
_LEAST_FOR_BOTH = 400  # The height of a column with all five cards, or the width of two.


class BeezHand:
    def __init__(self, port: BeezPort, host: Host) -> None:
        self._art = Art(port.pack, [seat.colour for seat in port.seats])
        self._inputs = BeezInput(port, host, Camera("felt", 80, grows=False))
        self._discarding = Discarding(self._inputs, self._art)

    def draw_in(self, canvas: Canvas, room: FRect) -> None:
        inputs, art = self._inputs, self._art
        if len(inputs.view.hand) > objectives.KEPT:
            self._discarding.draw_choice(canvas, room)
        elif room.width > max(room.height, 1.4 * _LEAST_FOR_BOTH):
            half = room.move_to(width=(room.width - _GAP) / 2)
            objectives.draw_secret(canvas, half.inflate(-6, 0), inputs, art, {})
            objectives.draw_public(canvas, half.move_to(right=room.right), inputs, art, {})
        elif room.height >= _LEAST_FOR_BOTH:
            objectives.draw(canvas, room.inflate(-6, 0), inputs, art, {})
        else:
            objectives.draw_secret(canvas, room.inflate(-6, 0), inputs, art, {})

    def draw_above(self, canvas: Canvas) -> None:
        self._discarding.layer.draw_airborne(canvas)

    def prompt(self, canvas: Canvas) -> Prompt:
        board = self._inputs.board
        return Prompt(board.turn, "", prompts.DISCARD if board.phase == "discard" else AT_COMPUTER)

    def show(self, event: Event) -> None:
        """The cards' figures say all that there is."""

    def gesture(self, move: Move, spots: Collection[str]) -> Gesture | None:
        return demonstrate.gesture(self._inputs, move, spots) if isinstance(move, Discard) else None
