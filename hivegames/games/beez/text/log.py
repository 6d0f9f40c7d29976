"""Beez's turns, for the log."""

from hivegames.core import hexes
from hivegames.core.game import STOPPED, STOPPED_IN_WORDS, Event
from hivegames.core.hexes import COMPASS, Cell
from hivegames.core.text.words import count, listed
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import events
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.rules.state import NO_NECTAR, STALL, TWELVE, View
from hivegames.games.beez.text.components import nectar
from hivegames.session.log.teller import Facts, Teller
from hivegames.session.log.turn import Deed, Good, Route, Turn, Weight

ENDINGS = {
    TWELVE: "A comb had enough nectar, so that round was the last.",
    NO_NECTAR: "The meadow ran out of nectar.",
    STALL: "Nobody has stored nectar for a very long time.",
    STOPPED: STOPPED_IN_WORDS,
}
_LAST_ROUND = Deed(None, "This is the last round.", Weight.GIST)


class BeezTeller(Teller[Components, View]):
    """The points of a secret card are counted only if its owner's secrets may be told."""

    setting_up = (events.Discarded, events.Started)

    def __init__(self, facts: Facts[View]) -> None:
        super().__init__(facts)
        self.goods = {"points": Good("point", "points"), "nectar": Good("nectar", "nectar")}
        board = facts.opening.board if facts.opening else None
        self._combs = list(board.combs) if board else [combs.EMPTY] * len(self.seats)
        self._bees: dict[int, Cell] = {
            seat: bee.cell for seat, bee in enumerate(board.bees if board else ()) if bee
        }

    def tell(self, event: Event) -> None:
        match event:
            case events.Discarded(seat=seat):
                self.say(seat, "kept two secret cards")
                self.mark("secret-cards", laid_for=seat)
                self.mark(f"rival:{seat}")
            case events.Started(seat=seat, cell=cell):
                self.say(seat, "put a bee beside the hive")
                self._bees[seat] = cell
                self.mark(cell)
            case events.Flew(seat=seat, way=way, distance=distance, to_drop=to_drop):
                self.say(seat, f"flew {distance} {COMPASS[way]}{' to a water drop' * to_drop}")
                self.mark(start := self._bees[seat], end := hexes.step(start, way, distance))
                self.turn.routes.append(Route((start, end)))
                self._bees[seat] = end
            case events.Faced(seat=seat, way=way):
                self.say(seat, f"had no flight, and turned to face {COMPASS[way]}")
                self.mark(self._bees[seat])
            case events.Stayed(seat=seat):
                self.say(seat, "stayed there")
            case events.Stored():
                self._store(event)
            case events.NoRoom(seat=seat, distance=distance):
                self.say(seat, f"had no room in the rows marked {distance}")
            case events.LastRound(seat=seat, ending=ending):
                reached = f"reached {count(self.components.goal, 'token')}"
                self.say(seat, reached if ending == TWELVE else "took the last nectar")
                self.say(*_LAST_ROUND)
            case events.Ended(ending=ending):
                self.say_over(ENDINGS[ending])

    def sum_up(self, turn: Turn) -> list[Deed]:
        """Two tokens are stored in one breath."""
        stored = [event.token for event in turn.events if isinstance(event, events.Stored)]
        over = any(isinstance(event, events.Ended) for event in turn.events)
        deeds = [deed for deed in super().sum_up(turn) if not (over and deed == _LAST_ROUND)]
        if len(stored) < 2:
            return deeds
        first, *others = (n for n, deed in enumerate(deeds) if deed.words.startswith("stored"))
        deeds[first] = deeds[first]._replace(words=f"stored {listed(map(nectar, stored))}")
        return [deed for n, deed in enumerate(deeds) if n not in others]

    def _store(self, event: events.Stored) -> None:
        seat, token = event.seat, event.token
        self.say(seat, f"stored {nectar(token)}", Weight.GIST)
        self.gain(seat, "nectar", 1, "from a flower")
        before = self._combs[seat]
        after = self._combs[seat] = combs.with_token(before, event.slot, token)
        view = self.facts.view(seat)
        for name in view.board.public + (view.hand if seat in self.facts.known else ()):
            card = self.components.cards[name]
            change = earned(card, after).points - earned(card, before).points
            self.gain(seat, "points", change, card.name, name)
            if change and name in view.board.public:
                self.mark(f"card:{name}")
        self.mark(token.cell, f"rival:{seat}")
        self.mark(f"slot:{event.slot}", laid_for=seat)
