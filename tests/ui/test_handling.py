"""How any piece behaves under a hand. A Honeycombs puzzle supplies the pieces."""

import pygame
import pytest

from hivegames.ui.board.camera import cell_id
from tests.games.honeycombs.hands import build, comb, guide_fully, misfit, place, solution


@pytest.fixture
def player(launch):
    player = launch("honeycombs", "puzzle", "human")
    player.await_turn()
    return player


def first_tile(player):
    return player.spots("tile:")[0]


def test_click_then_click_does_what_a_drag_does(player):
    first, second, *_ = solution(player)
    for move in (first, second):
        player.click(f"tile:{move.tile}")
        player.wait(300)
        player.click(*["turn:right"] * move.turn, cell_id(move.cell))
        player.wait(800)
    assert comb(player) == (first, second)


@pytest.mark.parametrize(("distance", "dragged"), [(3, False), (4, True)])
def test_a_press_becomes_a_drag_after_four_pixels(player, distance, dragged):
    start = round(player.where(first_tile(player)))
    player.press(start)
    player.move(start + (distance, 0))
    assert player.holding == dragged


def shifted(act):
    def do(player):
        player.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_SHIFT)
        act(player)

    return do


TURNS = {
    "R": (lambda p: p.key(pygame.K_r), 1),
    "Shift R": (lambda p: p.key(pygame.K_r, pygame.KMOD_SHIFT), 5),
    "right click": (lambda p: p.right_click(), 1),
    "Shift right click": (shifted(lambda p: p.right_click()), 5),
    "wheel down": (lambda p: p.wheel(-1), 1),
    "wheel up": (lambda p: p.wheel(1), 5),
    "a trackpad's burst": (lambda p: [p.wheel(-1) for _ in range(9)], 1),
}


@pytest.mark.parametrize("way", TURNS)
def test_turning_a_held_piece(player, way):
    act, turn = TURNS[way]
    player.pick_up(first_tile(player))
    player.move("felt")
    act(player)
    player.release()
    assert comb(player)[0].turn == turn


INTERRUPTIONS = {
    "Escape": lambda p: p.key(pygame.K_ESCAPE),
    "lost focus": lambda p: p.send(pygame.WINDOWFOCUSLOST),
    "a resize": lambda p: p.resize((1400, 800)),
    "a release outside": lambda p: p.move((-30, 300)),
}


@pytest.mark.parametrize("way", INTERRUPTIONS)
def test_an_interrupted_drag_puts_the_piece_back(player, way):
    player.pick_up(first_tile(player))
    player.move("felt")
    assert player.holding
    INTERRUPTIONS[way](player)
    player.release()
    assert (player.holding, player.history, player.scene) == (False, [], "Game")


def test_legal_targets_glow_and_the_callout_covers_none_of_them(player):
    guide_fully(player)
    build(player, solution(player)[:4])
    wrong = misfit(player)
    legal = {
        m.cell for m in player.seat_view.legal_moves if str(m).startswith(f"place {wrong.tile} ")
    }
    assert legal

    def brightness(cell):
        x, y = player.where(cell_id(cell))
        return player.picture().get_at((round(x), round(y))).r

    assert all(brightness(cell) < 90 for cell in legal)
    player.pick_up(f"tile:{wrong.tile}")
    player.wait(300)
    assert all(brightness(cell) > 140 for cell in legal) and brightness(wrong.cell) < 90
    player.key(pygame.K_ESCAPE)
    player.release()

    place(player, wrong)
    callout = player.app.controls.hotspots["callout"].rect
    assert not any(callout.collidepoint(player.where(cell_id(cell))) for cell in legal)


def test_hovering_explains_a_piece_but_only_if_the_pointer_went_there(player):
    player.hover(first_tile(player))
    assert "Clockwise from the right" in player.words
    player.check_text()
    player.key(pygame.K_ESCAPE)
    player.key(pygame.K_ESCAPE)
    player.wait(1000)
    assert player.scene == "Game" and "Clockwise" not in player.words


def test_the_board_zooms_pans_and_fits_again(player):
    move = solution(player)[0]
    place(player, move)

    def tile():
        player.wait(600)
        return player.app.controls.hotspots[f"tile:{move.tile}"].rect

    fitted = tile()
    player.click("felt:plus")
    assert tile().width == pytest.approx(fitted.width * 1.25)
    player.move("felt")
    player.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_CTRL)
    player.wheel(-2)
    assert tile().width == pytest.approx(fitted.width / 1.25)
    before = tile().centerx
    bare = pygame.Vector2(player.app.controls.hotspots["felt"].rect.topleft) + (40, 40)
    player.drag(bare, bare + (40, 0))
    assert tile().centerx == pytest.approx(before + 40, abs=1)
    player.click("felt:fit")
    assert tile() == fitted


def test_a_still_table_is_not_drawn_again(launch):
    player = launch("honeycombs", "shared", "human,human")
    player.await_turn()
    player.wait(5000)
    canvas = player.app.canvas
    player.wait(5000)
    assert player.app.canvas is canvas


def test_the_board_holds_still_while_the_comb_fits_in_view(player):
    first, *_ = solution(player)
    place(player, first)
    before = player.where(f"tile:{first.tile}")
    place(player, next(m for m in player.seat_view.legal_moves if getattr(m, "cell", 0) == (1, 0)))
    assert len(comb(player)) == 2 and player.where(f"tile:{first.tile}") == before


def test_full_screen_may_come_and_go_while_the_last_size_is_still_being_stretched(launch):
    player = launch("beez")
    player.await_turn()
    for _ in range(3):
        size = player.app.window.surface.size
        player.pick_up(player.spots("dealt:")[0])
        assert player.holding
        player.key(pygame.K_F11)
        assert player.app.window.surface.size != size and not player.holding
        player.release()
