"""The length of a game of Nectar, how often each tactic is used, and how `resources` ends."""

from collections import Counter
from statistics import fmean

from msgspec.structs import replace

from build_scripts.benchmark.playing import measured, print_table
from hivegames.core.match import Match
from hivegames.games.nectar.rules import events
from hivegames.games.nectar.rules.flying import Terrain
from hivegames.games.nectar.rules.moves import End
from hivegames.games.nectar.rules.state import STALL, Board
from hivegames.games.nectar.rules.threats import threatened
from hivegames.games.nectar.spec import SPEC
from hivegames.storage.packs.pack import load_pack

TACTICS = ("Boosts", "Chains", "Stings", "Blockades")


def blockades(terrain: Terrain, board: Board) -> bool:
    """Whether the mover's empty bees shield a load of theirs, or lengthen a rival's way home."""
    clear = replace(board, bees=tuple(b for b in board.bees if b.seat != board.turn or b.load))
    rivals = (bee for bee in board.bees if bee.load and bee.seat != board.turn)
    own = {bee.cell for bee in board.swarm(board.turn)}
    if own & (threatened(terrain, clear) - threatened(terrain, board)):
        return True
    return any(terrain.way_home(board, bee) != terrain.way_home(clear, bee) for bee in rivals)


def measure(match: Match) -> Counter[str]:
    terrain = Terrain(match.game.components)
    seen = Counter({"rounds": match.round, "stall": match.state.board.ending == STALL})
    for step in match.steps:
        seen["Blockades"] += isinstance(step.move, End) and blockades(terrain, step.before.board)
        for event in step.events:
            seen["Boosts"] += isinstance(event, events.Flew) and bool(event.boosts)
            seen["Chains"] += isinstance(event, events.Chained)
            seen["Stings"] += isinstance(event, events.Stung)
            if isinstance(event, events.Finished) and event.place == 1:
                seen["won"] = step.before.board.round
    return seen


def last_board(match: Match) -> Board:
    board: Board = match.state.board
    return board


def report(games: int) -> None:
    report_tactics(games)
    report_resources(games)


def report_resources(games: int) -> None:
    rows = []
    for players in SPEC.variant("resources").players:
        offered = SPEC.options(load_pack(SPEC).components, "resources", players)
        for size in next(option for option in offered if option.name == "tokens").choices:
            ends = measured("nectar", players, games, last_board, "resources", tokens=size.value)
            won = fmean(bool(board.finished) for board in ends)
            stalled = fmean(board.ending == STALL for board in ends)
            rounds = fmean(board.round for board in ends)
            rows.append((players, size.value, rounds, f"{won:.1%}", f"{stalled:.1%}"))
    print_table(("Seats", "Tokens", "Rounds", "Games with a winner", "Games stalled"), rows)


def report_tactics(games: int) -> None:
    rows = []
    for players in (2, 3, 6):
        played = measured("nectar", players, games, measure)
        to_win = fmean([game["won"] for game in played if game["won"]] or [0])
        means = [fmean(game[name] for game in played) for name in ("rounds", *TACTICS)]
        rows.append((players, to_win, *means, sum(game["stall"] for game in played)))
    print_table(("Seats", "Rounds to the win", "Rounds in all", *TACTICS, "Games stalled"), rows)
