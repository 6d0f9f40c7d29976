import dataclasses
import multiprocessing
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from hivegames.bots.bot import Bot
from hivegames.bots.worker import PATIENCE, BotJob, Worker
from hivegames.core.race.heats import merge
from tests.games.honeycombs.making import BUILT_IN, SPEC, dealt


def name_the_process(seat_view, level, rng):
    return [os.getpid()]


def die_in_the_worker(seat_view, level, rng):
    if multiprocessing.parent_process():
        os._exit(1)
    return [os.getpid()]


def job(match, plan=SPEC.plan, seed="1", race_from=None):
    bot = Bot(dataclasses.replace(SPEC, plan=plan), BUILT_IN, "normal")
    return BotJob(bot, match.game, 0, match.seat_view(0).view, seed, race_from)


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def wait_for(worker, pending):
    for _ in range(12_000):  # Bounded only so that a hang fails.
        worker.poll()
        if pending.answer is not None:
            return pending.answer
        time.sleep(0.005)
    pytest.fail("the worker never answered")


def who_answers(worker, plan=name_the_process):
    (pid,) = wait_for(worker, worker.ask(job(dealt("shared"), plan)))
    return pid


def children():
    return {child.pid: child for child in multiprocessing.active_children()}


def test_one_other_process_gives_every_answer(worker):
    assert who_answers(worker) == who_answers(worker) != os.getpid()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows favours the window by itself")
def test_a_worker_that_gives_way_has_a_lower_priority(worker):
    pid = who_answers(worker)
    worker.give_way()
    assert os.getpriority(os.PRIO_PROCESS, pid) == min(19, os.nice(0) + 5)


def test_each_job_gets_the_answer_that_this_process_would_give(worker):
    matches = [dealt("shared", seed=seed) for seed in range(3)]
    asked = [worker.ask(job(match)) for match in matches]
    wait_for(worker, asked[-1])
    for match, pending in zip(matches, asked, strict=True):
        assert pending.answer == pending.job.answer()
        assert match.refusal(0, pending.answer[0]) is None


def test_a_race_is_answered_with_a_timed_log_that_wins_the_round(worker):
    match = dealt(tiles=7, rounds=1)
    log = wait_for(worker, worker.ask(job(match, race_from=600_000)))
    merge(match, {0: log})
    assert log[0].at > 600_000
    assert match.result.winners == (0,)


def test_a_worker_killed_between_jobs_is_replaced(worker):
    pid = who_answers(worker)
    killed = children()[pid]
    killed.kill()
    killed.join()
    assert who_answers(worker) not in (pid, os.getpid())
    assert who_answers(worker) in children()


def test_a_job_whose_worker_dies_is_answered_here_instead(worker):
    assert who_answers(worker, die_in_the_worker) == os.getpid()
    assert who_answers(worker) in children()


def test_closing_ends_the_process_and_drops_the_jobs(worker):
    pid, others = who_answers(worker), set(children())
    worker.ask(job(dealt("shared")))
    worker.close()
    worker.poll()
    assert set(children()) == others - {pid}


def test_a_worker_does_not_outlive_a_program_that_is_killed():
    code = (
        "from tests.bots.test_worker import *; worker = Worker();"
        "print(who_answers(worker), flush=True); time.sleep(600)"
    )
    command, root = [sys.executable, "-c", code], Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE) as program:
        assert int(program.stdout.readline()) != program.pid
        program.kill()
        program.communicate(timeout=60)  # The worker holds this pipe open for as long as it lives.


def test_all_of_a_turns_decisions_share_one_allowance_of_time(launch, monkeypatch):
    player, asked = launch("apiary", "standard", "easy,easy"), {}
    ask = Worker.ask

    def noting(worker, job):
        turn = (player.session.match.round, job.seat)
        asked.setdefault(turn, []).append(job.seconds)
        return ask(worker, job)

    monkeypatch.setattr(Worker, "ask", noting)
    player.wait_for(lambda: player.session.match.round > 3, step=400)
    turns = [seconds for (round_, _), seconds in asked.items() if 1 < round_ <= 3]
    assert len(turns) == 4
    for first, second, *rest in turns:
        assert first == PATIENCE and 0 <= second <= first - 0.39 and max(rest, default=0) <= second


def think_for_ever(seat_view, level, rng):
    time.sleep(10_000)


def test_nothing_waits_behind_a_job_that_is_cancelled(worker):
    endless, queued = (worker.ask(job(dealt("shared"), think_for_ever)) for _ in range(2))
    wanted = worker.ask(job(dealt("shared"), name_the_process))
    worker.poll()
    worker.cancel(queued)
    worker.cancel(endless)
    assert wait_for(worker, wanted) != [os.getpid()]
    assert endless.answer is None and queued.answer is None
