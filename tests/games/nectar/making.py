"""Positions for the tests."""

from msgspec.structs import replace

from hivegames.core.chance import Chance
from hivegames.core.match import Match
from hivegames.games.nectar.rules.state import Bee, State
from hivegames.games.nectar.spec import SPEC
from hivegames.storage.packs.pack import load_pack

BUILT_IN = load_pack(SPEC).components
A, C = BUILT_IN.combs["a"].cells, BUILT_IN.combs["c"].cells
ENTRANCES_OF_A = [(3, -1), (3, 0), (2, 1)]


def dealt(players=2, variant=None, seed=0, components=BUILT_IN, **options):
    setup = SPEC.setup(components, players, variant, {"first": 0} | options)
    game = SPEC.rules(components, setup)
    return Match(game, players, game.start(seed))


def position(*swarms, nectar=None, variant=None, **board):
    """A swarm is a list of cells, or a dict of cells and loads. Seat 0, of comb a, has rolled."""
    swarms = [*swarms, C] if len(swarms) == 1 else swarms
    match = dealt(len(swarms), variant)
    bees = tuple(
        Bee(seat, number, cell, tuple(swarm[cell]) if isinstance(swarm, dict) else ())
        for seat, swarm in enumerate(swarms)
        for number, cell in enumerate(swarm)
    )
    changes = {
        "combs": tuple("acebdf"[: len(swarms)]),
        "bees": bees,
        "nectar": tuple((nectar or {}).items()),
        "phase": "act",
        "die": 3,
    }
    match.state = State(replace(match.state.board, **changes | board), match.state.chance)
    return match


def about_to_roll(match, face):
    chance = next(c for n in range(999) if (c := Chance(n)).draw()[0].randint(1, 6) == face)
    match.state = State(replace(match.state.board, phase="roll"), chance)
    return match


def play(match, *moves):
    for move in moves:
        match.play(match.to_move[0], move)
    return match.state.board


def texts(match):
    return {str(move) for move in match.seat_view(match.to_move[0]).legal_moves}


def rule(match, move):
    refusal = match.refusal(match.to_move[0], move)
    return refusal and refusal.rule


def combo():
    return position({(-3, 0): [2], (1, 0): [], (2, 0): []}, {(-1, 1): []}, nectar={(0, 0): 4})
