"""Handing seats over, pausing a race, and ending one early."""

import pygame
import pytest
from msgspec.structs import replace

import hivegames
from hivegames.games.apiary.rules import tasks
from hivegames.storage.saves import library
from tests.games.apiary.making import position
from tests.games.apiary.test_table import at  # noqa: F401 (a fixture)
from tests.games.honeycombs.hands import build, finish_a_heat, solution, start_race
from tests.quick import pairings
from tests.saves.making import fixture
from tests.saves.test_at_the_table import drop, make_moves, only_save

WITH_SECRETS = [("beez", "standard"), ("honeycombs", "shared"), ("apiary", "standard")]


def hand_over(player, seat, kind):
    player.click("menu")
    player.choose(f"kind:{seat}", kind)


def test_ambers_cards_stay_down_when_coral_leaves_and_after_resuming(launch):
    player = launch()
    drop(player, fixture("beez-two-people"))
    hand_over(player, 1, "easy")
    player.click("resume")
    player.await_turn()
    assert len(player.spots("secret:")) == 2 and len(player.spots("card:")) == 3
    player = launch()
    player.click("resume")
    assert len(player.spots("secret:")) == 2 and len(player.spots("card:")) == 3
    player.click("secret:0")
    assert len(player.spots("card:")) == 5


@pytest.mark.parametrize(("game", "variant"), [("nectar", "standard"), ("honeycombs", "race")])
def test_a_win_over_an_easy_bot_cannot_be_passed_off_as_one_over_a_hard_bot(launch, game, variant):
    make_moves(player := launch(game, variant), 2)
    player.wait_for(lambda: any(step.seat for step in player.session.shown.steps), step=1000)
    hand_over(player, 1, "hard")
    assert "becomes a practice game" in player.words
    player.click("no")
    assert player.session.seats[1].kind == "easy" and not player.session.practice
    player.choose("kind:1", "hard")
    player.click("yes")
    assert player.session.seats[1].kind == "hard" and player.session.practice


@pytest.mark.parametrize(("game", "variant"), [*WITH_SECRETS, ("honeycombs", "race")])
def test_taking_a_bots_seat_asks_and_makes_it_a_practice_game(launch, game, variant):
    player = launch(game, variant)
    player.await_turn()
    hand_over(player, 1, "human")
    assert "becomes a practice game" in player.words
    player.check_text()
    player.click("no")
    assert player.session.people == [0] and not player.session.practice
    player.choose("kind:1", "human")
    player.click("yes", "resume")
    assert player.session.people == [0, 1] and "practice" in player.words.lower()


@pytest.mark.parametrize(("game", "variant"), WITH_SECRETS)
def test_a_person_takes_back_their_own_seat_freely_having_seen_no_other(launch, game, variant):
    player = launch(game, variant)
    hand_over(player, 0, "easy")
    player.click("resume")
    while sum(step.seat == 1 for step in player.session.match.steps) < 2:
        player.wait(500)
        assert player.session.viewer == 0
    hand_over(player, 0, "human")
    assert player.scene == "Menu" and not player.session.practice


def test_a_win_cannot_be_had_by_playing_a_rival_bots_turn_badly(launch):
    make_moves(player := launch("nectar"), 2)
    player.wait_for(lambda: any(step.seat for step in player.session.shown.steps), step=1000)
    hand_over(player, 1, "human")
    assert "becomes a practice game" in player.words
    player.click("yes")
    assert player.session.practice


def test_a_game_with_no_secrets_changes_hands_freely_until_the_bot_has_moved(launch):
    player = launch("nectar")
    hand_over(player, 1, "human")
    assert player.session.people == [0, 1] and not player.session.practice


def test_the_list_shows_no_cards_once_two_people_have_sat_at_a_game(launch):
    pictures = []
    for hands_over in (False, True):
        player = launch()
        drop(player, fixture("beez-two-people"))
        hand_over(player, 1, "easy")
        if not hands_over:
            player.choose("kind:1", "human")
        player.click("leave", "games")
        player.wait_for(library.thumbnail(only_save()).exists)
        picture = pygame.image.load(library.thumbnail(only_save()))
        pictures.append(pygame.transform.average_color(picture, (0, 200, 120, 130)))
        library.delete([only_save()])
    assert all(abs(one - other) < 3 for one, other in zip(*pictures, strict=True))


def test_undo_asks_once_a_rival_has_played_a_card_from_its_hand(at):  # noqa: F811
    match = position(rival={"cards": 1}, board={"agenda": (tasks.Turn(0, acted=True),)})
    secrets = match.state.secrets
    hidden = replace(secrets, hands=((), secrets.deck[:1]), deck=secrets.deck[1:])
    match.state = replace(match.state, secrets=hidden)
    player = at(match)
    player.click("end-turn")
    match.play(1, f"play {secrets.deck[0]}")
    player.click("undo")
    assert "has shown what it held" in player.words


@pytest.mark.parametrize(
    "pause",
    [
        lambda player: player.key(pygame.K_ESCAPE),
        lambda player: player.click("rules"),
        lambda player: player.click("give-up"),
        lambda player: player.key(pygame.K_F2),
    ],
    ids=["menu", "rules", "question", "controls"],
)
def test_a_paused_race_is_covered_and_resumes_with_a_countdown(launch, pause):
    player = launch("honeycombs", "race")
    player.await_turn()
    build(player, solution(player)[:2])
    pause(player)
    clock = player.session.clock
    player.wait(60_000)
    assert player.port.covered
    player.click("close")
    player.wait(1000)
    assert "Get ready" in player.words and not player.spots("tile:")
    assert player.session.clock == clock
    player.wait(600)
    assert len(player.spots("tile:")) == 7


def test_neither_a_tip_nor_a_failed_call_stops_the_clock(launch):

    player = launch(tips=True)
    start_race(player, "referee:table")
    clock = player.session.clock
    player.wait(1000)
    assert "Tip:" in player.words and player.session.clock == clock + 1000
    player.click("speech:off")
    *moves, last = solution(player)
    build(player, [*moves, replace(last, turn=(last.turn + 1) % 6)])
    player.click("call")
    clock = player.session.clock
    player.wait(1000)
    assert player.view.racers[0].exposed and player.session.clock == clock + 1000


@pytest.mark.parametrize(
    ("game", "variant", "seats"),
    [("honeycombs", "race", "human,hard"), ("nectar", "standard", "easy,easy")],
)
def test_clocks_and_bots_wait_while_the_window_is_minimised(launch, game, variant, seats):
    player = launch(game, variant, seats)
    player.wait_for(lambda: player.history)
    player.send(pygame.WINDOWFOCUSLOST)
    player.wait_for(lambda: player.history[1:])
    player.send(pygame.WINDOWMINIMIZED)
    history = player.history
    for _ in range(50):
        player.wait(5000)
    assert player.history == history and player.port.covered
    player.send(pygame.WINDOWRESTORED)
    player.wait_for(lambda: player.history != history)


def test_ending_a_race_between_heats_counts_the_heat_that_was_raced(launch):
    player = launch()
    drop(player, fixture("race-first-heat-done"))
    player.click("menu", "end", "yes")
    player.await_results()
    saved = hivegames.load_match(only_save())
    assert saved.result == ([17, -7], [0])
    assert [played.text.split()[0] for played in saved.history] == ["place"] * 7
    assert "with no winner" in player.words, "the rival never raced against that call"


@pytest.mark.parametrize(("rounds", "resumed"), pairings([1, 3], [False, True]))
def test_ending_in_mid_heat_counts_both_heats_and_the_bot_as_far_as_it_was_seen(
    launch, rounds, resumed
):
    player = launch()
    player.click("play:honeycombs", "add-bot", "more", f"rounds:{rounds}")
    player.choose("kind:1", "human")
    player.click("start", "ready")
    player.await_turn()
    build(player, solution(player)[:4])
    player.wait_for(lambda: len(player.view.racers[2].comb) >= 2)
    bot = len(player.view.racers[2].comb)
    player.click("give-up", "yes")
    player.wait_for(lambda: player.has("ready"))
    player.click("ready")
    player.await_turn()
    build(player, solution(player)[:2])
    for kind in ("hard", "easy", "human"):  # None of this may cost Amber her heat.
        hand_over(player, 0, kind)
        player.click("resume")
    if resumed:
        player = launch()
        player.click("resume")
    player.click("menu", "end", "yes")
    player.await_results()
    (end,) = player.session.match.state.finished
    assert [len(score.comb) for score in end.scores] == [4, 2, bot]


def test_a_second_go_with_tiles_that_were_seen_is_practice(launch):
    player = launch("honeycombs", "race", "human,human")
    hand_over(player, 1, "hard")
    player.click("resume", "ready")
    player.wait_for(lambda: player.view.racers[1].comb)
    hand_over(player, 1, "human")
    assert "tiles that have been seen" in player.words


def test_dragging_a_face_down_tile_says_why_it_stays_and_shows_nothing(launch):
    player = launch("honeycombs", "shared", "human,human")
    player.await_turn()
    tile = player.where("hand") + (110, 0)
    player.press(tile)
    player.move(tile + (30, 0))
    player.release()
    assert "face down" in player.refusal.message and player.port.covered


def test_a_right_click_puts_back_a_piece_that_cannot_turn(launch):
    player = launch("beez")
    make_moves(player, 1)
    history, gesture = player.history, player.gesture_for(player.seat_view.legal_moves[0])
    player.pick_up(gesture.source)
    player.move(gesture.target)
    player.right_click()
    assert not player.holding
    player.release()
    assert player.history == history and not player.holding


@pytest.mark.parametrize("spoil", ["end", "move", "take a seat", "replay"])
def test_a_game_is_practice_once_a_copy_of_it_has_shown_more(launch, tmp_path, spoil):
    make_moves(player := launch("beez"), 2)
    original, copy = only_save(), tmp_path / "copy.hivesave"
    copy.write_bytes(original.read_bytes())
    drop(player := launch(), copy)
    assert not player.session.practice, "a copy that is level has shown nothing"
    if spoil == "end":
        player.click("menu", "end", "yes")
    elif spoil == "move":
        make_moves(player, 1)
    elif spoil == "take a seat":
        hand_over(player, 1, "human")
        player.click("yes")
    else:  # What is hidden is dealt anew for it, so it tells nothing.
        player.click("menu", "replay")
        player.key(pygame.K_END)
        player.click("flag", "yes")
        make_moves(player, 1)
    drop(player := launch(), original)
    assert player.session.practice == ("played further" in player.words) == (spoil != "replay")
    player.click("menu", "leave")
    assert player.scene == "Title" and "played further" not in player.words


@pytest.mark.parametrize("leaver", [0, 1])
def test_undo_asks_before_taking_back_a_move_for_a_person_whose_seat_a_bot_minds(launch, leaver):
    player = launch("honeycombs", "shared", "human,human")
    player.session.secrets.open_hands = True  # So that no shown tile is the reason.
    make_moves(player, 2)
    hand_over(player, leaver, "easy")
    player.click("resume")
    player.await_turn()
    player.click("undo")
    assert f"takes back {player.session.seats[leaver].whose} move too" in player.words
    player.click("yes")
    assert player.session.practice


def test_a_bot_in_your_seat_goes_by_a_name_until_you_take_it_back(launch):
    hand_over(player := launch("honeycombs", "shared"), 0, "easy")
    player.click("resume")
    assert "Mallow" in player.words and "You" not in player.words
    hand_over(player, 0, "human")
    assert [seat.name for seat in player.port.seats] == ["You", "Marigold"]


def test_a_race_saved_between_heats_opens_by_passing_to_the_next_racer(launch):
    drop(player := launch(), fixture("race-first-heat-done"))
    assert "Pass to Coral" in player.words and "Has raced" in player.words


@pytest.mark.parametrize("back", [True, False])
def test_a_rival_cannot_put_a_finished_go_down_to_a_bot(launch, back):
    player = launch("honeycombs", "race", "human,human")
    finish_a_heat(player)
    player.click("ready")
    player.await_turn()
    hand_over(player, 0, "easy")
    player.click("resume")
    player.wait_for(lambda: player.view.racers[0].comb)
    if back:
        hand_over(player, 0, "human")
        player.click("resume")
    player.wait_for(lambda: player.session.match.result)
    player.await_results()
    assert (
        player.session.match.result.winners == (0,)
        and not player.session.record().metadata.hand_overs
    )
    assert "Amber wins!" in player.words and "bot" not in player.words


def test_a_bots_go_is_not_forgotten_however_often_the_seat_changes_hands_after_it(launch):
    player = launch("honeycombs", "race", "human,human")
    player.click("ready")
    player.await_turn()
    hand_over(player, 0, "expert")
    player.click("resume")
    player.wait_for(lambda: player.session.heats.ended_by)
    for kind in ("human", "easy", "human"):
        player.session.hand_over(0, kind)
    player.wait_for(lambda: player.has("ready"))
    player.click("ready")
    player.wait_for(lambda: player.session.match.result)
    player.await_results()
    assert "Amber wins, with a bot’s help" in player.words
