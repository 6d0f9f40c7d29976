"""An event as a sentence."""

from collections.abc import Sequence

from hivegames.core.game import Event
from hivegames.core.text.words import count, listed
from hivegames.games.apiary.rules import events
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.schema.language import Redeal, steps
from hivegames.games.apiary.text.components import name_of, of_goods
from hivegames.games.apiary.text.results import ENDINGS
from hivegames.session.prompts import Prompt, game_over
from hivegames.session.seats import Seat


def tell(event: Event, seats: Sequence[Seat], components: Components) -> Prompt | None:
    """Cards that are drawn or discarded are counted, and never named."""
    if isinstance(event, events.Ended):
        return game_over(ENDINGS[event.ending])
    if isinstance(event, events.Act) and (words := _words(event, seats, components)):
        return Prompt(event.seat, seats[event.seat].name, words)
    return None


def _words(event: Event, seats: Sequence[Seat], components: Components) -> str | None:
    match event:
        case events.Drafted(name=name):
            return f"took {name_of(components, name)}."
        case events.Placed(strength=strength, space=space):
            return f"placed a {strength} on {space.removesuffix('-2').title()}."
        case events.Bumped(seat=seat, worker=worker):
            owner, own = seats[worker.seat], worker.seat == seat
            whose = "their" if own and not owner.is_you else owner.whose
            return f"bumped {whose}{' own' * own} {worker.strength}."
        case events.Returned(strength=strength, landed=landed):
            return f"took a {strength} into the {'landing area' if landed else 'pool'}."
        case events.Retrieved():
            return "retrieved."
        case events.Hatched(strength=strength):
            return f"gained a worker of strength {strength}."
        case events.Strengthened(strength=strength):
            return f"strengthened a worker to {strength}."
        case events.Hibernated(spot=int(spot)):
            sector, benefit = components.comb_spots[spot - 1]
            rows = [step.row for step in steps(benefit) if isinstance(step, Redeal) and step.row]
            redealt = f", and redealt the {listed(f'{row}s' for row in rows)}" if rows else ""
            return f"hibernated in {components.comb[sector].name}{redealt}."
        case events.Hibernated():
            return "lost a 4, with no spot for it."
        case events.Gained(goods=gained):
            return f"gained {of_goods(gained)}."
        case events.Paid(goods=paid):
            return f"paid {of_goods(paid)}."
        case events.Overflowed(goods=lost):
            return f"had no room for {of_goods(lost)}."
        case events.Discovered(planet=planet):
            return f"discovered {name_of(components, planet)}."
        case events.Built(tile=tile):
            return f"built {name_of(components, tile)}."
        case events.Framed():
            return "added a frame."
        case events.Upgraded():
            return "upgraded the faction."
        case events.Fired(source=source):
            return f"used the ability of {name_of(components, source)}."
        case events.Drew(cards=cards):
            return f"drew {count(cards, 'seed card')}."
        case events.Shed(cards=cards):
            return f"discarded {count(cards, 'seed card')}."
        case events.Played(card=card):
            return f"used the card {name_of(components, card)}."
        case events.Planted(card=card):
            return f"planted {name_of(components, card)}."
        case events.Taught(dance=dance):
            return f"taught the {name_of(components, dance)}."
        case events.Closing():
            return "set off the end: everyone has one more turn."
    return None
