"""Where a turn's VP come from, and what each source teaches."""

from collections import Counter
from typing import NamedTuple

from hivegames.games.apiary.rules import scoring, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import counting, storage
from hivegames.games.apiary.rules.state import Board


class Source(NamedTuple):
    words: str  # To follow "from".
    lesson: str


_FULL = "The last empty hex of a mat or a frame is worth a bonus."
STARS = Source(
    "the VP on tiles", "Every tile scores the VP on its star, and helps to fill your hive."
)
_BY_RULE = {
    "play": Source(
        "rewards along the way",
        "Add up all that a turn pays: its action, any card, and the abilities that it sets off.",
    ),
    "favor": Source("favor", "Favor scores at the end, by how far along its track you are."),
    "mat": Source("a full mat", _FULL),
    "frames": Source("a full frame", _FULL),
    "faction": Source("the faction", "Your faction scores at the end. Build what it counts."),
    "majority": Source(
        "the comb’s prizes", "Hibernate in a sector where you can have the most tokens."
    ),
    **dict.fromkeys(("farms", "recruits", "developments"), STARS),
}
FILLING = _BY_RULE["mat"], _BY_RULE["frames"]
_OF_GOALS = "A carving or a planted seed is worth what it counts in your hive. Count it up first."


def score_of(components: Components, board: Board, seat: int) -> Counter[Source]:
    """With the favor for what cannot be stored, once the turn has only to be ended."""
    player, track, score = board.players[seat], components.numbers.favor, Counter[Source]()
    for line in scoring.lines(components, board, seat):
        if line.rule in _BY_RULE:
            score[_BY_RULE[line.rule]] += line.points
    carved = ((name, components.carvings.get(name)) for _, name in player.tiles)
    for name, piece in (*carved, *((name, components.seeds[name]) for name in player.planted)):
        if piece:
            score[Source(piece.name, _OF_GOALS)] += counting.goal(
                components, board, seat, piece.goal, name
            )
    if any(isinstance(task, tasks.Turn) and task.acted for task in board.agenda[:1]):
        favor = min(player.favor + sum(storage.usual_overflow(components, player)), len(track) - 1)
        score[_BY_RULE["favor"]] += track[favor] - track[player.favor]
    return score
