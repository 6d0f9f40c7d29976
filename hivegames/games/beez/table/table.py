"""The table for Beez: cards on the left, the meadow in the middle, the players on the right."""

from collections.abc import Collection

from hivegames.core.game import Event
from hivegames.core.text.words import signed
from hivegames.core.tuples import changed
from hivegames.games.beez.rules import events
from hivegames.games.beez.rules.comb import CELLS, Token, tokens
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.moves import Move
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.rules.state import State, View
from hivegames.games.beez.table import demonstrate, results
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import objectives
from hivegames.games.beez.table.cards.discarding import Discarding
from hivegames.games.beez.table.combs import Combs
from hivegames.games.beez.table.flying import caption, flight_guides
from hivegames.games.beez.table.flying.meadow import Meadow
from hivegames.games.beez.table.layout import lay_out
from hivegames.games.beez.table.move_input import BeezInput, BeezPort
from hivegames.games.beez.table.seat_panels import SeatPanels
from hivegames.games.beez.text import prompts
from hivegames.session.prompts import Prompt
from hivegames.ui.board import table_parts
from hivegames.ui.board.camera import Camera
from hivegames.ui.board.floaters import Floaters
from hivegames.ui.board.piece_layer import PieceLayer
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.table import Gesture, Sheet, Table
from hivegames.ui.widgets import info_panel


class BeezTable(Table[Components, State, Move, View]):
    def __init__(self, port: BeezPort, host: Host) -> None:
        super().__init__(port, host)
        self._art = art = Art(port.pack, [seat.colour for seat in port.seats])
        self._inputs = inputs = BeezInput(port, host, Camera("felt", 80, grows=False))
        self._tokens = PieceLayer[Token](art.tokens)
        self._meadow = Meadow(inputs, art, self._tokens)
        self._combs = Combs(inputs, art, self._tokens)
        self._panels = SeatPanels(inputs, art, self._combs)
        self._discarding = Discarding(inputs, art)
        self._floaters = Floaters()
        self._no_room: events.NoRoom | None = None  # The caption tells it until a person flies.

    def subtitle(self) -> str:
        board = self._inputs.board
        if board.phase in ("discard", "start"):
            return "Setting up"
        return "Last round" if board.closing else f"Round {board.round}"

    def prompt(self, canvas: Canvas) -> Prompt:
        board, holding = self._inputs.board, bool(canvas.controls.hands.grips)
        mover, glow = self.port.seats[board.turn], self.port.choices.glow
        return prompts.prompt(board, mover, self._inputs.moves, holding, glow)

    def gesture(self, move: Move, spots: Collection[str]) -> Gesture:
        return demonstrate.gesture(self._inputs, move, spots)

    def asks_in_secret(self) -> bool:
        return self._inputs.board.phase == "discard"

    def sheet(self, view: View) -> Sheet:
        return results.sheet(view, self._art)

    def draw(self, canvas: Canvas) -> None:
        inputs = self._inputs
        layout = lay_out(canvas, len(self.port.seats), self.port.choices.open_hands)

        def background() -> None:
            table_parts.wood(canvas)
            table_parts.felt(canvas, layout.felt)

        canvas.layer(("beez", *layout.felt), background)
        info_panel.reserve(canvas, layout.info)
        self._meadow.draw(canvas, layout.felt, self._panels.docks(layout))
        if self._discarding.under_way:
            self._discarding.draw(canvas, layout.players)
        else:
            self._panels.draw(canvas, layout)
            self._combs.draw_own(canvas, layout.tray)
            self._meadow.draw_waiting_bee(canvas)
        changes = self._combs.changes(self._combs.aimed(canvas))
        objectives.draw(canvas, layout.cards, inputs, self._art, changes)
        caption.draw(canvas, layout.caption, inputs, self._art, self._caption(canvas, changes))

    def _caption(self, canvas: Canvas, changes: dict[str, int]) -> tuple[str, str] | None:
        inputs, missed = self._inputs, self._no_room
        if landing := flight_guides.aimed_landing(canvas, inputs):
            return prompts.outcome(landing)
        if inputs.port.choices.glow and self._combs.aimed(canvas) in inputs.moves:
            cards = self._art.components.cards
            named = [(cards[name].name, gain) for name, gain in changes.items()]
            return prompts.storing(named, inputs.cards_shown(inputs.view.seat) is not None)
        if missed and (bee := inputs.board.bees[missed.seat]) and bee.cell == missed.cell:
            return prompts.no_room(inputs.port.seats[missed.seat], missed.distance)
        board, goal = inputs.board, self._art.components.goal
        one_to_go = any(len(tokens(comb)) == goal - 1 for comb in board.combs)
        if one_to_go and inputs.moves and not board.closing:
            return prompts.ONE_TO_GO
        if flight_guides.landings(inputs):
            return prompts.FULL_ROWS if flight_guides.without_room(inputs) else prompts.LANDINGS
        return prompts.LAST_ROUND if board.closing and not board.ending else None

    def draw_above(self, canvas: Canvas) -> None:
        for layer in (self._meadow.bees, self._tokens, self._discarding.layer):
            layer.draw_airborne(canvas)
        with canvas.clipped_to(self._inputs.camera.lens.rect):
            flight_guides.mark_full_rows(canvas, self._inputs)
            flight_guides.draw_verdict(canvas, self._inputs)
        self._combs.draw_targets(canvas)
        self._floaters.draw(canvas)

    def show(self, event: Event) -> None:
        lenses = self._combs.lenses
        match event:
            case events.Stored(seat=seat, slot=slot):
                gain = self._gain(seat, slot)
                self.host.sound("score" if gain > 0 else "drop")
                if gain:
                    self._floaters.add(signed(gain), lambda: lenses[seat].point(CELLS[slot]))
            case events.Flew(seat=seat, to_drop=to_drop):
                self.host.sound("go" if to_drop else "drop")
                if self.port.seats[seat].is_person:
                    self._no_room = None
            case events.Started() | events.Faced() | events.Discarded():
                self.host.sound("drop")
            case events.NoRoom():
                self._no_room = event
            case events.LastRound():
                self.host.sound("alert")

    def _gain(self, seat: int, slot: int) -> int:
        """What a token has just earned. The figure outlasts a peek, so it trusts none."""
        board, cards = self._inputs.board, self._art.components.cards
        own = None if self.port.peeking else self._inputs.cards_shown(seat)
        now = board.combs[seat]
        before = changed(now, slot - 1, None)
        scoring = (cards[name] for name in board.public + (own or ()))
        return sum(earned(card, now).points - earned(card, before).points for card in scoring)
