"""Who is to decide cannot be missed, and a move that is no choice can make itself."""

import pygame
import pytest

from hivegames.games.apiary.rules import moves
from hivegames.ui.render import theme
from tests.games.apiary import making as apiary
from tests.games.nectar import making as nectar


def named(player):
    """The large name in the top bar, and the colour of the frame round the table."""
    canvas = player.app.canvas
    plate = canvas.places.get("mover")
    names = [t.words for t in canvas.texts if plate and plate.contains(t.rect) and t.size >= 28]
    return names, player.picture().get_at((1, 400))


def colour(name):
    return pygame.Color(theme.PLAYER_COLOURS[name])


def apiary_table(seated, seats, **changes):
    rival = {"mat": "comet", "faction": "oromi"} | changes.pop("rival", {})
    match = apiary.position(
        apiary.BUILT_IN, mat="blossom", faction="velari", rival=rival, **changes
    )
    return seated("apiary", match, seats)


def test_each_person_is_named_in_their_colour_and_the_bar_flashes(seated):
    player = seated("nectar", nectar.position(nectar.A), "human,human")
    assert named(player) == (["Amber"], colour("amber"))
    player.make(next(m for m in player.seat_view.legal_moves if str(m).startswith("fly")))
    player.click("end-turn")
    player.wait(100)
    assert named(player) == (["Coral"], colour("coral"))
    flashing = player.picture().get_at((1, 1))
    player.wait(3000)
    assert flashing.r > 230 > 100 > player.picture().get_at((1, 1)).r


def test_a_bumped_person_is_named(seated):
    player = apiary_table(seated, "human,human", on={"research": [(1, 1)]}, rival={"pool": (2,)})
    player.drag("worker:2:1", "space:research")
    player.await_turn()
    assert named(player) == (["Coral"], colour("coral"))
    player.make(moves.Promote())
    player.await_turn()
    assert named(player)[0] == ["Amber"] and "Pass to Amber" in player.words


def test_one_who_has_the_screen_is_not_told_to_pass_it(seated):
    player = apiary_table(seated, "human,human")
    player.drag("worker:2:1", "space:research")
    assert "Only for Amber" in player.words and "Pass to" not in player.words


def test_one_person_among_bots_needs_no_name(seated):
    names, edge = named(seated("nectar", nectar.position(nectar.A)))
    assert not names and edge != colour("amber")


def switch_on(player, setting):
    player.click("menu", "settings", setting, "done")
    player.key(pygame.K_ESCAPE)


def test_the_die_rolls_by_itself_only_if_asked(seated):
    player = seated("nectar", nectar.about_to_roll(nectar.position(nectar.A), 3))
    player.wait(5000)
    assert not player.history
    switch_on(player, "auto_roll")
    player.wait(5000)
    player.wait(5000)
    assert player.history == ["roll"]


@pytest.mark.parametrize("cards", [0, 1])
def test_a_turn_ends_by_itself_only_with_nothing_left_and_undo_goes_past_that(seated, cards):
    hand = tuple(apiary.BUILT_IN.seeds)[:cards]
    player = apiary_table(seated, "human,human", hand=hand, stock=apiary.stock(fiber=1))
    switch_on(player, "auto_end")
    player.make(moves.Place(1, "convert"))
    player.make(moves.Swap("fiber", "water"))
    player.wait(5000)
    assert ("end" in player.history) == (not hand)
    player.await_turn()
    player.click("undo")
    if player.scene == "Question":
        player.click("yes")
    player.wait(5000)
    assert player.history == ["place 1 on convert"]
