"""The table for the race and the puzzle."""

import functools

from pygame import FRect

from hivegames.core.game import Event
from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import count, signed
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules import events
from hivegames.games.honeycombs.rules.comb import Faults
from hivegames.games.honeycombs.rules.legality import failed_call
from hivegames.games.honeycombs.rules.moves import Call, GiveUp, Place
from hivegames.games.honeycombs.rules.state import RaceView, View
from hivegames.games.honeycombs.table import comb_marks, results
from hivegames.games.honeycombs.table.move_input import HoneycombsPort
from hivegames.games.honeycombs.table.racing import racer_cards
from hivegames.games.honeycombs.table.table import HoneycombsTable
from hivegames.games.honeycombs.text import prompts
from hivegames.games.honeycombs.text.components import SINGLE_MATCH, wild_rule
from hivegames.games.honeycombs.text.log import SHOUT
from hivegames.games.honeycombs.text.race import LOOK_FIRST
from hivegames.games.honeycombs.text.refusals import WORDING
from hivegames.session.prompts import Prompt
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.host import Host
from hivegames.ui.input.hotspots import Hotspot, Role, Tip
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.table import Sheet
from hivegames.ui.widgets import elements, info_panel

_READY = theme.Look(theme.HALO, theme.HALO, 18, opacity=0.55)
WAITING = theme.Look(theme.BAD, theme.BAD, 99)
_WAIT_TICK = 30  # Milliseconds.


class RaceTable(HoneycombsTable):
    def __init__(self, port: HoneycombsPort, host: Host) -> None:
        view = racer_cards.race_view(port)
        super().__init__(port, host, marking=view.guided)
        self.tiles = len(view.tray) + len(view.comb)
        self.call_rect = FRect()

    @property
    def view(self) -> RaceView:
        return racer_cards.race_view(self.port)

    def comb_is_covered(self) -> bool:
        return self.port.covered

    def subtitle(self) -> str:
        view = self.view
        if view.rounds > 1:
            return f"Round {view.round} of {view.rounds}"
        return "Puzzle" if len(view.racers) == 1 else ""

    def sheet(self, view: View) -> Sheet:
        assert isinstance(view, RaceView)
        return results.of_race(view, self.port, self.art)

    def prompt(self, canvas: Canvas) -> Prompt:
        told = self.input.glows and self.view.guided
        stuck = told and not any(isinstance(m, Place) for m in self.port.seat_view.legal_moves)
        wild = wild_rule(self.art.components)
        return self.holding_prompt(canvas) or prompts.in_race(self.view, stuck, wild)

    def show(self, event: Event) -> None:
        match event:
            case events.Placed(seat=self.view.seat, place=place):
                cells = {placed.cell for placed in self.view.comb}
                cores = combs.cores(cells, around=place.cell) if self.view.guided else []
                self.host.sound("score" if cores else "drop")
                for cell in cores:
                    words = f"Core {signed(self.art.components.points.core)}"
                    self.floaters.add(words, functools.partial(self.camera.point, cell))
            case events.Lifted(seat=self.view.seat, place=place):
                self.input.turns.setdefault(place.tile, place.turn)
            case events.CallFailed(seat=self.view.seat, faults=faults):
                self.host.refuse(WORDING(failed_call(faults)), lambda: self.call_rect)

    def draw_on_comb(self, canvas: Canvas, lens: Lens, landed: set[int]) -> None:
        if self.port.covered or not self.view.comb:
            return
        last, faults = self.view.comb[-1], self.view.me.faults
        starred = self.view.guided and last.cell in combs.cores({p.cell for p in self.view.comb})
        if last.tile in landed and not starred:
            colour = self.port.seats[self.view.seat].colour
            elements.emblem(canvas, colour, lens.point(last.cell), round(lens.radius * 0.42))
        if canvas.controls.hands.grips or self.input.wrong_drop:
            # Rings would be mistaken for those of the drop.
            comb_marks.badges(canvas, lens, faults.single_matches, "warn")
            comb_marks.badges(canvas, lens, faults.mismatches, "cross")
            comb_marks.faults(canvas, lens, Faults(strays=faults.strays))
            return
        comb_marks.faults(canvas, lens, faults)
        for index, joint in enumerate(faults.single_matches):
            rect = around(lens.toward(*joint), lens.radius * 0.4)
            canvas.offer(
                Hotspot(f"single-match:{index}", rect, tip=Tip("A Single Match", SINGLE_MATCH))
            )

    def draw_tray(self, canvas: Canvas, tray: FRect, well: FRect) -> None:
        super().draw_tray(canvas, tray, well)
        if self.port.wait_left and canvas.info_room:
            self.count_down(canvas, info_panel.caption(canvas, LOOK_FIRST, "clock", WAITING))

    def count_down(self, canvas: Canvas, pill: FRect) -> None:
        """The wait that a guess has cost."""
        left = self.port.wait_left
        width = (pill.width - 28) * left / (1000 * self.port.guess_cost)
        canvas.bar(FRect(pill.left + 14, pill.bottom - 5, width, 3), theme.CREAM)
        canvas.keep_clear += [pill] * 4
        canvas.motion.wake_in(min(left, _WAIT_TICK))

    def draw_on_tray(self, canvas: Canvas, well: FRect) -> None:
        left = len(self.view.tray)
        title = "Your tray" if self.port.seats[self.view.seat].is_person else "Tray"
        unit = "tile left" if left == 1 else "tiles left"
        self.tray.draw_label(canvas, self.tray_rect, title, left, unit)
        if not left and self.input.can_act:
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
        elif self.view.tray:
            status = f"{count(len(self.view.tray), 'tile')} to place"
        else:
            status = "Mend your comb" if self.view.me.faults else "Ready to call"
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
        call = functools.partial(self.input.attempt, Call(), rect)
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
        if self.input.allows(button, GiveUp()):
            whose = self.port.seats[self.view.seat].possessive
            self.host.confirm(
                "Give up this round?" if self.view.rounds > 1 else "Give up?",
                f"{whose} comb stays as it is, and is scored that way.",
                "Give up",
                lambda: self.port.play(GiveUp()),  # The question has paused the race.
                button=button,
            )
