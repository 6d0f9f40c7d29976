import json
import subprocess
import sys
from pathlib import Path

import pytest

from hivegames.cli import main, simulate
from tests.quick import soak_only
from tests.storage.packing import edited, pack_of, with_only_tiles

SHARED = "honeycombs --variant shared --seats random,normal --games 4"


def run(line, *more):
    """The real command, in a process of its own."""
    command = [sys.executable, "-m", "hivegames", "simulate", *line.split(), *map(str, more)]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)


@pytest.fixture
def report(capsys):
    def of(line, *more):
        assert main(["simulate", *line.split(), *map(str, more), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return of


def test_json_has_each_seat_in_the_order_given(report):
    found = report(SHARED, "--seed", 1)
    assert (found["games"], found["mean_moves"]) == (4, 50)
    assert [(seat["kind"], seat["wins"]) for seat in found["seats"]] == [
        ("random", 0),
        ("normal", 4),
    ]
    assert 0 < found["seats"][0]["mean_score"] < found["seats"][1]["mean_score"]


def test_a_bot_keeps_its_own_results_as_it_changes_seats(report):
    found = report("honeycombs --seats random,hard,random --games 3 --seed 1")
    assert (found["variant"], [seat["wins"] for seat in found["seats"]]) == ("race", [0, 3, 0])


def test_bots_take_turns_to_start(report, monkeypatch):
    starters, play_out = [], simulate.play_out

    def watched(match, bots, *rest):
        starters.append(bots[match.to_move[0]].level)
        play_out(match, bots, *rest)

    monkeypatch.setattr(simulate, "play_out", watched)
    report(SHARED, "--seed", 1)
    assert starters == ["random", "normal"] * 2


def test_wins_are_counted_by_turn_order_too(report):
    found = report("honeycombs --variant shared --seats normal,random --games 3 --seed 1")
    assert [place["wins"] for place in found["turn_order"]] == [2, 1]  # Normal started twice.
    assert report("honeycombs --seats random,easy --games 1")["turn_order"] == []


@pytest.mark.parametrize(
    ("game", "kind", "each"), [("beez", "card", 2), ("nectar", "comb", 1), ("apiary", "faction", 1)]
)
def test_each_piece_has_its_takers_wins_and_scores(report, game, kind, each):
    found = report(f"{game} --seats easy,random --games 3 --seed 2")
    pieces = [piece for piece in found["pieces"] if piece["kind"] == kind]
    assert sum(piece["taken"] for piece in pieces) == 3 * 2 * each
    assert sum(piece["wins"] for piece in pieces) == each * sum(s["wins"] for s in found["seats"])
    scored = sum(piece["taken"] * piece["mean_score"] for piece in pieces if piece["taken"])
    assert scored == pytest.approx(3 * each * sum(seat["mean_score"] for seat in found["seats"]))


def test_a_shared_win_counts_as_its_share(report, tmp_path):
    pointless = edited("match: 1 ", "match: 0 ").replace("core: 5", "core: 0")
    pack = pack_of(tmp_path, pointless.replace("unused: -1", "unused: 0"))
    found = report(SHARED, "--seed", 1, "--pack", pack)
    assert [seat["wins"] for seat in found["seats"]] == [2, 2]


def test_with_no_seed_it_reports_one_that_repeats_the_run(report):
    found = report(SHARED)
    assert report(SHARED, "--seed", found["seed"]) == found


def test_another_seed_plays_other_games(report):
    assert report(SHARED, "--seed", 1)["seats"] != report(SHARED, "--seed", 2)["seats"]


def test_without_json_it_prints_a_table(capsys):
    assert main(["simulate", *SHARED.split(), "--seed", "1"]) == 0
    seats, order, tiles = capsys.readouterr().out.split("\n\n")
    title, _, *rows = seats.splitlines()
    assert [row.split()[0] for row in order.splitlines()] == ["turn", "1st", "2nd"]
    assert len(tiles.splitlines()) == 1 + 52
    assert title == "honeycombs (shared), seed 1: 4 games, 50.0 moves a game"
    assert [row.split()[:3] for row in rows] == [["random", "0.0", "0%"], ["normal", "4.0", "100%"]]


@pytest.mark.parametrize(
    "line", [SHARED, pytest.param("honeycombs --seats easy,normal,easy --games 5", marks=soak_only)]
)
def test_the_output_is_the_same_at_any_jobs_and_no_progress_bar_reaches_a_pipe(line):
    one, two = (run(line, "--seed", 3, "--json", "--jobs", jobs) for jobs in (1, 2))
    assert (one.returncode, one.stderr) == (two.returncode, two.stderr) == (0, "")
    assert one.stdout == two.stdout
    assert json.loads(one.stdout)["seed"] == 3


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("chess --seats easy,easy", "honeycombs"),
        ("honeycombs", "--seats"),
        ("honeycombs --seats human,easy", "random, easy, normal, hard or expert, not 'human'"),
        ("honeycombs --seats easy,", "not ''"),
        ("honeycombs --seats easy,easy,easy,easy,easy", "1 to 4 players"),
        ("honeycombs --seats easy,easy --variant fast", "race, shared or puzzle"),
        ("honeycombs --seats easy --variant race", "2 to 4 players"),
        ("honeycombs --seats easy --games 0", "from 1 up"),
        ("honeycombs --seats easy --jobs two", "from 1 up"),
        ("honeycombs --seats easy --seed x", "--seed"),
    ],
)
def test_a_bad_call_exits_with_2_and_says_what_is_allowed(capsys, line, told):
    with pytest.raises(SystemExit) as raised:
        main(["simulate", *line.split()])
    out, err = capsys.readouterr()
    assert (raised.value.code, out) == (2, "")
    assert told in err.splitlines()[-1]


@pytest.mark.parametrize(
    ("content", "told"),
    [("tiles: [", ":1: tiles: the brackets"), (with_only_tiles(6), "need 7 tiles")],
    ids=["on reading", "on dealing, in a worker"],
)
def test_a_bad_pack_exits_with_1_and_one_line(tmp_path, content, told):
    done = run(SHARED, "--jobs", 2, "--pack", pack_of(tmp_path, content))
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert line.startswith(f"{tmp_path}")
    assert told in line
