"""Apiary's words for its review."""

from collections.abc import Sequence

from hivegames.core.game import Event
from hivegames.core.hexes import cell_text
from hivegames.core.text.words import listed
from hivegames.games.apiary.rules import events, moves
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.teaching.commentary.account import account
from hivegames.games.apiary.teaching.commentary.comparing import compare
from hivegames.games.apiary.teaching.commentary.deeds import did
from hivegames.games.apiary.teaching.commentary.played import Played, implied
from hivegames.teaching.review.commentary import Commentary, Labels, OnIt, Praise, Unwritten

_MOST_SOURCES = 3


def praise(seat_view: ApiarySeatView, played: Sequence[Move]) -> Praise:
    turn = Played(seat_view, played)
    deed = did(seat_view.components, turn.plan)
    if moves.Retrieve() in played and not seat_view.view.board.players[seat_view.seat].pool:
        return Praise(0, "had to retrieve")
    spoilt = listed(source.words for source in turn.spoilt_goals)
    after = ", and brought on the last turns" * turn.closes
    after += f", but lost VP on {spoilt}" * bool(spoilt)
    if turn.points <= 0:
        return Praise(0.5 * bool(turn.built), (deed or "made only a small choice") + after)
    largest = (+turn.gains).most_common(_MOST_SOURCES)
    parts = listed(f"{points} from {source.words}" for source, points in largest)
    gain = f"went up by {turn.points} VP"
    if largest[1:] and not -turn.gains:
        gain += f": {parts}" if len(largest) == len(+turn.gains) else f", including {parts}"
    elif largest[0][0].words not in deed:
        gain += f", {'above all' if largest[1:] else 'all'} from {largest[0][0].words}"
    lesson = turn.lesson_on(largest[0][0])
    return Praise(turn.points, (f"{deed}, and {gain}" if deed else gain) + after, lesson)


def labels(move: Move) -> Labels:
    match move:
        case moves.Place(strength, space):
            return {f"socket:{space}": OnIt(f"a {strength}")}
        case moves.Retrieve():
            return {"retrieve": Unwritten()}
        case moves.Build(name, cell):
            return {f"face:{name}": Unwritten(), f"hex:{cell_text(cell)}": OnIt()}
        case moves.Collect(name):
            return {f"built:{name}": Unwritten()}
        case moves.Hatch():
            return {"ware:worker": Unwritten()}
        case moves.Expand():
            return {"ware:frame": Unwritten()}
        case moves.Frame(cell):
            return {f"hex:{cell_text(cell)}": OnIt("frame")}
        case moves.Fly(site):
            return {f"site:{cell_text(site)}": Unwritten()}
        case moves.Hibernate(spot):
            return {f"spot:{spot}": Unwritten()}
        case moves.Convert(name):
            return dict.fromkeys((f"recipe:{name}", f"dance:{name}"), Unwritten())
        case moves.Teach(name):
            return {f"dance:{name}": Unwritten()}
        case moves.Keep(card):
            return {f"drawn:{card}": Unwritten()}
        case moves.Play(card) | moves.Cash(card) | moves.Plant(card):
            return dict.fromkeys((f"card:{card}", f"off-page:{card}"), Unwritten())
    return {}


def milestone(components: Components, event: Event) -> str | None:
    if isinstance(event, events.Built) and event.tile in components.carvings:
        return "Carving"
    if isinstance(event, events.Upgraded):
        return "Upgrade"
    return "Last turns" if isinstance(event, events.Closing) else None


_ADVICE = "Build what your cards and carvings will score, and spend each 4 on what only a 4 can do."
COMMENTARY = Commentary(compare, praise, labels, milestone, account, _ADVICE, implied=implied)
