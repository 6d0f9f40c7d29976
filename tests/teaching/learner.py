"""Goes through a lesson by input events alone, doing what the ghost hand shows."""

from hivegames import catalogue
from hivegames.storage.packs.pack import load_pack
from hivegames.teaching.lessons import lesson_files
from hivegames.teaching.run import StepPhase
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import SPEECH
from hivegames.ui.render.painter import Painter
from hivegames.ui.widgets.info_panel import INFO_PANEL

LESSONS = [
    (game, int(path.stem.partition("-")[0]), path.stem)
    for game in catalogue.GAMES
    for path in lesson_files(game)
]


def materials(game):
    return load_pack(catalogue.spec(game)), catalogue.teacher(game)


def settle(player):
    """Until the lesson waits for the learner, and nothing is in the air."""
    scene = player.table_scene
    for _ in range(60):
        player.wait(1200)
        run = scene.run
        says_more = run.step.done or run.step.mistake or scene.finished
        if run.phase in (StepPhase.READING, StepPhase.DOING) or (
            run.phase is StepPhase.DONE and says_more
        ):
            break
        if player.scene == "Results":
            return
    player.wait(2000)
    player.wait(400)


def under(player, card):
    """The pieces, buttons, named places, legal targets and words of the table that lie there."""
    table, app = player.table_scene.table, player.app
    canvas = Canvas(Painter(app.canvas.blank()), app.canvas.art, app.motion, app.controls)
    canvas.larger_text = app.settings.larger_text
    table.draw(canvas)
    table.draw_above(canvas)
    things = [
        *canvas.places.items(),
        *(("a legal target", glow.rect) for glow in canvas.lit),
        *((text.words, text.rect) for text in canvas.texts),
    ]
    return [name for name, rect in things if name != INFO_PANEL and card.colliderect(rect)]


def check_screen(player):
    """The card can be read and covers nothing, and both ends of the gesture are on screen."""
    player.check_text()
    canvas, gesture = player.app.canvas, player.table_scene.guide.gesture
    (card,) = canvas.locate(SPEECH)
    assert not (covered := under(player, card.inflate(-2, -2))), f"the card covers {covered}"
    for end in filter(None, gesture[:2] if gesture else ()):
        assert canvas.locate(end), f"the hand points at {end!r}, which is not on screen"


def check_step(player):
    run = player.table_scene.run
    assert run.step.say.split()[-1] in player.words and "{" not in player.words
    for name in run.step.look:
        assert player.app.canvas.locate(name), f"step {run.index + 1} looks at no {name!r}"
    check_screen(player)


def follow_the_hand(player, seen=lambda: None):
    """Until the step is done."""
    scene = player.table_scene
    run, index = scene.run, scene.run.index
    for _ in range(60):
        if player.scene != "Lesson" or (run.index, run.phase) != (index, StepPhase.DOING):
            return
        if scene.guide.gesture is None:
            player.click("speech:show")
            player.wait(1000)
            player.wait(400)
        assert scene.guide.gesture, f"step {index + 1} shows no gesture"
        check_screen(player)
        run.missed = False  # So that only a new miss shows.
        player.perform(scene.guide.gesture)
        settle(player)
        seen()
        assert not run.missed, "the hand showed a move that missed"
    raise AssertionError(f"step {index + 1} is never done: {player.words}")


def finish(player, before_doing=lambda: None, seen=lambda: None):
    """Returns how many invited mistakes were refused. `seen` is called at each new sight."""
    scene, refused = player.table_scene, 0
    run = scene.run
    settle(player)
    while not scene.finished:
        if player.scene == "Results":
            player.await_results()
            seen()
            player.click("go-on")
        elif run.phase is StepPhase.DOING:
            check_step(player)
            seen()
            before_doing()
            mistake = run.step.mistake
            follow_the_hand(player, seen)
            if mistake:
                assert player.refusal.rule == mistake.rule
                refused += 1
            continue
        else:
            check_step(player) if run.phase is StepPhase.READING else check_screen(player)
            seen()
            player.click("speech:next")
        settle(player)
    check_screen(player)
    return refused
