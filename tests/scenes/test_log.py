"""The log beside the table, by input events."""

import random
from types import SimpleNamespace

import pygame
import pytest

from build_scripts.hands import Finger, Steering
from hivegames import catalogue
from hivegames.scenes.log.pages import Format, Pager
from hivegames.scenes.log.rows import Length, Setter
from hivegames.session.log.turn import SETTING_UP, Deed, Gain, Turn
from hivegames.storage.settings import Choices, SeatChoice
from hivegames.ui.widgets.info_panel import INFO_PANEL
from tests.quick import amount, pairings

# Every variant that is played in turns, at its fullest table.
TABLES = {
    name: max(
        (v for v in catalogue.spec(name).variants if not v.racing), key=lambda v: v.players[-1]
    )
    for name in catalogue.GAMES
}
SIZES = [((1280, 720), False), ((1366, 690), True), ((1920, 1080), False), ((1024, 768), True)]


def play_until(player, done, seed=0, level=None):
    """At random or as a bot would, for whoever is to move, and without drawing the moves."""
    session, rng = player.session, random.Random(seed)
    while session.match.result is None and not done():
        seat = session.match.to_move[0]
        if level:
            session.play(seat, *session.pack.spec.plan(session.match.seat_view(seat), level, rng))
        else:
            session.play(seat, rng.choice(session.match.legal_moves(seat)))
    session.take_news()
    player.wait(0)


def at_own_turn(launch, game, round_=3, seats=None, **more):
    variant = TABLES[game]
    kinds = ["human", *["easy"] * ((seats or variant.players[-1]) - 1)]
    player = launch(game, variant.name, ",".join(kinds), **more)
    match, log = player.session.match, player.table_scene.log
    slot = catalogue.spec(game).teller

    def begins_own_turn():
        if match.round < round_ or match.to_move != (0,) or log.turns[-1].seat == 0:
            return False
        ahead = match.copy()  # It may be a choice within a rival's turn.
        ahead.play(0, ahead.legal_moves(0)[0])
        return type(log)(player.session, slot, ahead).turns[-1].seat == 0

    play_until(player, begins_own_turn)
    player.wait(3000)
    player.wait(3000)
    return player


def in_view(player):
    return [int(spot.rpartition(":")[2]) for spot in player.spots("log:turn:")]


def panel_of(player):
    return player.app.canvas.places[INFO_PANEL]


def words_in(player, rect):
    return " ".join(t.words for t in player.app.canvas.texts if rect.colliderect(t.rect))


def table_pixels(player):
    picture, scale = player.picture(), player.app.canvas.scale
    picture.fill("black", [side * scale for side in panel_of(player).inflate(40, 40)])
    return pygame.image.tobytes(picture, "RGB")


@pytest.mark.parametrize(("game", "window"), pairings(TABLES, SIZES), ids=str)
def test_on_getting_the_turn_a_person_sees_every_turn_since_their_last(launch, game, window):
    player = at_own_turn(launch, game, size=window[0])
    player.app.settings.larger_text = window[1]
    player.move((3, 3))
    turns, panel = player.table_scene.log.turns, panel_of(player)
    since = range(1 + max(n for n, turn in enumerate(turns) if turn.seat == 0), len(turns))
    assert len(since) == len(player.session.seats) - 1 and f"{len(since)} new" in player.words
    for number in since:
        entry = player.app.canvas.places[f"log:turn:{number}"]
        assert panel.contains(entry)
        assert words_in(player, entry).startswith(player.session.seats[turns[number].seat].name)
    assert turns[-1].heading in words_in(player, panel)
    player.check_text()
    player.click(f"log:turn:{since[-1]}")
    player.check_text()


@pytest.mark.parametrize("game", TABLES)
def test_pointing_at_an_entry_lights_the_table_and_every_turn_has_something_to_light(launch, game):
    player = at_own_turn(launch, game, amount(3, 9))
    player.app.settings.reduced_motion = player.app.motion.reduced = True
    player.move((3, 3))
    plain = table_pixels(player)
    player.move(f"log:turn:{in_view(player)[-1]}")
    assert table_pixels(player) != plain
    player.move((3, 3))
    assert table_pixels(player) == plain
    for turn in player.table_scene.log.turns:
        assert turn.round == SETTING_UP or player.table_scene.log_panel.places_of(
            player.app.canvas, turn
        ), turn.lines


def test_an_entry_gives_its_net_gain_and_its_sources_and_opens_into_each(launch):
    player = at_own_turn(launch, "beez", 8, seats=2)
    turns = player.table_scene.log.turns
    number = max(n for n, turn in enumerate(turns) if turn.net(turn.seat).get("points", 0) > 0)
    turn, spot = turns[number], f"log:turn:{number}"
    player.click("log")
    while not player.has(spot) or in_view(player)[0] == number > 0:
        player.move(panel_of(player).center)
        player.wheel(1)
    points = [gain for gain in turn.gains if gain.good == "points"]
    closed = words_in(player, player.app.canvas.places[spot])
    assert f"+{sum(gain.amount for gain in points)} point" in closed and "Stored" not in closed
    assert all(gain.source in closed for gain in points if gain.amount > 0)
    player.click(spot)
    assert "Stored" in words_in(player, player.app.canvas.places[spot])
    player.click(spot)
    assert "Stored" not in words_in(player, panel_of(player))


def test_what_was_gained_and_spent_again_is_told_though_it_nets_to_nothing(launch):
    player = at_own_turn(launch, "nectar", 2, seats=2)
    gains = [Gain(0, "carried", 2, "Picked up"), Gain(0, "carried", -2, "Boost")]
    turn = Turn(1, 0, lines=[*gains, Gain(0, "banked", 4, "Brought home")])
    setter = Setter(player.app.canvas, player.session.seats, player.table_scene.log.goods, 999, 14)
    said = [atom.words for _, atom in setter.rows(turn, Length.FULL)[-1].atoms]
    assert said == ["+4 banked", "(Brought home)", "±0 carried", "(Picked up +2, Boost −2)"]


def test_a_deed_that_is_done_again_is_told_once():
    turn = Turn(1, 0, summary=[Deed(0, "retrieved"), *[Deed(0, "hibernated")] * 2])
    assert turn.did(0) == "retrieved and hibernated twice"


def test_tab_passes_the_entries_by_until_the_log_is_browsed(launch):
    player = at_own_turn(launch, "honeycombs", seats=3)
    cursor = player.app.devices.cursors[0]

    def round_of_tab():
        for _ in range(40):
            player.key(pygame.K_TAB)
            yield cursor.here.spot.id

    assert not any(spot.startswith("log:") for spot in round_of_tab())
    player.key(pygame.K_l)
    assert cursor.here.spot.id == "log:earlier" and player.scene == "Game"
    plain = table_pixels(player)
    player.key(pygame.K_DOWN)
    assert cursor.here.spot.id.startswith("log:turn:") and table_pixels(player) != plain
    assert any(spot.startswith("log:turn:") for spot in round_of_tab())
    player.key(pygame.K_ESCAPE)
    assert player.scene == "Game" and not player.has("log:close")


def _by_wheel(player, way):
    player.move(panel_of(player).center)
    player.wheel(-way)


def _by_finger(player, way):
    start = pygame.Vector2(panel_of(player).center)
    Finger(player).carry(start, lambda: start - (0, 120 * way), 0)


def _by_arrows(player, way):
    if not player.app.controls.steering:
        player.key(pygame.K_DOWN)
        player.key(pygame.K_DOWN)
    player.key(pygame.K_DOWN if way > 0 else pygame.K_UP)


BROWSING = {
    "wheel": _by_wheel,
    "finger": _by_finger,
    "arrows": _by_arrows,
    "pages": lambda player, way: player.key(pygame.K_PAGEDOWN if way > 0 else pygame.K_PAGEUP),
    "gamepad": lambda player, way: Steering(player, 1).click(
        "log:later" if way > 0 else "log:earlier"
    ),
}


@pytest.mark.parametrize("how", BROWSING)
def test_the_whole_log_is_browsed_in_the_panel(launch, how):
    player = at_own_turn(launch, "honeycombs", 7, seats=3)
    last, history = len(player.table_scene.log.turns) - 1, player.history
    assert 0 not in in_view(player)
    player.click("log")
    for way, end in ((-1, 0), (1, last)):
        seen = set(in_view(player))
        for _ in range(30):
            if end in seen:
                break
            BROWSING[how](player, way)
            player.wait(100)
            seen.update(in_view(player))
        assert seen == set(range(last + 1))
    assert player.scene == "Game" and player.history == history


def test_undo_takes_turns_out_of_the_log_and_a_move_ends_the_browsing(launch):
    player = at_own_turn(launch, "honeycombs", 2, seats=2, seed=2)
    before = words_in(player, panel_of(player)), in_view(player)
    player.click("log")
    player.make(player.seat_view.legal_moves[0])
    player.await_turn()
    assert len(in_view(player)) == len(before[1]) + 2 and not player.has("log:close")
    player.click("undo", "yes")
    player.move((3, 3))
    player.wait(1000)
    assert (words_in(player, panel_of(player)), in_view(player)) == before


def test_a_race_has_an_entry_for_each_racer_and_lanes_have_no_log(launch):
    player = launch("honeycombs", "race", "easy,easy")
    player.wait_for(lambda: len(player.history) >= 6, step=3000)
    placed = [len(racer.comb) for racer in player.view.racers]
    assert in_view(player) == [0, 1]
    assert all(f"placed {tiles} tile" in words_in(player, panel_of(player)) for tiles in placed)

    player = launch()
    seats = [SeatChoice("human", "amber"), SeatChoice("human", "sky")]
    player.app.settings.setups["honeycombs"] = Choices("race", seats, side_by_side=True)
    player.click("play:honeycombs", "start")
    assert player.table_scene.lanes_table and player.has("menu") and not player.spots("log")


@pytest.mark.parametrize("game", TABLES)
def test_a_replay_steps_by_turn_and_says_the_turn_as_the_log_does(launch, game):
    player = at_own_turn(launch, game, seats=TABLES[game].players[0])
    player.click("menu", "replay")
    player.key(pygame.K_END)
    log = player.table_scene.log
    turns = [(turn, log.in_words(turn)) for turn in log.turns]
    player.key(pygame.K_HOME)
    for number, (turn, said) in enumerate(turns):
        player.click("forward") if number % 2 else player.key(pygame.K_DOWN)
        assert len(player.history) == turn.steps[-1] + 1 and in_view(player)[-1] == number
        bar = words_in(player, pygame.FRect(0, 0, 1280, 50))
        assert f"{said.lead} {said.text}"[:90] in bar
    player.click("previous", "rewind")
    whole = len(turns[-1][0].steps) == 1  # Then a move back was a turn back already.
    assert len(player.history) == turns[-2 - whole][0].steps[-1] + 1


def test_a_page_that_began_in_a_row_that_has_gone_begins_at_the_last_of_that_turn():
    turns = [SimpleNamespace(round=1, heading="Round 1", rows=rows) for rows in ("ab", "cd")]
    page = Pager(lambda turn, form: [*turn.rows], turns, 200).page(Format(Length.FULL, 14), (0, 5))
    assert [entry.rows for entry in page.entries] == [("b",), ("c", "d")]


@pytest.mark.parametrize("game", TABLES)
def test_a_replays_top_line_is_never_cut_short(launch, game):
    player = at_own_turn(launch, game)
    play_until(player, lambda: len(player.session.match.steps) >= 400, level="easy")
    player.session.stop()
    player.await_results()
    player.click("replay")
    player.key(pygame.K_END)
    longest = sorted(player.table_scene.log.turns, key=lambda turn: -len(turn.did(turn.seat)))
    for last in [turn.steps[-1] for turn in longest[:6]]:
        player.table_scene.show_turn(range(last + 1, last + 1))
        player.wait(0)
        assert "…" not in words_in(player, pygame.FRect(0, 0, 1280, 50))
