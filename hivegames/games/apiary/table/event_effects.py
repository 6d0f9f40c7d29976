"""What is heard, and what flies across the table, as things happen."""

from pygame import FRect, Vector2

from hivegames.core.game import Event
from hivegames.games.apiary.rules import events
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import components as texts
from hivegames.ui.board.floaters import Floaters, Where
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Key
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
    def __init__(self, inputs: ApiaryInput, art: Art) -> None:
        self._inputs, self._art = inputs, art
        self.floaters = Floaters()
        self._placed_on = ""  # The space that a bumped worker leaves.

    def show(self, event: Event) -> None:
        if sound := _SOUNDS.get(type(event)):
            self._inputs.host.sound(sound)
        if not isinstance(event, events.Act):
            return
        inputs, art, seat = self._inputs, self._art, event.seat
        own, home = seat == inputs.view.seat, self._where(keys.Seat(seat))
        match event:
            case events.Gained(goods=gained, source=source):
                ((number, (kind,)),) = goods.lots(gained)
                place = (
                    keys.Site(inputs.board.ship) if source in art.components.planets else keys.PANEL
                )
                end = self._where(keys.Stock(kind), keys.Seat(seat)) if own else home
                for _ in range(min(number, 5)):
                    self.floaters.send(art.token_painter(kind, 30), self._where(place), end)
            case events.Built(tile=tile, cell=cell) if not (own and inputs.by_hand):
                end = self._where(keys.Hex(cell)) if own else home
                self.floaters.send(
                    lambda c, p: faces.tile(c, art, tile, p, 31), self._where(keys.Tile(tile)), end
                )
            case events.Bumped(worker=worker):
                start = self._where(keys.First(self._placed_on))
                end = self._where(keys.Seat(worker.seat))
                self.floaters.send(
                    lambda c, p: art.worker(c, worker.seat, worker.strength, p, 52), start, end, 200
                )
            case events.Placed(space=space):
                self._placed_on = space
                inputs.by_hand &= own
            case events.Drew(cards=cards):
                for _ in range(min(cards, 4)):
                    end = self._where(keys.HAND) if own else home
                    self.floaters.send(_flying_card, self._where(keys.DECK), end)
            case events.Fired(source=source):
                self.floaters.add(
                    texts.name_of(art.components, source), self._where(keys.HIVE) if own else home
                )

    def _where(self, *places: Key) -> Where:
        rects = self._inputs.rects
        return lambda: Vector2(
            next((rects[key].center for key in (*places, keys.PANEL) if key in rects), (0, 0))
        )


def _flying_card(canvas: Canvas, at: Vector2) -> None:
    faces.card_back(canvas, FRect(at - (22, 30), (44, 60)))
