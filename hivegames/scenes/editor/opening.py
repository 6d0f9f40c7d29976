"""Takes a position from a game to the editor."""

from collections.abc import Callable

from hivegames import catalogue
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.editor.scene import EditorScene
from hivegames.scenes.play.table_scene import TableScene
from hivegames.session.base import Session
from hivegames.session.replay import ReplaySession
from hivegames.session.turns import TurnSession
from hivegames.storage.saves.record import Record


def open_editor(app: App, record: Record, moves: int, play_on: Callable[[Record], None]) -> None:
    """At the start of the turn that is under way after so many moves, with secrets dealt anew."""
    name = record.pack.spec.name
    kind, replay = catalogue.table(name).editor, ReplaySession(record, catalogue.spec(name).teller)
    assert kind is not None
    replay.go_to(moves)
    replay.go_back_to(kind(record.pack, record.match.game, ()).can_edit)
    if why_not := replay.why_not_branch():
        app.push(Question(app, "Not from here", why_not))
    else:
        app.push(EditorScene(app, replay.branch(), play_on, not replay.finished, _under_way(app)))


def _under_way(app: App) -> Session | None:
    """The game of turns that is open beneath, and perhaps beneath its own replay."""
    sessions = (scene.session for scene in app.scenes if isinstance(scene, TableScene))
    return next((s for s in sessions if isinstance(s, TurnSession) and not s.match.result), None)
