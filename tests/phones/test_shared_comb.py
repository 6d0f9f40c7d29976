"""The shared comb on a small phone."""

import pytest

from tests.phones.playing import make, next_move, seat_phones


@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=str)
def test_the_scores_lie_clear_of_the_comb_and_its_buttons(browser, launch, size):
    player = launch("honeycombs", "shared", "human,easy")
    (ann,) = seat_phones(browser, player, [size])
    for _ in range(4):
        player.await_turn()
        make(ann, next_move(player, 0))
    player.await_turn()
    ann.settle()
    for hinted in (False, True):
        if hinted:
            ann.click("hint")
            player.wait_for(lambda: "Thanks" in ann.words)
        canvas = ann.phone.screen.canvas
        (scores,) = (text.rect for text in canvas.texts if "Rival" in text.words)
        parts = canvas.locate("cell:*", "felt:*")
        assert len(parts) > 10 and scores.collidelist(parts) < 0
