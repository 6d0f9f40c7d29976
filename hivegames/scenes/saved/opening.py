"""Brings a saved game to the table."""

import contextlib
from pathlib import Path

from hivegames import catalogue
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.learn.scene import resume_coached
from hivegames.scenes.play.replay import ReplayScene
from hivegames.scenes.play.scene import GameScene
from hivegames.scenes.review.opening import open_review
from hivegames.scenes.setup.checking import check_pictures
from hivegames.scenes.setup.scene import open_setup
from hivegames.session.live import SEALED
from hivegames.session.seats import seated
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves import library
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.layout import Damaged
from hivegames.storage.saves.record import Record

_NO_COPY = ". There is no good copy beside it. If you saved one elsewhere, open that instead."
_A_COPY = "This game is open in another window, so this one goes on as a copy of it."
_SEEN = "Another copy of this game has been played further, so this one is a practice game."


def open_game(app: App, path: Path) -> None:
    if opened := _read(app, path):
        sit_down(app, path, *opened)


def open_replay(app: App, path: Path) -> None:
    if opened := _read(app, path):
        app.push(
            ReplayScene(app, _as_named_now(app, opened[0]), lambda record: play_on(app, record))
        )
        app.notify(opened[1], app.scenes[-1])


def review_game(app: App, path: Path) -> None:
    if opened := _read(app, path):
        open_review(app, _as_named_now(app, opened[0]), lambda record: play_on(app, record))
        app.notify(opened[1], app.scenes[-1])


def _as_named_now(app: App, record: Record) -> Record:
    record = seated(record)
    assert record.metadata.choices is not None
    app.people.bring_up_to_date(record.metadata.choices.seats)
    return record


def _read(app: App, path: Path) -> library.Opened | None:
    try:
        return library.open_save(path, catalogue.spec)
    except FileProblem as problem:
        advice = _NO_COPY if isinstance(problem, Damaged) else "."
        app.push(Question(app, "This game cannot be opened", str(problem) + advice))
        return None


def sit_down(app: App, path: Path, record: Record, note: str | None, in_place: bool) -> None:
    """A file from outside the user's folder is left as it is, and play goes on in a copy."""
    app.go_home()
    autosaver, notes = Autosaver(path), list[str | None]()
    if not (in_place and autosaver.claim()):
        autosaver = Autosaver.fresh(record.pack.spec.name)
        notes.append(_A_COPY if in_place else None)
    if record.match.steps and record.match.sealed == len(record.match.steps):
        notes.append(None if record.metadata.practice else SEALED)
    counts = record.match.result is None and not record.metadata.practice
    if counts and _has_been_seen(app, path, record):
        record = record.with_metadata(practice=True)
        notes.append(_SEEN)
    _play(app, record, autosaver)
    for words in (*notes, note):
        app.notify(words, app.scenes[-1])


def _has_been_seen(app: App, path: Path, record: Record) -> bool:
    others = [entry.path for entry in app.saves.of_deal(record.seed) if entry.path != path]
    ended = app.records.has(record.metadata.game_id)
    return ended or library.played_further(record, others, catalogue.spec)


def play_on(app: App, record: Record) -> None:
    app.go_home()
    _play(app, record, Autosaver.fresh(record.pack.spec.name))


def _play(app: App, record: Record, autosaver: Autosaver) -> None:
    record = _as_named_now(app, record)
    assert record.metadata.choices is not None
    with contextlib.suppress(FileProblem):  # Another stands in for one that cannot be drawn.
        check_pictures(record.pack)  # Now, so that none stalls the game when it first shows.
    if record.metadata.coached:
        resume_coached(app, record, autosaver)
    else:
        # So that the results can lead back to it.
        open_setup(app, record.pack.spec).seat_as_in(record.metadata.choices)
        app.push(GameScene(app, record, autosaver))
