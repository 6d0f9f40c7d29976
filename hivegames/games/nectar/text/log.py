"""An event as a sentence."""

from collections.abc import Sequence

from hivegames.core import hexes
from hivegames.core.game import STOPPED, Event
from hivegames.core.text.words import count, ordinal
from hivegames.games.nectar.rules import events
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.state import EXHAUSTED, STALL
from hivegames.games.nectar.text.components import tokens
from hivegames.session.prompts import Prompt, game_over, telling
from hivegames.session.seats import Seat


def ending(name: str, components: Components) -> str:
    target, stall = components.target, components.stall
    return {
        STALL: f"Nobody banked for {count(stall, 'round')}, so the banks decide the places.",
        EXHAUSTED: f"Too little nectar is left for anyone still playing to reach {target}.",
        STOPPED: "Play was stopped. Those still playing are ranked by their banks.",
    }.get(name, f"The first to bank {target} wins.")


def tell(event: Event, seats: Sequence[Seat], components: Components) -> Prompt | None:
    did = telling(seats)
    match event:
        case events.Settled(seat=seat):
            return did(seat, "chose a comb.")
        case events.Rolled(seat=seat, face=face):
            return did(seat, f"rolled a {face}.")
        case events.Bloomed(value=value, cells=cells):
            return Prompt(
                None, "", f"Nectar worth {value} appeared on {count(len(cells), 'field')}."
            )
        case events.Flew(bee=bee, path=path, boosts=boosts, picked=picked):
            spent = f", spending {tokens(boosts)}" if boosts else ""
            found = f", and picked up a {picked}" if picked else ""
            way = hexes.bearing(path[0], path[-1])
            towards = "" if way is None else f" {hexes.COMPASS[way]}"
            flew = f"flew {count(len(path) - 1, 'cell')}" if boosts else "stepped"
            return did(bee.seat, f"{flew}{towards}{spent}{found}.")
        case events.Stung(seat=seat, victim=victim):
            whose = seats[victim.seat].whose
            return did(seat, f"stung {whose} bee, and took {count(sum(victim.load), 'point')}.")
        case events.Chained(seat=seat, value=value):
            return did(seat, f"passed a {value} along a chain.")
        case events.Banked(seat=seat, tokens=banked):
            return did(seat, f"banked {count(sum(banked), 'point')}.")
        case events.Finished(seat=seat, place=place):
            return did(seat, f"reached {components.target}, in {ordinal(place)} place.")
        case events.Stuck(seat=seat):
            return did(seat, "could not move any bee.")
        case events.Ended(ending=name):
            return game_over(ending(name, components))
    return None
