"""Whether the review finds planted mistakes, spares an expert, and gives advice that works."""

import functools
import random
from collections.abc import Sequence

from build_scripts.benchmark.expert.strength import variant_of
from build_scripts.benchmark.keeping import Record as Measured
from build_scripts.benchmark.keeping import kept
from build_scripts.benchmark.playing import print_table
from hivegames import catalogue
from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import RANDOM, Bot
from hivegames.bots.forecaster import outcome
from hivegames.bots.judge import expert_plan
from hivegames.core.chance import stream
from hivegames.session.reviews import review_of
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.saves.record import Record
from hivegames.teaching.review.review import Moment, Review
from hivegames.teaching.review.turns import Run

_PLANTED, _EXPERT_GAMES = 3, 4
# Where margins spread widely beside a turn's loss, 24 often cannot tell which turn is better.
_PLAYOUTS = {"honeycombs": 24, "beez": 24, "nectar": 96, "apiary": 96}
_AMONG = {"honeycombs": 20, "beez": 8, "nectar": 8, "apiary": 22}  # A seat's first so many turns.
_CODE = "teaching/review"
HEADS = (
    "Game",
    "A planted turn comes first",
    "Or one that lost more still",
    "An expert’s turns marked",
    "`better` is better",
)


def report(games: Sequence[str], count: int, jobs: int | None) -> None:
    rows = []
    for game in games:
        planted = kept(game, "planted", functools.partial(_planted, game), count, jobs, _CODE)
        clean = kept(game, "marked", functools.partial(_expert, game), _EXPERT_GAMES, jobs, _CODE)
        gains = [gain for one in planted for gain in one["gains"]]
        rows.append(
            (
                catalogue.spec(game).title,
                _share(sum(one["found"] for one in planted), count),
                _share(sum(one["found"] or one["worse"] for one in planted), count),
                _share(*(sum(one[key] for one in clean) for key in ("marked", "turns"))),
                _share(sum(gain > 0 for gain in gains), len(gains)),
            )
        )
    print_table(HEADS, rows)


def _share(part: int, whole: int) -> str:
    return f"{part / max(1, whole):.0%} ({part} of {whole})"


def _deal(game: str, seed: int) -> Record:
    pack = load_pack(catalogue.spec(game))
    return Record.deal(pack, pack.spec.setup(pack.components, 2, variant_of(game, 2)), seed)


def planted_game(game: str, seed: int, seat: int) -> tuple[Record, list[int]]:
    """Of normal bots, with the places at which that seat began a turn of random moves."""
    record, rng, kind = _deal(game, seed), stream("planted", seed), catalogue.spec(game).forecaster
    assert kind is not None
    match, forecaster, pack = record.match, kind(record.match.game), record.pack
    chosen, planted, turns, level = rng.sample(range(_AMONG[game]), _PLANTED), [], 0, "normal"
    while match.result is None:
        mover = match.to_move[0]
        if forecaster.begins_turn(match.state):
            own = mover == seat and forecaster.is_under_way(match.state)
            level, turns = RANDOM if own and turns in chosen else "normal", turns + own
            planted += [len(match.steps)] * (level == RANDOM)
        bot = Bot(pack.spec, pack.components, level if mover == seat else "normal")
        for move in bot.plan(match.seat_view(mover), rng):
            match.play(mover, move)
    return record, planted


def _reviewed(record: Record, seats: Sequence[int]) -> Review:
    spec = catalogue.spec(record.pack.spec.name)
    review = review_of(record, spec.forecaster, spec.load_teacher(), seats)
    review.moments = [Moment(run, review.job_for(run).answer()[0]) for run in review.runs]
    return review


def _planted(game: str, number: int) -> Measured:
    seat, rng = number % 2, stream("review", number)
    record, planted = planted_game(game, rng.getrandbits(48), seat)
    review = _reviewed(record, [seat])
    points = review.turning_points(seat)
    found = bool(points) and points[0].run.turn in planted
    gains = [_played_out(record, review, run, verdict.better, rng) for run, verdict in points]
    losses = (
        _played_out(record, review, run, verdict.better or _experts_plan(review, run, rng), rng)
        for run, verdict in review.moments
        if run.turn in planted
    )
    worse = not found and bool(points) and all(gains[0] > max(0, loss) for loss in losses)
    return {"found": found, "worse": worse, "gains": gains}


def _experts_plan(review: Review, run: Run, rng: random.Random) -> Sequence[object]:
    view, forecaster = review.job_for(run).view, review.forecaster
    return forecaster.to_judge(expert_plan(forecaster, view, run.seat, rng))


def _played_out(
    record: Record, review: Review, run: Run, better: Sequence[object], rng: random.Random
) -> float:
    """What `better` gains, when normal bots finish the game after each, in the same new worlds."""
    forecaster, pack = review.forecaster, record.pack
    match = record.match.rewound(run.start)
    bots = [Bot(pack.spec, pack.components, "normal")] * 2
    gain = 0.0
    view, played = match.seat_view(run.seat).view, forecaster.to_judge(run.moves(record.match))
    for _ in range(playouts := _PLAYOUTS[pack.spec.name]):
        world, seed = match.game.sample(view, rng), rng.getrandbits(48)
        for sign, plan in ((1, better), (-1, played)):
            trial = match.copy()
            trial.state = [world, *(state for _, state in forecaster.following(world, plan))][-1]
            play_out(trial, bots, False, seed)
            assert trial.result is not None
            gain += sign * outcome(trial.result, run.seat).margin / playouts
    return gain


def _expert(game: str, number: int) -> Measured:
    record = _deal(game, seed := stream("review", "expert", number).getrandbits(48))
    play_out(
        record.match, [Bot(record.pack.spec, record.pack.components, "expert")] * 2, False, seed
    )
    review = _reviewed(record, (0, 1))
    turns = len({run.turn for run in review.runs})
    return {"marked": sum(len(review.mistakes(seat)) for seat in (0, 1)), "turns": turns}
