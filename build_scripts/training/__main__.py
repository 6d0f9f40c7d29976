"""Trains each game's expert from nothing, and writes its weights to data/GAME/expert.json.

Each generation of games is kept in build/training as it ends, so a run that is cut short goes on
from there. Delete that folder to start afresh.
"""

import argparse
import functools
import multiprocessing
import os
import pickle
import time
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The arrays are small.

import msgspec
from tqdm import tqdm

from build_scripts.arguments import add_jobs, add_names
from build_scripts.training.courses import COURSES
from build_scripts.training.fitting import Learner
from build_scripts.training.self_play import Played, play
from hivegames import catalogue
from hivegames.bots.network import WEIGHTS_FILE, untrained
from hivegames.storage import atomic

ROOT = Path(__file__).resolve().parents[2]
_REMEMBERED, _PASSES = 0.6, 8  # The share of its games so far that it learns from, and how often.


def train(name: str, jobs: int | None) -> None:
    course, forecaster = COURSES[name], catalogue.spec(name).forecaster
    assert forecaster is not None
    weights, learner, games = untrained(forecaster.guesses), None, list[Played]()
    folder = ROOT / "build/training" / name
    folder.mkdir(parents=True, exist_ok=True)
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        for generation in range(course.generations):
            began, path = time.monotonic(), folder / f"{generation}.pickle"
            if not path.exists():
                numbers = range(generation * course.games, (generation + 1) * course.games)
                played = pool.imap(functools.partial(play, name, course, weights), numbers, 4)
                bar = tqdm(played, name, course.games, disable=None, leave=False)
                atomic.write(path, pickle.dumps([game for game in bar if len(game.features)]))
            fresh = pickle.loads(path.read_bytes())
            games += fresh
            learner = learner or Learner(forecaster.guesses, course, fresh)
            miss, brier = learner.errors(fresh)
            for done in range(_PASSES):
                latest = games[-max(len(fresh), round(_REMEMBERED * len(games))) :]
                learner.learn(latest, 1 - done / _PASSES)
            weights = learner.weights()
            score = sum(game.scores.mean() for game in fresh) / len(fresh)
            print(
                f"{name} {generation + 1}/{course.generations}: mean score {score:.1f}, "
                f"error {miss:.2f}, Brier {brier:.4f}, {time.monotonic() - began:.0f} s",
                flush=True,
            )
    atomic.write(ROOT / "data" / name / WEIGHTS_FILE, msgspec.json.encode(weights) + b"\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py train", description=__doc__)
    add_names(parser, tuple(COURSES), "GAME")
    add_jobs(parser)
    call = parser.parse_args()
    for name in call.names:
        train(name, call.jobs)


if __name__ == "__main__":
    main()
