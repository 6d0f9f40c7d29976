"""Plays a case, with racing seats interleaved."""

from collections import defaultdict, deque

from hivegames.bots.bot import Bot
from hivegames.bots.worker import BotJob
from hivegames.core.chance import stream
from hivegames.core.match import Match

MOST_MOVES = 20_000


def start(case):
    setup = case.spec.setup(case.components, len(case.seats), case.variant, case.options)
    game = case.spec.rules(case.components, setup)
    return Match(game, setup.players, game.start(case.seed))


def decisions(case, match, most=MOST_MOVES):
    """Yields (seat, move, at) until the game ends. The caller makes each move."""
    rng = stream(case.seed, "decisions")
    racing = case.spec.variant(case.variant).racing
    plans, round_ = defaultdict(deque), match.round
    while match.result is None:
        assert len(match.steps) < most, f"the game has not ended after {most} moves"
        assert match.to_move, "nobody is to move, but there is no result"
        if racing and match.round != round_:
            plans, round_ = defaultdict(deque), match.round
        seat = rng.choice(match.to_move)
        if not plans[seat]:
            plans[seat].extend(_plan(case, match.seat_view(seat), rng))
        yield seat, plans[seat].popleft(), match.clock + racing * rng.choice([0, 1, 900])


def _plan(case, seat_view, rng):
    player = case.seats[seat_view.seat]
    if callable(player):
        return player(seat_view, rng)
    # As at the table, the bot is given a view alone.
    bot = Bot(case.spec, case.components, player)
    return BotJob(
        bot, seat_view.game, seat_view.seat, seat_view.view, str(rng.getrandbits(48))
    ).answer()
