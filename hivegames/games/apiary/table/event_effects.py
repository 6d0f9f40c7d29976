"""What is heard, and what flies across the table, as things happen."""

from pygame import FRect, Vector2

from hivegames.core.game import Event
from hivegames.core.hexes import cell_text
from hivegames.games.apiary.rules import events, goods
from hivegames.games.apiary.table import (
    faces,
)
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.move_input import Handling
from hivegames.games.apiary.text import components as wording
from hivegames.ui.board.floaters import Floaters, Where
from hivegames.ui.canvas import Canvas
from hivegames.ui.render.sound import Sound

_SOUNDS: dict[type, Sound] = {
    events.Placed: "drop",
    events.Built: "score",
    events.Framed: "drop",
    events.Flew: "go",
    events.Hibernated: "score",
    events.Retrieved: "lift",
    events.Played: "lift",
    events.Planted: "score",
    events.Closing: "alert",
}


class EventEffects:
    def __init__(self, handling: Handling, art: Art) -> None:
        self._handling, self._art = handling, art
        self.floaters = Floaters()
        self._placed_on = ""  # The space that a bumped worker leaves.

    def show(self, event: Event) -> None:
        if sound := _SOUNDS.get(type(event)):
            self._handling.host.sound(sound)
        if not isinstance(event, events.Act):
            return
        handling, art, seat = self._handling, self._art, event.seat
        own, home = seat == handling.view.seat, self._where(f"seat:{seat}")
        match event:
            case events.Gained(goods=gained, source=source):
                ((number, (kind,)),) = goods.lots(gained)
                place = (
                    f"site:{cell_text(handling.board.ship)}"
                    if source in art.components.planets
                    else "desk"
                )
                end = self._where(f"stock:{kind}", f"seat:{seat}") if own else home
                for _ in range(min(number, 5)):
                    self.floaters.send(art.token_painter(kind, 30), self._where(place), end)
            case events.Built(tile=tile, cell=cell) if not (own and handling.by_hand):
                end = self._where(f"hex:{cell_text(cell)}") if own else home
                self.floaters.send(
                    lambda c, p: faces.tile(c, art, tile, p, 31), self._where(f"tile:{tile}"), end
                )
            case events.Bumped(worker=worker):
                start, end = (
                    self._where(f"first:{self._placed_on}"),
                    self._where(f"seat:{worker.seat}"),
                )
                self.floaters.send(
                    lambda c, p: art.worker(c, worker.seat, worker.strength, p, 52), start, end, 200
                )
            case events.Placed(space=space):
                self._placed_on = space
                handling.by_hand &= own
            case events.Drew(cards=cards):
                for _ in range(min(cards, 4)):
                    self.floaters.send(
                        _flying_card, self._where("deck"), self._where("hand") if own else home
                    )
            case events.Fired(source=source):
                self.floaters.add(
                    wording.name_of(art.components, source), self._where("hive") if own else home
                )
            case events.Closing():
                self.floaters.add("Everyone has one more turn", self._where("desk"))

    def _where(self, *ids: str) -> Where:
        rects = self._handling.rects
        return lambda: Vector2(
            next((rects[id_].center for id_ in (*ids, "desk") if id_ in rects), (0, 0))
        )


def _flying_card(canvas: Canvas, at: Vector2) -> None:
    faces.card_back(canvas, FRect(at - (22, 30), (44, 60)))
