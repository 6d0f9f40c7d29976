"""The real table, drawn out of sight with nobody at it, to be cut up for a picture."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from hivegames import catalogue
from hivegames.core.game import Event
from hivegames.core.match import Match
from hivegames.core.refusal import Refusal
from hivegames.core.side import AnySide
from hivegames.files.packs import Pack
from hivegames.files.settings import HUMAN, Choices, SeatChoice
from hivegames.ui.canvas import Canvas
from hivegames.ui.controls import Controls
from hivegames.ui.hotspots import Callout
from hivegames.ui.motion import Motion
from hivegames.ui.painter import Painter
from hivegames.ui.seats import seat_everyone
from hivegames.ui.table import Table, TableModule
from hivegames.ui.theme import PLAYER_COLOURS


def against_bots(variant: str, players: int) -> Choices:
    """One person, in the first seat."""
    kinds = [HUMAN, *["easy"] * (players - 1)]
    return Choices(
        variant, [SeatChoice(*seat) for seat in zip(kinds, PLAYER_COLOURS, strict=False)]
    )


class Still:
    """Implements `Sitting` and `Host`, for a table that no hand will touch."""

    covered = peeking = False

    def __init__(self, pack: Pack, choices: Choices, match: Match, viewer: int = 0) -> None:
        self.pack, self.choices, self._match = pack, choices, match
        self.seats = seat_everyone(choices.seats)
        self.side = match.side(viewer)

    def draw(self, like: Canvas) -> tuple[Canvas, Table]:
        """At the size of this canvas, so that the art which it has made will serve."""
        motion = Motion()
        motion.reduced = True
        canvas = Canvas(Painter(like.blank()), like.art, motion, Controls(motion, self.sound))
        module: TableModule = catalogue.table(self.pack.box.name)
        table = module.lay_table(self, self)
        table.draw(canvas)
        table.draw_above(canvas)
        return canvas, table

    def story(self) -> list[Event]:
        return [e for step in self._match.steps for e in step.events if e.seen_by(None)]

    def why_not_now(self) -> str | None:
        return None if self.side.to_move else "It is another player’s turn."

    def open_side(self, seat: int) -> AnySide | None:
        return None

    def status(self, seat: int) -> str | None:
        return None

    def peek(self) -> bool:
        return False

    def refuse(
        self, refusal: Refusal, anchor: Callable[[], FRect], *more: Any, **named: Any
    ) -> Callout:
        return Callout(refusal, anchor, 0)

    def _nothing(self, *arguments: Any, **named: Any) -> None:
        pass

    stop_peeking = play = stop = sound = hold = confirm = _nothing
