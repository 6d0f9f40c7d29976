"""People are entered once, and the table knows them from then on. All by input events."""

import json
import random
import shutil
import sqlite3
from collections import Counter

import pygame
import pytest

from build_scripts.hands import Finger, Steering
from hivegames import catalogue
from tests.players.evening import FAMILY, enter, family, finish, names
from tests.quick import amount
from tests.saves.listed import entries
from tests.saves.making import FIXTURES
from tests.teaching.learner import finish as finish_lesson


def tally(player):
    honours = player.app.scenes[-1]._honours
    assert "Wins tonight" in player.words
    return dict(zip(names(player), honours.wins, strict=True)), honours.games


def test_three_people_play_two_games_and_a_rematch_and_find_their_records(launch):
    player, results = family(launch), []
    player.click("start")
    results.append(finish(player, 1, by_hand=4))
    player.click("title")

    player.sent.clear()
    player.click("play:honeycombs", "start")  # Two clicks from the title.
    assert names(player) == FAMILY and player.session.choices.variant == "shared"
    assert pygame.KEYDOWN not in player.sent
    starter = player.session.match.to_move[0]
    results.append(finish(player, 2, by_hand=amount(3, 99)))
    player.click("rematch")
    assert player.session.match.to_move[0] == (starter + 1) % 3
    results.append(finish(player, 3))
    wins = Counter(FAMILY[seat] for result in results for seat in result.winners)
    assert tally(player) == ({name: wins[name] for name in FAMILY}, 3)
    player.check_text()

    player = launch()
    player.click("games", "resume:0")
    player.await_results()
    assert tally(player) == ({name: wins[name] for name in FAMILY}, 3)
    player.click("title", "games", "several", "all", "delete", "yes")
    assert not entries()
    player.click("back", "players")
    for seat in range(3):
        player.click(f"person:{seat}", "tab:records")
        for games in (results[:1], results[1:]):
            won = sum(seat in result.winners for result in games)
            assert f"{won} win{'s' * (won != 1)} in {len(games)} game" in player.words
            assert f"Best score {max(result.scores[seat] for result in games)}" in player.words
        player.check_text()
        player.click("tab:rivals")
        rival = (seat + 1) % 3
        won, lost = (
            sum(a in r.winners and b not in r.winners for r in results)
            for a, b in ((seat, rival), (rival, seat))
        )
        assert f"Against {FAMILY[rival]} {won} win{'s' * (won != 1)}, {lost} loss" in player.words


def test_a_tap_seats_a_person_and_another_frees_the_seat(launch):
    player = family(launch)
    player.click("person:1", "person:2", "start")
    assert names(player) == ["Ann", "Marigold"]
    player.click("menu", "leave", "play:nectar", "person:0")
    assert player.has("name:0") and "You" in player.words
    player.click("person:2", "person:1", "add-guest", "add-bot", "start")
    assert names(player)[:2] == ["Cy", "Ben"] and player.session.choices.variant == "multiplayer"
    assert [seat.colour for seat in player.session.seats][:2] == ["sky", "coral"]


def test_a_group_too_large_for_a_game_is_told_who_has_no_seat(launch):
    player = family(launch, "nectar", [*FAMILY, "Di", "Eve"])
    player.click("back", "play:beez")
    assert "there is none for Eve" in player.words
    player.click("person:4")
    assert "Beez has 4 seats" in player.refusal.message


def test_somebody_alone_meets_each_games_own_bots(launch):
    player = family(launch, people=["Ann"])
    player.choose("kind:1", "hard")
    player.click("back", "play:nectar")
    player.choose("kind:1", "normal")
    player.click("back", "play:beez", "start")
    assert names(player) == ["Ann", "Thistle"]


def test_each_level_has_its_own_name_and_face(launch):
    seats = launch("nectar", "multiplayer", "human,easy,normal,hard,expert,easy").session.seats
    assert len({seat.name for seat in seats}) == 6 and len({s.portrait for s in seats}) == 5


@pytest.mark.parametrize(("name", "why"), [("  ", "Type a name"), ("ann ", "already a player")])
def test_a_blank_or_taken_name_is_refused(launch, name, why):
    enter(player := family(launch, people=["Ann"]), name)
    assert player.scene == "PersonDialog" and why in player.words


@pytest.mark.parametrize("name", ["'); DROP TABLE people; --", "{0} %s <b>", "蜜蜂", "W" * 60])
def test_any_name_stays_text(launch, name):
    player = family(launch, people=[name, "Ben"])
    player.check_text(shortened=True)
    player.click("start")
    player.check_text(shortened=True)
    finish(player)
    player.check_text(shortened=True)
    player.click("title", "games")
    player.choose("of-person", name)
    assert player.has("game:0")
    player.click("back", "players")
    player.check_text(shortened=True)
    assert [person.name for person in player.app.people.everyone()] == [name, "Ben"]


@pytest.mark.parametrize("hand", [lambda player: Steering(player, 1), Finger])
def test_a_person_is_entered_with_no_keyboard(launch, hand):
    player = launch()
    hand(player).click("players", "new-player", "name", "letter:a", "letter:l", "done")
    hand(player).click("colour:mint", "bee:pirate", "done")
    assert [person[1:4] for person in player.app.people.everyone()] == [("Al", "mint", "pirate")]


def test_a_name_is_changed_in_mid_game(launch):
    player = family(launch, "honeycombs", ["Ann"])
    player.click("variant:shared", "start")
    player.await_turn()
    player.make(player.seat_view.legal_moves[0])
    player.click("menu")
    for seat, name in enumerate(("Anna", "Robo")):
        player.click(f"rename:{seat}")
        player.type(name)
        player.click("done")
    player.click("resume")
    assert "Anna placed" in player.words.replace(
        "Anna began with 2 points for the order of play and", "Anna"
    )
    player = launch()
    player.click("players", "change")
    assert "Anna" in player.words
    player.type("Annie")
    player.click("done", "back", "resume")
    assert names(player) == ["Annie", "Robo"]


def test_beating_a_bot_offers_the_next_one(launch):
    player = family(launch, people=["Ann"])
    player.choose("kind:1", "normal")
    player.click("start")
    session, rng = player.session, random.Random(0)
    while session.match.result is None:  # The bot is made to play badly.
        seat_view = session.seat_view(session.match.to_move[0])
        moves = session.pack.spec.plan(seat_view, "normal", rng)
        session.match.play(
            seat_view.seat, rng.choice(seat_view.legal_moves) if seat_view.seat else moves[0]
        )
    player.await_results()
    player.click("title", "players")
    assert "Strongest bot beaten Bumble (normal)" in player.words
    player.click("try:beez", "start")
    assert [(seat.name, seat.kind) for seat in player.session.seats] == [
        ("Ann", "human"),
        ("Thistle", "hard"),
    ]


def test_a_person_is_removed_with_all_their_records(launch, home):
    player = family(launch, people=["Zebedee", "Ben"])
    player.click("start")
    result, gone = finish(player), player.app.people.everyone()[0].id
    player.click("title", "players", "person:0", "remove", "yes")
    assert "Zebedee" not in player.words and f"{int(1 in result.winners)} win" in player.words
    (home / "saves-index.sqlite").unlink()  # Finding the save again must not bring them back.
    player = launch()
    player.click("play:beez")
    assert "Zebedee" not in player.words and not player.app.records.games_of(gone)
    for file in (*home.glob("players.*"), home / "settings.json"):
        assert b"Zebedee" not in file.read_bytes()


def test_lessons_tips_puzzles_and_help_belong_to_the_person(launch):
    player = launch(tips=True)
    player.click("play:honeycombs")
    enter(player, "Ann", "Ben")
    player.click("help:1:fit", "back", "learn:beez", "lesson:0")
    finish_lesson(player)
    player.click("speech:more")
    assert "1 of 9 done" in player.words
    player.choose("learner", ben := player.app.people.everyone()[1].id)
    assert "0 of 9 done" in player.words
    player.click("back", "play:nectar", "person:0", "start")
    player.await_turn()
    while player.table_scene.coach.tip is None:
        player.make(player.seat_view.legal_moves[0])
        player.await_turn()
    progress = {
        one.name: player.app.people.progress(one.id) for one in player.app.people.everyone()
    }
    assert progress["Ben"].by_game("tip") and not progress["Ann"].by_game("tip")
    assert not player.app.settings.tips_seen

    player = launch()
    player.click("play:honeycombs", "person:0", "start")
    helps = {seat.person == ben: seat.help["race"] for seat in player.session.choices.seats}
    assert helps == {True: "fit", False: "none"}


def test_a_released_folder_opens_whole_and_its_progress_goes_to_the_first_player(launch, home):
    seats = [{"kind": "human", "colour": "mint", "name": "Ann"}, {"kind": "hard", "colour": "sky"}]
    released = {
        "version": 1,
        "lessons_done": {"beez": ["your-bee", "flying"]},
        "tips_seen": {"nectar": ["stung"]},
        "setups": {"honeycombs": {"variant": "shared", "seats": seats, "glow": False}},
    }
    (home / "settings.json").write_text(json.dumps(released))
    (home / "saves").mkdir()
    saves = [shutil.copy(path, home / "saves") for path in FIXTURES if "version-1" in path.parts]
    player = launch()
    player.click("learn:beez")
    assert "2 of 9 done" in player.words and "Start lesson 3" in player.words
    player.click("back", "play:honeycombs")
    enter(player, "Ann")
    player.click("start")
    assert [(seat.name, seat.kind) for seat in player.session.seats] == [
        ("Ann", "human"),
        ("Thistle", "hard"),
    ]
    assert player.session.choices.variant == "shared" and player.port.help(0) == "fit"

    player = launch()
    progress = player.app.people.progress(player.app.people.everyone()[0].id)
    assert progress.by_game("lesson") == released["lessons_done"]
    assert progress.by_game("tip") == released["tips_seen"]
    assert sum(entry.header is not None for entry in entries()) == len(saves)


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:5000], lambda data: b"?" * 9000]
)
def test_a_damaged_file_is_kept_and_named_and_its_copy_takes_over(launch, home, spoil):
    player = family(launch)
    player.click("start")
    finish(player)
    launch()
    file = home / "players.sqlite"
    file.write_bytes(spoilt := spoil(file.read_bytes()))
    player = launch()
    player.click("players")
    player.wait(500)
    assert "players.damaged-1.sqlite" in player.words
    assert (home / "players.damaged-1.sqlite").read_bytes() == spoilt
    assert "Cy" in player.words and "in 1 game" in player.words


def test_with_no_good_copy_play_goes_on(launch, home):
    for name in ("players.sqlite", "players.previous", "saves-index.sqlite"):
        (home / name).write_bytes(name.encode() * 99)
    player = launch()
    player.click("play:beez")
    assert "A new one has been begun" in player.words
    player.click("notice")
    enter(player, "Ann")
    player.click("start")
    finish(player)
    assert tally(player)[1] == 1 and len([*home.glob("players.damaged-*")]) == 2


def test_a_newer_file_is_left_alone(launch, home):
    with sqlite3.connect(file := home / "players.sqlite") as connection:
        connection.execute("PRAGMA user_version = 2")
    connection.close()
    before, player = file.read_bytes(), launch()
    player.click("play:beez")
    assert "newer version" in player.words
    player.click("notice")
    enter(player, "Ann")
    player.click("start")
    assert names(player)[0] == "Ann" and file.read_bytes() == before


@pytest.mark.parametrize("reduced", [False, True])
def test_the_winner_dances_and_honey_flies_unless_motion_is_reduced(launch, reduced):
    player = launch("beez", seats="human,human")
    player.app.settings.reduced_motion = reduced
    player.app.apply_settings()
    finish(player)
    places, honey = set(), 0
    for _ in range(8):
        player.wait(170)
        places.add(player.app.canvas.places["dancer:0"].topleft)
        honey += len(player.app.canvas.locate("honey:*"))
    assert (len(places) > 1, honey > 0) == (not reduced,) * 2
    player.wait(5000)
    player.wait(100)
    assert not player.app.canvas.locate("honey:*") and player.app.motion.wake_at > 10**9


def test_a_badge_is_announced_once_and_kept(launch):
    player = family(launch, "honeycombs", ["Ann"])
    player.click("variant:puzzle", "start")
    for first_time in (True, False):
        if player.has("ready"):
            player.click("ready")
        player.await_turn()
        player.wait(3000)
        for move in catalogue.spec("honeycombs").plan(player.seat_view, "hard", random.Random(0)):
            player.port.play(move)
        player.await_results()
        assert ("Ann: Sure hand" in player.words) == first_time
        assert ("2 new badges: see Players" in player.words) == first_time
        player.check_text()
        player.click("rematch" if first_time else "title")
    player.click("players")
    assert "Puzzle, 7 tiles" in player.words and "best time 00:0" in player.words
    player.click("tab:badges")
    assert player.app.canvas.locate("earned:sure-hand") and not player.app.canvas.locate(
        "earned:relay"
    )
    player.check_text()


def test_side_by_side_says_what_it_lacks_and_offers_racing_in_turn(launch):
    player = family(launch, "honeycombs")
    player.click("side-by-side:True")
    assert "1 more gamepad" in player.words
    player.click("in-turn")
    assert player.has("races-first") and not player.has("in-turn")
    player.click("side-by-side:True")
    Steering(player, 1).wake()
    assert not player.has("in-turn")


def test_the_order_of_play_is_told_in_the_setup_and_at_the_table(launch):
    player = family(launch)
    assert player.has("open_hands") and "Lots are drawn" in player.words
    player.choose("first", 1)
    assert "Ben starts, then Cy and Ann." in player.words
    player.click("start")
    assert "Ben starts, then Cy and Ann." in player.words


def test_a_first_start_points_to_one_game_whose_short_path_leads_to_play(launch):
    player = launch()
    assert (
        player.words.count("New here?") == 1 and "Easy" in player.words and "Hard" in player.words
    )
    player.click("first-start", "start")
    finish_lesson(player)
    player.click("speech:next", "start")
    assert player.scene == "Game" and "New here?" not in launch().words


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("game", catalogue.GAMES)
def test_a_full_setup_and_full_results_can_be_read(launch, game, larger):
    player = launch()
    player.app.settings.larger_text = larger
    for number in range(12):
        player.app.people.add(f"Player {number}", "mint", "chef")
    player.click(f"play:{game}", "person:0")
    for _ in range(catalogue.info(game).players[-1] - 1):
        player.click("add-guest")
    for spot in ("more-people", "more", "more", *["variant:shared"] * (game == "honeycombs")):
        player.click(spot)
        player.check_text()
    player.click("start")
    finish(player)
    player.check_text()
