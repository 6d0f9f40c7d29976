"""Where a turn's VP come from, and what each source teaches."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hivegames.core.game import Event
from hivegames.games.apiary.rules import events, scoring, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.state import Board
from hivegames.games.apiary.text.sources import source_name


class Source(NamedTuple):
    words: str  # To follow "from".
    lesson: str


_FULL = "The last empty hex of a mat or a frame is worth a bonus."
STARS = Source(
    "the stars on tiles", "Every tile scores the VP on its star, and helps to fill your hive."
)
_BY_RULE = {
    "favor": Source("favor", "Favor scores at the end, by how far along its track you are."),
    "mat": Source("a full mat", _FULL),
    "frames": Source("a full frame", _FULL),
    "faction": Source(
        "the faction", "Your faction scores at the end. Gather what it counts, and upgrade it."
    ),
    "majority": Source(
        "the comb’s prizes", "Hibernate in a sector where you can have the most tokens."
    ),
    **dict.fromkeys(("farms", "recruits", "developments"), STARS),
}
_AT_ACTIONS = {
    "advance": Source("a 4 at Advance", "A 4 at Advance pays VP on top of the tile."),
    "explore": Source("an explore token", "A new planet pays its token’s reward as well."),
    "comb": Source("the comb’s reward", "Each spot in the comb pays a reward at once."),
}
_PRICE = Source("a price in VP", "Count what a turn costs, as well as what it pays.")
FILLING = _BY_RULE["mat"], _BY_RULE["frames"]
PRIZES = _BY_RULE["majority"]
OF_GOALS = "A carving or a planted seed is worth what it counts in your hive. Count it up first."


def gains_between(
    components: Components, start: Board, end: Board, seat: int, happened: Iterable[Event]
) -> Counter[Source]:
    gains = _final_score(components, end, seat)
    gains.subtract(_final_score(components, start, seat))
    paid = 0  # It counts against what it bought.
    for event in happened:
        if isinstance(event, events.Paid) and event.seat == seat:
            paid += goods.amount(event.goods, goods.VP)
        elif isinstance(event, events.Gained) and event.seat == seat:
            gains[_in_play(components, event.source)] += goods.amount(event.goods, goods.VP) - paid
            paid = 0
    gains[_PRICE] -= paid
    return gains


def _in_play(components: Components, source: str) -> Source:
    name = source_name(components, source)
    if source in components.developments:
        lesson = "A development pays its reward once. Build it when that reward is largest."
        return Source(f"{name}’s reward", lesson)
    if source in components.recruits or source in components.factions:
        return Source(f"{name}’s ability", "Look for the moves that set off your abilities.")
    if source in components.farms:
        return Source(f"{name}’s income", "A farm pays each time that you collect from it.")
    if source in components.dances:
        lesson = "A dance can turn spare resources into VP, though its teacher gains favor."
        return Source(f"the {name}", lesson)
    if source in components.seeds:
        return Source(name, "A card does nothing in your hand. Play it when it pays most.")
    if source in components.planets:
        return Source(f"{name}’s bonus", "A 4 at Explore also takes the planet’s bonus.")
    if source in components.mats:
        return Source("a hex of the mat", "Some hexes of your mat pay when you cover them.")
    return _AT_ACTIONS.get(source, Source(name, "Add up all that a turn pays before you choose."))


def _final_score(components: Components, board: Board, seat: int) -> Counter[Source]:
    """But for the VP gained in play, and with the favor for what is left over after the action."""
    if any(isinstance(task, tasks.Turn) and task.acted for task in board.agenda[:1]):
        board = scoring.once_stored(components, board, seat)
    player, score = board.players[seat], Counter[Source]()
    for line in scoring.lines(components, board, seat):
        if line.rule in _BY_RULE:
            score[_BY_RULE[line.rule]] += line.points
    carved = ((name, components.carvings.get(name)) for _, name in player.tiles)
    for name, piece in (*carved, *((name, components.seeds[name]) for name in player.planted)):
        if piece:
            score[Source(piece.name, OF_GOALS)] += counting.goal(
                components, board, seat, piece.goal, name
            )
    return score
