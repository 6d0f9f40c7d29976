"""The turns of the shared comb, and each racer's round, for the log."""

from collections.abc import Sequence

from hivegames.core.game import STOPPED, STOPPED_IN_WORDS, Event
from hivegames.core.text.words import count
from hivegames.games.honeycombs.rules import events
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.legality import failed_call
from hivegames.games.honeycombs.rules.state import (
    ALL_GAVE_UP,
    ALL_PASSED,
    ALL_PLACED,
    RaceView,
    SharedView,
    View,
)
from hivegames.session.log.teller import Facts, Slot, Teller
from hivegames.session.log.turn import Deed, Good, Turn, Weight

SHOUT = "Honeycombs!"
ENDINGS = {
    ALL_GAVE_UP: "Nobody finished a comb.",
    ALL_PLACED: "Every tile has been placed.",
    ALL_PASSED: "Every player passed in a row.",
    STOPPED: STOPPED_IN_WORDS,
}
_FAILED_CALLS = {  # By the rule that the comb breaks.
    "edges-match": "with a flaw in the comb",
    "call": "with the comb in pieces",
    "single-match": "with too many Single Matches",
}
_GOODS = {"points": Good("point", "points")}


def teller(facts: Facts[View]) -> Teller[Components, View]:
    return (_RaceTeller if isinstance(facts.view(0), RaceView) else _SharedTeller)(facts)


class _SharedTeller(Teller[Components, View]):
    def __init__(self, facts: Facts[View]) -> None:
        super().__init__(facts)
        self.goods = _GOODS
        view = facts.view(0)
        assert isinstance(view, SharedView)
        self._bonuses = dict(enumerate(view.bonuses))  # Those not yet told.

    def tell(self, event: Event) -> None:
        if isinstance(event, events.Placed | events.Passed) and (
            bonus := self._bonuses.pop(event.seat, 0)
        ):
            self.say(event.seat, f"began with {count(bonus, 'point')} for the order of play")
        match event:
            case events.Placed(seat=seat, place=place, points=int(points), cores=cores):
                worth = self.components.points
                matched = points - cores * worth.core
                joints = count(matched // worth.match, "joint") if worth.match else ""
                self.say(seat, "placed a tile", Weight.GIST)
                self.gain(seat, "points", matched, joints)
                self.gain(seat, "points", points - matched, count(cores, "Core"))
                self.mark(place.cell, f"tile:{place.tile}")  # A review shows it in the hand.
            case events.Passed(seat=seat, swapped=swapped):
                self.say(seat, "could not place, and swapped a tile" if swapped else "passed")
                self.mark(f"seat:{seat}", *["stack"] * swapped)
            case events.Ended(ending=ending):
                self.say_over(ENDINGS[ending])
                view = self.facts.view(0)
                assert isinstance(view, SharedView) and view.lines is not None
                for seat, lines in enumerate(view.lines):
                    for line in (line for line in lines if line.rule == "unused"):
                        self.gain(seat, "points", line.points, line.label)


class _RaceTeller(Teller[Components, View]):
    """A race has no turns: each racer's round is one entry, and its scoring is another.

    It names and lights no tile, so there is nothing to hide while the race is covered.
    """

    def __init__(self, facts: Facts[View]) -> None:
        super().__init__(facts)
        self.goods = _GOODS
        self._round = facts.first_round

    def slot_of(self, mover: int, happened: Sequence[Event]) -> Slot:
        for event in happened:
            if isinstance(event, events.Ended):
                return Slot(self._round, event.caller, 1)
        return Slot(self._round, mover)

    def tell(self, event: Event) -> None:
        match event:
            case events.GaveUp(seat=seat):
                self.say(seat, "gave up", Weight.GIST)
            case events.CallFailed(seat=seat, faults=faults):
                why = _FAILED_CALLS[failed_call(faults).rule]
                self.say(seat, f"called in vain, {why}", Weight.DETAIL)
            case events.Ended():
                self._score(event)
        if (owner := self.turn.seat) is not None:
            self.mark(f"racer:{owner}")

    def sum_up(self, turn: Turn) -> list[Deed]:
        counted = (
            (events.Placed, "placed", "tile"),
            (events.Lifted, "lifted", "tile"),
            (events.CallFailed, "made", "failed call"),
        )
        return [
            Deed(turn.seat, f"{verb} {count(times, noun)}")
            for kind, verb, noun in counted
            if (times := sum(isinstance(event, kind) for event in turn.events))
        ] + super().sum_up(turn)

    def _score(self, event: events.Ended) -> None:
        if event.caller is None:
            self.say(None, ENDINGS[event.ending], Weight.GIST)
        else:
            self.say(event.caller, f"called “{SHOUT}”", Weight.GIST)
        view = self.facts.view(0)
        assert isinstance(view, RaceView)
        for seat, score in enumerate(view.finished[self._round - 1].scores):
            for line in score.lines:
                self.gain(seat, "points", line.points, line.label)
        self._round += 1
