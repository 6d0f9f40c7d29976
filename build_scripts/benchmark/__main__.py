"""Measures the components, the bots or the speed, and prints tables for the docs."""

import argparse
import importlib
import importlib.util

from build_scripts.arguments import add_jobs, add_names, positive
from build_scripts.benchmark import balance, ladder, review
from build_scripts.benchmark.expert import calibration, strength
from build_scripts.benchmark.speed import parts
from build_scripts.benchmark.spoilers import judging
from hivegames import catalogue

_LEVELS = ("easy", "normal", "hard", "expert")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py benchmark", description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True, metavar="WHAT")

    def job(name: str, about: str, games: int | None = None) -> argparse.ArgumentParser:
        one = jobs.add_parser(name, help=about, description=about)
        if games:
            one.add_argument(
                "--games", type=positive, default=games, metavar="N", help=f"default: {games}"
            )
        return one

    for name in catalogue.GAMES:
        if importlib.util.find_spec(f"{__package__}.{name}"):
            job(name, "how its components fare among normal bots", 200)
    rungs = job("ladder", "each level of bot against the one below", 100)
    add_names(rungs, catalogue.GAMES, "GAME")
    rungs.add_argument("--levels", nargs="+", choices=_LEVELS, default=_LEVELS)
    fairness = job("balance", "how often Apiary's factions and mats win", 300)
    fairness.add_argument("--seed", type=int, default=0, metavar="N")
    cheap = job("spoilers", "simple-minded players against the normal bot", 100)
    add_names(cheap, judging.GAMES, "GAME")
    expert = job("expert", "the expert at three seats, on a changed pack and against a spoiler")
    add_names(expert, catalogue.GAMES, "GAME")
    expert.add_argument("--trials", nargs="+", choices=strength.TRIALS, default=[*strength.TRIALS])
    judge = job("judge", "the judge's chances, against how fresh games end", 300)
    add_names(judge, catalogue.GAMES, "GAME")
    coach = job("review", "whether the review finds planted mistakes, and spares an expert", 30)
    add_names(coach, catalogue.GAMES, "GAME")
    for one in (rungs, fairness, cheap, expert, judge, coach):
        add_jobs(one)
    speed = job("speed", "each speed beside its baseline and its target")
    add_names(speed, parts.PARTS, "PART")

    call = parser.parse_args()
    if call.job == "ladder":
        ladder.report(call.names, call.levels, call.games, call.jobs)
    elif call.job == "balance":
        balance.report(call.games, call.seed, call.jobs)
    elif call.job == "spoilers":
        judging.report(call.names, call.games, call.jobs)
    elif call.job == "expert":
        strength.report(call.names, call.trials, call.jobs)
    elif call.job == "judge":
        calibration.report(call.names, call.games, call.jobs)
    elif call.job == "review":
        review.report(call.names, call.games, call.jobs)
    elif call.job == "speed":
        parts.report(call.names)
    else:
        importlib.import_module(f"{__package__}.{call.job}").report(call.games)


if __name__ == "__main__":
    main()
