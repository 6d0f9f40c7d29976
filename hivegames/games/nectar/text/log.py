"""Nectar's turns, for the log."""

from collections.abc import Sequence

from hivegames.core import hexes
from hivegames.core.game import STOPPED, Event
from hivegames.core.text.words import count, ordinal
from hivegames.games.nectar.rules import events
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.state import EXHAUSTED, STALL, View
from hivegames.games.nectar.text.components import tokens
from hivegames.session.log.teller import Facts, Teller
from hivegames.session.log.turn import Deed, Good, Route, Turn, Weight

BANKED, CARRIED = "banked", "carried"


def ending(name: str, components: Components, targets: Sequence[int]) -> str:
    target, stall = targets[0] if len({*targets}) == 1 else "their target", components.stall
    return {
        STALL: f"Nobody banked for {count(stall, 'round')}, so the banks decide the places.",
        EXHAUSTED: f"Too little nectar is left for anyone still playing to reach {target}.",
        STOPPED: "Play was stopped. Those still playing are ranked by their banks.",
    }.get(name, f"The first to bank {target} points wins.")


class NectarTeller(Teller[Components, View]):
    setting_up = (events.Settled,)

    def __init__(self, facts: Facts[View]) -> None:
        super().__init__(facts)
        self.goods = {good: Good(good, good) for good in (BANKED, CARRIED)}
        bees = facts.opening.board.bees if facts.opening else ()
        self._carried = [
            sum(sum(bee.load) for bee in bees if bee.seat == seat)
            for seat in range(len(self.seats))
        ]

    def tell(self, event: Event) -> None:
        match event:
            case events.Settled(seat=seat, comb=comb):
                self.say(seat, "chose a comb")
                self.mark(f"comb:{comb}")
            case events.Rolled(seat=seat, face=face):
                self.say(seat, f"rolled a {face}")
                self.mark(f"seat:{seat}")
            case events.Bloomed(value=value, cells=cells):
                fields = count(len(cells), "field")
                self.say(None, f"Nectar worth {value} appeared on {fields}.", Weight.DETAIL)
            case events.Flew():
                self._fly(event)
            case events.Stung(seat=seat, victim=victim):
                self.say(seat, f"stung {self.seats[victim.seat].whom}", Weight.GIST)
                self._carry(seat, sum(victim.load), "Sting")
                self._carry(victim.seat, -sum(victim.load), "Sting")
            case events.SentHome(victim=victim) if victim.cell:
                self.mark(victim.cell)
            case events.Chained(seat=seat, value=value, start=start, end=end):
                self.say(seat, f"passed a {value} along a chain", Weight.DETAIL)
                self.mark(start, end)
                if (route := Route((start, end), "pass", True)) not in self.turn.routes[-1:]:
                    self.turn.routes.append(route)
            case events.Banked(seat=seat, tokens=banked):
                self.say(seat, f"brought {tokens(banked)} home", Weight.DETAIL)
                self.gain(seat, BANKED, sum(banked), "Brought home")
                self._carry(seat, -sum(banked), "Brought home")
            case events.Finished(seat=seat, place=place):
                self.say(seat, f"finished {ordinal(place)}, leaving the meadow", Weight.GIST)
                self._carry(seat, -self._carried[seat], "Left the meadow")
            case events.Stuck(seat=seat):
                self.say(seat, "could not move any bee")
            case events.Ended(ending=name):
                self.say_over(ending(name, self.components, self.facts.view(0).targets))

    def sum_up(self, turn: Turn) -> list[Deed]:
        """The flights and the passes are counted, after the roll."""
        bees = {event.bee.number for event in turn.events if isinstance(event, events.Flew)}
        passes = sum(isinstance(event, events.Chained) for event in turn.events)
        counted = [f"moved {count(len(bees), 'bee')}"] * bool(bees)
        counted += [f"made {count(passes, 'pass', 'passes')}"] * bool(passes)
        deeds = sorted(super().sum_up(turn), key=lambda deed: deed.seat is None)
        rolled = sum(isinstance(event, events.Rolled) for event in turn.events)
        if rolled and self._found_no_field(turn):
            deeds[0] = deeds[0]._replace(words=f"{deeds[0].words} (no field was free)")
        return [*deeds[:rolled], *(Deed(turn.seat, words) for words in counted), *deeds[rolled:]]

    def _found_no_field(self, turn: Turn) -> bool:
        """With a limited supply, a roll can bring nothing for another reason."""
        die = self.components.dice[self.components.variants[self.facts.variant].die]
        return (
            self.facts.view(0).board.supply is None
            and any(isinstance(event, events.Rolled) and event.face in die for event in turn.events)
            and not any(isinstance(event, events.Bloomed) for event in turn.events)
        )

    def _fly(self, event: events.Flew) -> None:
        seat, path = event.bee.seat, event.path
        way = hexes.bearing(path[0], path[-1])
        towards = "" if way is None else f" {hexes.COMPASS[way]}"
        flew = f"flew {count(len(path) - 1, 'cell')}" if event.boosts else "stepped"
        self.say(seat, f"{flew}{towards}", Weight.DETAIL)
        self._carry(seat, -sum(event.boosts), "Boost")
        self._carry(seat, event.picked or 0, "Picked up")
        self.mark(path[0], path[-1])
        self.turn.routes.append(Route(path, "boost" * bool(event.boosts)))

    def _carry(self, seat: int, points: int, source: str) -> None:
        self._carried[seat] += points
        self.gain(seat, CARRIED, points, source)
