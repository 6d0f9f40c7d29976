"""The table for the race and the puzzle."""

import functools
from collections.abc import Collection, Sequence
from typing import Any

from pygame import FRect

from hivegames.core.game import Event
from hivegames.core.hexes import neighbours
from hivegames.core.sentence import Sentence
from hivegames.core.words import count, signed
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules import events
from hivegames.games.honeycombs.rules.building import Faults, explain
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.moves import Call, GiveUp, Move, Place
from hivegames.games.honeycombs.rules.race import Racer, RaceView
from hivegames.games.honeycombs.table import comb_marks, racer_cards, results
from hivegames.games.honeycombs.table.building import BuildingTable
from hivegames.games.honeycombs.text.log import SHOUT
from hivegames.session.base import AnyPort
from hivegames.session.prompts import Prompt
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Hotspot, Role, Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.table import Gesture, Sheet
from hivegames.ui.widgets import elements

_SINGLE_MATCH = Tip(
    "A Single Match",
    "Two tiles touch here with no tile beside their joint. A finished comb may have only one.",
)
_READY = theme.Look(theme.HALO, theme.HALO, 18, opacity=0.55)


class RaceTable(BuildingTable):
    def __init__(self, port: AnyPort, host: Host) -> None:
        view: RaceView = port.seat_view.view
        self.tiles = len(view.tray) + len(view.racers[view.seat].comb)
        self._guided = view.referee == "guided"
        self.call_rect = FRect()
        super().__init__(port, host, marking=self._guided)

    @property
    def view(self) -> RaceView:
        view: RaceView = self.port.seat_view.view
        return view

    @property
    def me(self) -> Racer:
        return self.view.racers[self.view.seat]

    @property
    def comb(self) -> Comb:
        return self.me.comb

    @property
    def hand(self) -> Sequence[int]:
        return self.view.tray

    def comb_is_covered(self) -> bool:
        return self.port.covered

    def subtitle(self) -> str:
        view = self.view
        if view.rounds > 1:
            return f"Round {view.round} of {view.rounds}"
        return "Puzzle" if len(view.racers) == 1 else ""

    def gesture(self, move: Move, spots: Collection[str]) -> Gesture | None:
        if isinstance(move, Call | GiveUp):
            return Gesture("call" if isinstance(move, Call) else "give-up")
        return super().gesture(move, spots)

    def sheet(self, view: Any) -> Sheet:
        return results.of_race(view, self.port.seats, self.art)

    def prompt(self, canvas: Canvas) -> Prompt:
        seat, faults = self.view.seat, self.me.faults
        if holding := self.holding_prompt(canvas):
            return holding
        if not self.comb:
            return Prompt(
                seat, "Start your comb.", Sentence("{Drag} any tile from your tray onto the felt.")
            )
        if faults.mismatches:
            return Prompt(
                seat,
                "Mend the ringed edges.",
                Sentence("{Drag} a tile to move it, then call again."),
            )
        if faults.strays:
            return Prompt(
                seat, "Your comb is in pieces.", "Fill the gap, or move the marked tiles."
            )
        if faults.single_matches:
            mend = "Put a tile beside a ring." if self.hand else "Move a tile to mend a ring."
            return Prompt(seat, "Only one joint may stand alone.", mend)
        if not self.hand:
            return Prompt(seat, "Every tile is placed.", f"Press “{SHOUT}” to end the round.")
        if self._stuck:
            return Prompt(seat, "No tile fits now.", "Move a tile that is in the comb, or Undo.")
        return Prompt(seat, "", "Place every tile so that touching edges show the same symbol.")

    @property
    def _stuck(self) -> bool:
        moves = self.port.seat_view.legal_moves if self.port.choices.glow and self._guided else None
        return moves is not None and not any(isinstance(move, Place) for move in moves)

    def show(self, event: Event) -> None:
        match event:
            case events.Placed(seat=self.view.seat, place=place):
                cells = {placed.cell for placed in self.comb}
                cores = combs.cores(cells, (place.cell, *neighbours(place.cell)))
                self.host.sound("score" if cores and self._guided else "drop")
                for cell in cores if self._guided else ():
                    words = f"Core {signed(self.art.components.points.core)}"
                    self.floaters.add(words, functools.partial(self.camera.point, cell))
            case events.Lifted(seat=self.view.seat, place=place):
                self.handling.turns.setdefault(place.tile, place.turn)
            case events.CallFailed(seat=self.view.seat, faults=faults):
                self.host.refuse(explain(faults), lambda: self.call_rect)

    def draw_on_comb(self, canvas: Canvas, lens: Lens, landed: set[int]) -> None:
        if self.port.covered or not self.comb:
            return
        last, faults = self.comb[-1], self.me.faults
        starred = self._guided and combs.cores({placed.cell for placed in self.comb}, [last.cell])
        if last.tile in landed and not starred:
            colour = self.port.seats[self.view.seat].colour
            elements.emblem(canvas, colour, lens.point(last.cell), round(lens.radius * 0.42))
        if canvas.controls.hands.grips or self.handling.misfit:
            # Rings would be mistaken for those of the drop.
            comb_marks.badges(canvas, lens, faults.single_matches, "warn")
            comb_marks.badges(canvas, lens, faults.mismatches, "cross")
            comb_marks.faults(canvas, lens, Faults(strays=faults.strays))
            return
        comb_marks.faults(canvas, lens, faults)
        for index, joint in enumerate(faults.single_matches):
            rect = around(lens.toward(*joint), lens.radius * 0.4)
            canvas.offer(Hotspot(f"single-match:{index}", rect, tip=_SINGLE_MATCH))

    def draw_on_tray(self, canvas: Canvas, well: FRect) -> None:
        left = len(self.hand)
        title = "Your tray" if self.port.seats[self.view.seat].is_person else "Tray"
        unit = "tile left" if left == 1 else "tiles left"
        self.tray.draw_label(canvas, self.tray_rect, title, left, unit)
        if not left:
            words = phrased(
                Sentence("{Drop} a tile here to take it out of the comb."), canvas.controls
            )
            canvas.text(words, well.center, theme.BODY.inked(theme.MUTED), "centre")

    def draw_column(self, canvas: Canvas, column: FRect) -> None:
        give_up = FRect(column.right - 104, column.bottom - 41, 104, 39)
        self.call_rect = FRect(column.left, give_up.top - 78, column.width, 70)
        cards = FRect(column.topleft, (column.width, self.call_rect.top - 14 - column.top))
        racer_cards.draw(canvas, cards, self.port, self.layer, self.art, self.tiles)

        self.draw_call(canvas, 27)
        if self.port.why_not_now() and not self.port.covered:
            status = ""
        elif self.hand:
            status = f"{count(len(self.hand), 'tile')} to place"
        else:
            status = "Mend your comb" if self.me.faults else "Call it now!"
        muted = theme.LABEL.inked(theme.MUTED)
        canvas.text(status, (column.left + 4, give_up.centery - 1), muted, room=126)
        ask = functools.partial(self.ask_to_give_up, give_up)
        look = theme.DISABLED if self.port.why_not_now() else theme.BAR_BUTTON
        elements.button(canvas, "give-up", give_up, "Give up", ask, look, "flag", 15)

    def draw_call(self, canvas: Canvas, size: float) -> None:
        rect, refusal = self.call_rect, self.port.seat_view.refusal(Call())
        locked = refusal is not None or self.port.why_not_now() is not None
        if not locked:
            canvas.panel(rect.inflate(10, 10), _READY, canvas.motion.breath())
        call = functools.partial(self.handling.attempt, Call(), rect)
        elements.button(
            canvas,
            "call",
            rect,
            SHOUT,
            call,
            theme.MAIN,
            size=size,
            locked=locked,
            role=Role.FINISH,
        )

    def ask_to_give_up(self, button: FRect) -> None:
        if self.handling.allows(button, GiveUp()):
            whose = self.port.seats[self.view.seat].possessive
            self.host.confirm(
                "Give up this round?" if self.view.rounds > 1 else "Give up?",
                f"{whose} comb stays as it is, and is scored that way.",
                "Give up",
                lambda: self.port.play(GiveUp()),  # The question has paused the race.
                button=button,
            )
