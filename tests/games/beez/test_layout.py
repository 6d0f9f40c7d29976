"""What the Beez table shows, and that nothing on it hides anything else."""

import itertools

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from build_scripts.hands import Steering
from hivegames.core import hexes
from hivegames.games.beez.rules.moves import Discard, Fly
from hivegames.games.beez.text.components import card_text
from tests.games.beez.making import BUILT_IN, EAST, WEST, position
from tests.quick import amount

BEES = [((0, 0), EAST), ((1, 0), WEST), ((-1, 1), EAST), ((1, -2), WEST)]
SIZES = [(1280, 720), (1366, 690), (1024, 768), (1920, 1080), (2560, 1080)]
# Seats, the window, larger text and open hands.
TABLES = list(itertools.product((4, 3, 2), SIZES, (True, False), (True, False)))
NARROWEST = (2, (1024, 768), False, True)  # For the name on a rival's open card.
WORDIEST = ("bouquet", "patch", "shelves")


def places(player, *names):
    return player.app.canvas.locate(*names)


def redraw(player):
    player.app.redraw()
    player.wait(1000)


def open_hands(player):
    player.session.choices.open_hands = player.session.secrets.open_hands = True


def size_of(player, start):
    return next(text.size for text in player.app.canvas.texts if text.words.startswith(start))


@pytest.mark.parametrize(
    ("seats", "size", "larger", "opened"), amount([*TABLES[::29], NARROWEST], TABLES), ids=str
)
def test_no_part_lies_over_another(launch, seats, size, larger, opened):
    player = launch("beez", seats=",".join(["human"] * seats), size=size)
    player.app.settings.larger_text = larger
    if opened:
        open_hands(player)

    def check(*parts):
        redraw(player)
        player.check_text()
        fixed = ("felt", "felt:*", "caption", "info-panel", "public-cards", "secret-cards")
        assert all(places(player, name) for name in (*fixed, *parts))
        for one, other in itertools.combinations(places(player, *fixed, *parts), 2):
            assert not one.colliderect(other)
        (felt,) = places(player, "felt")
        assert all(
            felt.contains(player.app.controls.hotspots[c].rect) for c in player.spots("cell")
        )

    redraw(player)
    if not opened:
        player.click("ready")
    check("dealt:*", "discard")
    match = position(*BEES[:seats], drops=[(2, 1)], public=WORDIEST, phase="drop")
    hands = (("heart", "roof-and-floor"), ("heart", "favourite"), ("stripes", "line"))
    match.state = replace(match.state, hands=(*hands, ("triangle", "trios"))[:seats])
    player.session.match = match
    player.session.hand_over(0, "human")
    redraw(player)
    check("comb", "rival:*", "dial", "stay")


def test_each_landing_has_its_distance_and_no_number_covers_a_piece(seated):
    cells = [cell for cell in hexes.disc(5) if cell not in dict(BEES) and sum(cell) % 3]
    nectar = {cell: "p" for cell in cells if cell[0] % 2 == 0} | {(-3, 0): "B"}
    player = seated("beez", position(*BEES, nectar=nectar), "human,easy,easy,easy")
    flights = [move.cell for move in player.seat_view.legal_moves if isinstance(move, Fly)]
    assert len(places(player, "distance:*")) == len(flights) and {*flights} & {*nectar}
    for cell in flights:
        (chip,) = places(player, f"distance:{hexes.cell_text(cell)}")
        written = [text.words for text in player.app.canvas.texts if chip.contains(text.rect)]
        assert written == [str(hexes.distance(cell))]
        for piece in places(player, "nectar:*", "bee:*"):
            apart = Vector2(chip.center).distance_to(piece.center)
            assert apart >= 0.47 * (chip.width + piece.width), cell


def test_without_the_glow_only_the_compass_tells_the_distances_and_it_turns_with_the_bee(seated):
    def way_back(facing):
        player = seated("beez", position(((0, 0), facing)))
        player.session.choices.glow = False
        redraw(player)
        assert not places(player, "distance:*")
        (dial,) = places(player, "dial")
        numbers = [text for text in player.app.canvas.texts if dial.contains(text.rect)]
        assert sorted(text.words for text in numbers) == list("112234455")
        return next(text.rect.centerx for text in numbers if text.words == "3") - dial.centerx

    assert way_back(EAST) < -40 and way_back(WEST) > 40


def test_the_compass_and_the_waiting_bee_are_off_the_meadow_and_only_the_bee_is_dragged(launch):
    player = launch("beez")
    player.await_turn()
    player.make(Discard(player.view.hand[0]))
    player.await_turn()
    assert not places(player, "felt")[0].colliderect(places(player, "bee:0")[0])
    player.make(player.seat_view.legal_moves[0])
    player.await_turn()
    player.pick_up("dial")
    player.move("felt")
    assert "This is only its compass" in player.words and not player.holding


def test_the_panels_keep_their_places_as_the_table_turns(seated):
    player, seen = seated("beez", position(*BEES), "human,human,human,human"), {}
    for seat in range(3):
        assert player.seat_view.seat == seat
        for spot in player.spots("rival:"):
            assert seen.setdefault(spot, player.where(spot)) == player.where(spot)
        player.make(player.seat_view.legal_moves[0])
        player.await_turn()
    assert len({tuple(point) for point in seen.values()}) == 4


def test_open_hands_show_each_rivals_cards(seated):
    player = seated("beez", position(*BEES), "human,easy,easy,easy")
    names = [BUILT_IN.cards[c].name for hand in player.session.match.state.hands[1:] for c in hand]
    assert not any(name in player.words for name in names)
    open_hands(player)
    redraw(player)
    assert all(name in player.words for name in names)


def test_a_peek_is_ended_by_hide(seated):
    player = seated("beez", position(((0, 0), EAST)), "human,human")
    assert not player.has("hide")
    player.click("secret:0")
    assert "Beeline" in player.words and "Hide" in player.words
    player.click("hide")
    assert "Beeline" not in player.words and not player.has("hide")


def test_larger_text_reaches_the_cards(seated):
    player = seated("beez", position(((0, 0), EAST), public=WORDIEST))
    starts = [card_text(BUILT_IN.cards[name])[:14] for name in WORDIEST]
    before = [size_of(player, start) for start in starts]
    player.app.settings.larger_text = True
    redraw(player)
    assert all(size_of(player, s) >= size + 2 for s, size in zip(starts, before, strict=True))


def test_nectar_with_no_room_is_told_under_the_meadow(seated):
    full = ["ppp/..../...../..../ppp"]
    player = seated("beez", position(((0, 0), EAST), nectar={(0, 1): "p"}, combs=full))
    player.drag("bee:0", "cell:0,1")
    (caption,) = places(player, "caption")
    said = " ".join(text.words for text in player.app.canvas.texts if caption.contains(text.rect))
    assert said == "No room in your rows marked 1, so the nectar stays"


@pytest.mark.parametrize("top", ["ppp", "pp."])
def test_the_cross_on_nectar_is_explained_before_the_flight(seated, top):
    combs = [f"{top}/..../...../..../ppp"]
    player = seated("beez", position(((0, 0), EAST), nectar={(0, 1): "p"}, combs=combs))
    assert ("Crossed nectar does not fit" in player.words) == (top == "ppp")


def written_in(player, name):
    (rect,) = places(player, name)
    return [text.words for text in player.app.canvas.texts if rect.contains(text.rect)]


@pytest.mark.parametrize(
    ("start", "cell"),
    [((0, 0), (0, 1)), ((0, 0), (-3, 0)), ((2, 0), (2, 1))],
    ids=["small", "large", "drop"],
)
def test_a_distance_stays_in_its_cell_and_the_focus_ring_keeps_off_it(seated, start, cell):
    match = position((start, EAST), nectar={(0, 1): "p", (-3, 0): "B"}, drops=[(2, 1)])
    player, name = seated("beez", match), hexes.cell_text(cell)
    (chip,), spot = places(player, f"distance:{name}"), player.app.controls.hotspots[f"cell:{name}"]
    rim = [chip.center + Vector2(chip.width * 0.45, 0).rotate(turn) for turn in range(0, 360, 30)]
    assert all(map(spot.holds, rim))

    def figure():
        return pygame.image.tobytes(player.picture().subsurface(chip.inflate(-8, -8)), "RGB")

    before, keys = figure(), Steering(player)
    keys.click("bee:0")
    for _ in range(12):
        player.key(pygame.K_TAB)
        player.wait(400)
        assert figure() == before
        if spot.holds(Vector2(places(player, "focus:*")[0].center)):
            return
    raise AssertionError("Tab never reaches it")


@pytest.mark.parametrize(
    ("seats", "size", "larger", "opened"), amount([*TABLES[::13], NARROWEST], TABLES), ids=str
)
def test_a_panel_marks_a_bot_and_a_score_that_leaves_out_secret_cards(
    seated, seats, size, larger, opened
):
    rich = ["ppp/pppp/ppppp/pppp/ppp"] * seats
    match = position(*BEES[:seats], combs=rich, public=("pairs", "patch", "corners"))
    player = seated("beez", match, "human" + ",normal" * (seats - 1))
    player.app.settings.larger_text = larger
    player.resize(size)
    if opened:
        open_hands(player)
    redraw(player)
    player.check_text()
    assert "+?" not in written_in(player, "comb") and not places(player, "bot:0")
    for seat in range(1, seats):
        words = written_in(player, f"rival:{seat}")
        assert ("+?" in words) != opened
        assert "Normal bot" in words or places(player, f"bot:{seat}")


def test_ones_own_score_is_marked_until_a_peek(seated):
    player = seated("beez", position(*BEES), "human,human,human,human")
    assert "+?" in written_in(player, "comb") and not places(player, "bot:*")
    player.click("secret:0")
    assert "+?" not in written_in(player, "comb")
