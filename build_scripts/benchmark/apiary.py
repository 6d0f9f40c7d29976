"""The length and the scores of a game of Apiary, and the share of each action."""

from collections import Counter
from statistics import fmean

from build_scripts.benchmark.playing import measured, print_table
from hivegames.core.match import Match
from hivegames.games.apiary.rules import events, scoring
from hivegames.games.apiary.rules.schema.language import ACTIONS
from hivegames.games.apiary.rules.state import Board

SEATS = 3


def measure(match: Match) -> Counter[str]:
    board: Board = match.state.board
    seen = Counter({"turns": sum(player.turns for player in board.players)})
    for seat in range(SEATS):
        lines = scoring.lines(match.game.components, board, seat)
        seen.update({f"line {line.label}": line.points for line in lines})
    for event in (event for step in match.steps for event in step.events):
        if isinstance(event, events.Placed):
            seen[event.space] += 1
    return seen


def report(games: int) -> None:
    played = measured("apiary", SEATS, games, measure)
    mean = {name: fmean(game[name] for game in played) / SEATS for game in played for name in game}
    lines = {
        name.removeprefix("line "): vp for name, vp in mean.items() if name.startswith("line ")
    }
    placements = sum(mean.get(action, 0) for action in ACTIONS)
    print_table(
        ("Turns a player", "Mean score", *(action.title() for action in ACTIONS)),
        [
            (
                mean["turns"],
                sum(lines.values()),
                *(f"{mean.get(a, 0) / placements:.1%}" for a in ACTIONS),
            )
        ],
    )
    print_table(("Line of the score", "Mean VP"), lines.items())
