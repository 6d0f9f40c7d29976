"""The names in a save are its format, and do not follow the names in the code."""

import ast
import inspect

import pytest

from hivegames import catalogue
from hivegames.storage.packs.pack import load_pack
from hivegames.teaching.lessons import load_course
from tests.saves.pinning import pinned, survey


def test_no_pinned_name_has_changed():
    assert not pinned() - survey()[0], "people's saves hold these: see docs/saves.md"


def test_every_name_is_pinned():
    assert not survey()[0] - pinned(), "run `python -m tests.saves.pinning`"


def test_every_tag_is_written_out_so_that_its_class_can_be_renamed():
    tagged = survey()[1]
    assert tagged
    for kind in tagged:
        (definition,) = ast.parse(inspect.getsource(kind)).body
        given = {one.arg: getattr(one.value, "value", None) for one in definition.keywords}
        assert given.get("tag") == kind.__struct_config__.tag, f"give {kind} a tag="


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_lessons_name_events_and_their_fields_by_pinned_names(game):
    course, names = load_course(load_pack(catalogue.spec(game)), catalogue.teacher(game)), pinned()
    goals = [step.goal for lesson in course for step in lesson.steps if step.goal]
    for event in (event for goal in goals for event in goal.events):
        tags = event["type"]["any"] if isinstance(event["type"], dict) else [event["type"]]
        for tag in tags:
            assert (f"{game} events", f"type={tag}") in names
            assert {(f"{game} <type={tag}>", key) for key in event if key != "type"} <= names
