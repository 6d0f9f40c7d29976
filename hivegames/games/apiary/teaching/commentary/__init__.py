"""Apiary's words for its review."""

from collections.abc import Sequence

from hivegames.core.game import Event
from hivegames.core.hexes import cell_text
from hivegames.games.apiary.rules import events, moves
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.teaching.commentary.account import account
from hivegames.games.apiary.teaching.commentary.comparing import compare
from hivegames.games.apiary.teaching.commentary.deeds import did
from hivegames.games.apiary.teaching.commentary.played import Played
from hivegames.teaching.review.commentary import Commentary, Labels, OnIt


def praise(seat_view: ApiarySeatView, played: Sequence[Move]) -> tuple[float, str]:
    turn = Played(seat_view, played)
    deed = did(seat_view.components, turn.plan)
    if moves.Retrieve() in played and not seat_view.view.board.players[seat_view.seat].pool:
        return 0, "had to retrieve"
    if turn.points > 0:
        source, most = turn.gains.most_common(1)[0]
        part = f", {most} of them from {source.words}" * (most < turn.points)
        gain = f"went up by {turn.points} VP{part}"
        return turn.points, f"{deed}, and {gain}" if deed else gain
    return 0.5 * bool(turn.built), deed or "made only a small choice"


def labels(move: Move) -> Labels:
    match move:
        case moves.Place(strength, space):
            return {f"socket:{space}": OnIt(f"a {strength}")}
        case moves.Retrieve():
            return {"retrieve": "retrieve"}
        case moves.Build(name, cell):
            return {f"face:{name}": OnIt(), f"hex:{cell_text(cell)}": OnIt("here")}
        case moves.Hatch():
            return {"ware:worker": "a worker"}
        case moves.Expand():
            return {"ware:frame": "a frame"}
        case moves.Frame(cell):
            return {f"hex:{cell_text(cell)}": "new frame"}
        case moves.Fly(site):
            return {f"site:{cell_text(site)}": OnIt("fly")}
        case moves.Hibernate(spot):
            return {f"spot:{spot}": "hibernate"}
        case moves.Convert(name):
            return {f"recipe:{name}": "convert"}
        case moves.Teach(name):
            return {f"dance:{name}": "teach"}
        case moves.Keep(card):
            return {f"drawn:{card}": "keep"}
        case moves.Play(card) | moves.Cash(card) | moves.Plant(card):
            return {f"card:{card}": type(move).__name__.lower()}
    return {}


def milestone(components: Components, event: Event) -> str | None:
    if isinstance(event, events.Built) and event.tile in components.carvings:
        return "Carving"
    if isinstance(event, events.Upgraded):
        return "Upgrade"
    return "Last turns" if isinstance(event, events.Closing) else None


_ADVICE = "Build what your cards and carvings will score, and spend each 4 on what only a 4 can do."
COMMENTARY = Commentary(compare, praise, labels, milestone, account, _ADVICE)
