"""The length and the scores of a game of Apiary, and whether any one thing takes it over."""

from collections import Counter
from statistics import fmean

from build_scripts.benchmark.playing import measured, print_table
from hivegames.core.match import Match
from hivegames.games.apiary.rules import events, scoring
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.language import ACTIONS
from hivegames.games.apiary.rules.schema.pieces import Carving
from hivegames.games.apiary.rules.state import Board

SEATS = (2, 3)
TOO_MUCH = 0.3  # Of a winner's score, from one component.
_NO_COMPONENT = ("advance", "storage")  # The VP of a 4 at Advance, and the favor for overflow.


def by_component(match: Match, seat: int) -> Counter[str]:
    """The VP that each gave, in play and at the end, with its share of the favor's VP."""
    components: Components = match.game.components
    board: Board = match.state.board
    player, given, favor = board.players[seat], Counter[str](), Counter[str]()
    for event in (event for step in match.steps for event in step.events):
        if isinstance(event, events.Gained) and event.seat == seat:
            given[event.source] += goods.amount(event.goods, goods.VP)
            favor[event.source] += goods.amount(event.goods, goods.FAVOR)
    for source, gained in (+favor).items():
        given[source] += round(components.numbers.favor[player.favor] * gained / favor.total())
    goals = {card: components.seeds[card].goal for card in player.planted}
    for _, name in player.tiles:
        if isinstance(tile := components.tiles[name], Carving):
            goals[name] = tile.goal
        else:
            given[name] += tile.vp
    if goal := counting.side_of(components, player).goal:
        goals[player.faction or ""] = goal
    for name, goal in goals.items():
        given[name] += counting.goal(components, board, seat, goal, name)
    for source in _NO_COMPONENT:
        del given[source]
    return given


def measure(match: Match) -> Counter[str]:
    components: Components = match.game.components
    board: Board = match.state.board
    assert match.result is not None
    seen, last_built = Counter[str](), [0] * match.players
    for step in match.steps:
        for event in step.events:
            if isinstance(event, events.Placed):
                seen[event.space] += 1
            elif isinstance(event, events.Built):
                last_built[event.seat] = step.before.board.players[event.seat].turns
    for seat, player in enumerate(board.players):
        lines = scoring.lines(components, board, seat)
        seen.update({f"line {line.label}": line.points for line in lines})
        seen["turns"] += player.turns
        seen["cap"] += player.favor == len(components.numbers.favor) - 1
        seen["carved"] += any(name in components.carvings for _, name in player.tiles)
        seen["built late"] += last_built[seat] >= player.turns / 2
    seen["taught"] = any(one.teacher is not None for one in board.dances)
    seen["taken over"] = any(
        max(by_component(match, seat).values()) > TOO_MUCH * match.result.scores[seat]
        for seat in match.result.winners
    )
    return seen


def _column(seats: int, games: int) -> dict[str, object]:
    played = measured("apiary", seats, games, measure)
    mean = Counter({name: fmean(game[name] for game in played) for game in played for name in game})
    lines = {name: vp / seats for name, vp in mean.items() if name.startswith("line ")}
    placements = sum(mean[action] for action in ACTIONS)
    return {
        "Turns a player": mean["turns"] / seats,
        **{f"Placements on {a.title()}": f"{mean[a] / placements:.1%}" for a in ACTIONS},
        "Games in which a dance is taught": f"{mean['taught']:.0%}",
        f"Games in which one component gives over {TOO_MUCH:.0%} of the winner’s score": (
            f"{mean['taken over']:.1%}"
        ),
        "Seats that reach the end of the favor track": f"{mean['cap'] / seats:.1%}",
        "Seats that carve": f"{mean['carved'] / seats:.0%}",
        "Seats that build in the second half of the game": f"{mean['built late'] / seats:.0%}",
        "Mean score": sum(lines.values()),
        **{f"Of that: {name.removeprefix('line ').lower()}": vp for name, vp in lines.items()},
    }


def report(games: int) -> None:
    columns = [_column(seats, games) for seats in SEATS]
    rows = [(name, *(column[name] for column in columns)) for name in columns[0]]
    print_table(("", *(f"{seats} seats" for seats in SEATS)), rows)
