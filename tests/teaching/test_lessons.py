"""Lessons are played to their end by input events, with a wrong move on the way."""

import random
import re

import pytest

from hivegames import catalogue
from hivegames.core.positions import LEARNER
from hivegames.storage.problem import FileProblem
from hivegames.teaching import lessons
from hivegames.teaching.attempt import Attempt
from hivegames.teaching.lessons import load_course
from hivegames.teaching.run import LessonRun, StepPhase
from tests.quick import amount
from tests.teaching.learner import LESSONS, finish, materials, settle

FEWEST = dict.fromkeys(catalogue.GAMES, 5) | {"apiary": 10}
SCRIPTED = [
    pytest.param(game, number, id=f"{game}-{name}")
    for game, number, name in LESSONS
    if "coached" not in name
]
FIRST_OF_EACH = [lesson for lesson in SCRIPTED if lesson.values[1] <= 1]


def single_moves(run, teacher):
    """Each legal move, with how the step stands after it."""
    for move in run.match.seat_view(LEARNER).legal_moves:
        attempt = Attempt(run.step, run.match.copy(), teacher)
        attempt.match.play(LEARNER, move)
        yield move, attempt


@pytest.mark.parametrize(("game", "number"), amount(FIRST_OF_EACH, SCRIPTED))
def test_a_lesson_is_played_to_its_end_and_a_wrong_move_does_no_harm(launch, game, number):
    player = launch()
    player.click(f"learn:{game}", f"lesson:{number}")
    run, missed = player.table_scene.run, []

    def fall_short():
        """Once in the lesson, a legal move that is not the one asked for."""
        if missed or run.step.mistake:
            return
        for move, attempt in single_moves(run, catalogue.teacher(game)):
            turn_lost = LEARNER not in attempt.match.to_move and not run.step.replies
            gesture = (attempt.spent or turn_lost) and not attempt.met and player.gesture_for(move)
            ends = [player.app.canvas.locate(end) for end in gesture[:2] if end] if gesture else []
            if ends and all(ends):
                before, index = run.match.state, run.index
                player.perform(gesture)
                if player.scene == "Question":
                    player.click("yes")
                settle(player)
                if run.missed:
                    assert (run.match.state, run.index) == (before, index)
                    assert "Try again" in player.words
                    missed.append(move)
                return

    refused = finish(player, fall_short)
    assert refused or missed, "no wrong move was made in this lesson"
    assert player.app.settings.lessons_done[game] == [run.lesson.name]


@pytest.mark.parametrize(("game", "number"), SCRIPTED)
def test_any_move_that_meets_a_goal_counts_and_the_lesson_can_go_on(game, number):
    pack, teacher = materials(game)
    course = load_course(pack, teacher)
    lesson = course[number - (not course[0].quick)]
    for seed in range(amount(1, 4)):
        run, rng = LessonRun(lesson, pack, teacher), random.Random(seed)
        while True:
            if run.phase in (StepPhase.WATCHING, StepPhase.REPLYING):
                run.move_for_them()
            elif run.phase is StepPhase.DOING and run.step.goal:
                ways = [move for move, attempt in single_moves(run, teacher) if attempt.met]
                run.play([rng.choice(ways) if ways else run.next_move()])
                assert run.phase is StepPhase.DONE or not ways
            elif run.is_last:
                break
            else:
                run.go_on()
            assert run.phase is not StepPhase.MISSED


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_a_course_ends_with_a_challenge_and_a_coached_game(game):
    *lessons, challenge, coached = course = load_course(*materials(game))
    assert len(lessons) >= FEWEST[game] and challenge.challenge and coached.coached
    assert any(step.unaided for step in challenge.steps)
    assert len({lesson.name for lesson in course}) == len(course)


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_a_lesson_says_at_most_two_short_sentences_at_a_time(game):
    for lesson in load_course(*materials(game)):
        for words in (w for step in lesson.steps for w in (step.say, step.done, step.miss) if w):
            sentences = re.split(r"(?<=[.!?]) (?=[A-Z0-9“])", words)
            assert len(sentences) <= 2 and len(words) <= 150, words


def test_a_course_must_end_with_its_coached_game(monkeypatch):
    game = catalogue.GAMES[0]
    all_but_the_last = lessons.lesson_files(game)[:-1]
    monkeypatch.setattr(lessons, "lesson_files", lambda game: all_but_the_last)
    with pytest.raises(FileProblem, match="must be `coached`"):
        lessons.load_course(*materials(game))
