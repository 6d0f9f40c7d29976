"""Tries a pack out: every setup is dealt, and a few games are played at random to their end."""

import random

from hivegames.core.chance import stream
from hivegames.core.match import Match
from hivegames.core.parts import Flaw
from hivegames.core.setup import Setup
from hivegames.core.spec import AnyRulesSpec
from hivegames.storage.packs.pack import Pack

MOST_MOVES = 20_000


def setups(pack: Pack) -> list[Setup]:
    """Every variant, for every number of seats."""
    return [
        pack.spec.setup(pack.components, players, variant.name)
        for variant in pack.spec.variants
        for players in variant.players
    ]


def try_out(pack: Pack, seed: int = 0) -> None:
    """Raises FileProblem. Each variant is played once, by the fewest and the most seats in turn."""
    for setup in setups(pack):
        match = pack.deal(setup, seed)
        if _is_played(pack.spec, setup):
            play_at_random(pack, match, stream(seed, "trial", setup.players))


def _is_played(spec: AnyRulesSpec, setup: Setup) -> bool:
    variant = spec.variant(setup.variant)
    return setup.players == variant.players[0 if spec.variants.index(variant) % 2 else -1]


def play_at_random(pack: Pack, match: Match, rng: random.Random) -> None:
    """Raises FileProblem if the game sticks, or does not end."""
    game, state = match.game, match.state
    what = f"a trial game for {match.players} had not ended after {MOST_MOVES:,} moves"
    for _ in range(MOST_MOVES):
        if game.result(state) is not None:
            return
        seat = game.to_move(state)[0]
        if not (moves := game.legal_moves(state, seat)):
            what = f"a trial game for {match.players} came to a point where nobody could move"
            break
        state, _ = game.apply(state, seat, rng.choice(moves), 0)
    raise pack.problem([Flaw(what, "Bring your last changes nearer to the built-in values")])
