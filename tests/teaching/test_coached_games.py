"""The game that ends each course is played to its end by input events, on hints alone."""

import pytest

from hivegames import catalogue
from tests.quick import soak_only
from tests.teaching.learner import check_screen


def make_a_wrong_drop(player, gesture):
    """The hinted piece goes to places where it does not belong, until the rules refuse it."""
    before = player.history
    spots = player.app.controls.hotspots
    legal = {g.target for m in player.seat_view.legal_moves if (g := player.gesture_for(m))}
    kind = gesture.target.partition(":")[0]
    for name in [n for n in spots if n.startswith(f"{kind}:") and n not in legal][:6]:
        player.drag(gesture.source, name)
        if player.refusal and player.refusal.rule:
            assert player.history[: len(before)] == before and not player.holding
            return True
    return False


def follow_hints(player, game, most):
    """Returns the tips that came up, and whether a wrong drop was refused on the way."""
    player.click(f"learn:{game}")
    player.click(player.spots("lesson:")[-1], "yes")
    scene, tips, refused = player.table_scene, set(), False
    assert [seat.kind for seat in scene.session.seats] == ["human", "easy"]
    for _ in range(most):
        player.wait_for(lambda: player.scene != "Coached" or player.port.why_not_now() is None)
        if player.scene != "Coached":
            break
        player.wait(2000)
        if scene.coach.tip and not scene.hints.advice:
            player.wait(400)
            check_screen(player)
            tips.add(scene.coach.tip.title)
            player.click("speech:next")
            continue
        player.click("hint")
        player.wait_for(lambda: scene.hints.advice or scene.session.port().why_not_now(), step=0)
        player.wait(400)
        if not scene.hints.advice:
            continue
        gesture = scene.guide.gesture
        assert gesture, f"the hint shows no gesture for {scene.hints.advice.move}"
        check_screen(player)
        if not refused and gesture.target and len(player.history) > 4:
            refused = make_a_wrong_drop(player, gesture)
        player.perform(gesture)
        assert not player.refusal, f"the hint was refused: {player.refusal}"
    return tips, refused


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_the_coached_game_begins_with_tips_and_hints_that_can_be_followed(launch, game):
    tips, _ = follow_hints(player := launch(), game, 8)
    assert tips and player.history


@soak_only
@pytest.mark.parametrize("game", catalogue.GAMES)
def test_the_coached_game_is_finished_by_following_its_hints(launch, game):
    tips, refused = follow_hints(player := launch(), game, 1500)
    player.await_results()
    assert refused and len(tips) >= 3
    assert player.session.match.result.ending != "stopped"
    player.click("lessons")
    assert player.scene == "Learn" and "1 of" in player.words
