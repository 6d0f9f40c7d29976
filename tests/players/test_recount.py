"""The records agree with a plain recount, however the games came to their ends."""

import os
import random
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from hivegames import catalogue
from hivegames.scenes.play.scene import GameScene, deal_game
from hivegames.scenes.saved.opening import open_game, play_on
from hivegames.scenes.setup.form import Form
from hivegames.session.replay import ReplaySession
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.players.layout import players_database
from hivegames.storage.players.records import Records
from hivegames.storage.players.standings import standings_of
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.settings import Choices
from tests.quick import amount

TWISTS = (
    "none",
    "undo",
    "resume",
    "play on",
    "two windows",
    "copy",
    "known",
    "ahead",
    "stop",
    "leave",
)
VARIANTS = {"honeycombs": "shared", "beez": "standard", "apiary": "standard", "nectar": "standard"}


def move(player, rng, most=10**9):
    session = player.session
    while session.match.result is None and (most := most - 1) >= 0:
        session.skip()
        seat = session.match.to_move[0]
        session.play(seat, rng.choice(session.seat_view(seat).legal_moves))


def end(player, rng, leave=False):
    move(player, rng)
    result = player.session.match.result
    if not leave:
        player.wait_for(lambda: player.scene == "Results", step=2000)
    player.app.go_home()
    return result


def play_one(player, game, people, twist, rng, elsewhere):
    """Yields each ending that should be counted, with its kind."""
    app, pack = player.app, load_pack(catalogue.spec(game))
    form = Form(pack, Choices(VARIANTS[game], [person.seat() for person in people]))
    if twist == "ahead":
        option = next(one for one in form.options if one.per_seat)
        form.set_value(option, 0, option.choices[1].value)
    app.push(
        GameScene(
            app, deal_game(pack, form.snapshot(), form.setup(), 7 if twist == "known" else None)
        )
    )
    move(player, rng, 9)
    session, kind = (
        player.session,
        {"known": "known deal", "ahead": "handicap"}.get(twist, "counted"),
    )
    path = session.autosaver.path
    if twist == "undo":
        kind = "practice" if session.undo_warning(session.viewer) else kind
        session.undo(session.viewer)
    elif twist == "stop":
        session.stop()
        end(player, rng)
        return
    elif twist in ("resume", "play on", "two windows", "copy"):
        record = session.record()
        app.go_home()
        shutil.copy(path, elsewhere)
        if twist == "play on":
            replay = ReplaySession(record, pack.spec.teller)
            replay.go_to(9)
            play_on(app, replay.branch())
            yield "practice", end(player, rng)
        elif twist == "two windows":  # The other has the game, so this one goes on with a copy.
            other = Autosaver(path)
            assert other.claim()
            open_game(app, path)
            yield kind, end(player, rng)
            app.push(GameScene(app, record, other))
            end(player, rng)
            return
        open_game(app, path)
    yield kind, end(player, rng, leave=twist == "leave")
    if twist == "copy":
        path.unlink()
        open_game(app, elsewhere)
        assert player.session.practice
        end(player, rng)


def test_the_records_agree_with_a_recount(launch, home, tmp_path):
    player, rng, endings = launch(), random.Random(0), []
    everyone = [player.app.people.add(name, "amber", "chef") for name in ("A", "B", "C", "D")]
    for number in range(amount(20, 200)):
        game = rng.choice(amount(("honeycombs", "beez"), catalogue.GAMES))
        people, twist = rng.sample(everyone, rng.choice((2, 3))), TWISTS[number % len(TWISTS)]
        for kind, result in play_one(player, game, people, twist, rng, tmp_path / "copy.hivesave"):
            endings.append((game, kind, people, result))
    (home / "saves-index.sqlite").unlink()
    launch().app.saves.check_all()
    shutil.rmtree(home / "saves")

    assert {kind for _, kind, _, _ in endings} == {"counted", "practice", "known deal", "handicap"}
    for person in everyone:
        played, won, best, beat = Counter(), Counter(), {}, Counter()
        for game, kind, people, result in (one for one in endings if person in one[2]):
            seat = people.index(person)
            played[game, kind] += 1
            won[game, kind] += seat in result.winners
            if kind == "counted":
                best[game] = max(best.get(game, -999), result.scores[seat])
                losers = (p.id for n, p in enumerate(people) if n not in result.winners)
                beat.update(losers if seat in result.winners else ())
        found = standings_of(person.id, Records(players_database()).games_of(person.id))
        counts = {
            (g, kind): n for g, sums in found.games.items() for kind, n in sums.by_kind.items()
        }
        assert {key: (n.played, n.won) for key, n in counts.items()} == {
            k: (played[k], won[k]) for k in played
        }
        assert {g: b.score for g, sums in found.games.items() for b in sums.bests.values()} == best
        assert {rival: wins for rival, (wins, _) in found.head_to_head.items() if wins} == beat


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_no_kill_loses_a_finished_games_record():
    command = [sys.executable, "-m", "tests.players.killing", str(kills := amount(25, 200))]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    outcomes = Counter(done.stdout.split())
    assert outcomes.total() == kills and outcomes.keys() <= {"unfinished", "recovered", "kept"}
    assert outcomes["recovered"] and outcomes["kept"], "kills must fall on both sides of the write"


def test_two_programs_write_at_once_and_lose_nothing(home):
    program = (
        "import sys; from hivegames.storage.players import layout, records as r\n"
        "records = r.Records(layout.players_database())\n"
        "seat = r.Finish('', 'A', '', 1, True, None, 0, False)\n"
        "for n in range(40):\n"
        "    for name in (sys.argv[1], 'both'):\n"
        "        records.add(r.FinishedGame(f'{name}{n}', 'beez', '', 'counted', 5, (seat,)), {})\n"
        "assert records.are_kept"
    )
    root = Path(__file__).parents[2]
    programs = [subprocess.Popen([sys.executable, "-c", program, name], cwd=root) for name in "ab"]
    assert [one.wait() for one in programs] == [0, 0]
    assert len(Records(players_database()).tonight(5)) == 120 and not [*home.glob("*damaged*")]
