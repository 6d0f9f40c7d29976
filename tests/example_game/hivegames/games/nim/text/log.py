"""Nim's turns, for the log."""

from hivegames.games.nim.rules.components import Components
from hivegames.games.nim.rules.events import Took
from hivegames.games.nim.rules.state import View

from hivegames.core.game import Event
from hivegames.core.text.words import count
from hivegames.session.log.teller import Facts, Teller
from hivegames.session.log.turn import Good


class NimTeller(Teller[Components, View]):
    def __init__(self, facts: Facts[View]) -> None:
        super().__init__(facts)
        self.goods = {"points": Good("point", "points")}
        self._left = sum(facts.opening.board.heaps if facts.opening else self.components.heaps)

    def tell(self, event: Event) -> None:
        if isinstance(event, Took):
            self.say(event.seat, f"took {count(event.count, 'counter')} from heap {event.heap}")
            self.mark(f"heap:{event.heap}")
            self._left -= event.count
            if not self._left:
                self.gain(event.seat, "points", 1, "The last counter")
