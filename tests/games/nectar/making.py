"""Positions for the tests."""

from msgspec.structs import replace

from hivegames.core.chance import Chance
from hivegames.core.match import Match
from hivegames.files.packs import load_pack
from hivegames.games.nectar.box import BOX
from hivegames.games.nectar.state import Bee, State

BOXED = load_pack(BOX).components
A, C = BOXED.combs["a"].cells, BOXED.combs["c"].cells
DOORS_OF_A = [(3, -1), (3, 0), (2, 1)]


def dealt(players=2, variant=None, seed=0, components=BOXED, **options):
    setup = BOX.setup(components, players, variant, {"first": 0} | options)
    game = BOX.rules(components, setup)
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
    return {str(move) for move in match.side(match.to_move[0]).legal_moves}


def rule(match, move):
    refusal = match.refusal(match.to_move[0], move)
    return refusal and refusal.rule


def combo():
    return position({(-3, 0): [2], (1, 0): [], (2, 0): []}, {(-1, 1): []}, nectar={(0, 0): 4})
