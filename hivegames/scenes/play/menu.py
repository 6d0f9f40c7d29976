"""The menu that lies over a game."""

import functools

from pygame import FRect

from hivegames import catalogue
from hivegames.scenes import navigation
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog, Question, dropdown
from hivegames.scenes.dialogs.controls import ControlsScene
from hivegames.scenes.dialogs.file_browser import SaveDialog
from hivegames.scenes.dialogs.naming import NameDialog
from hivegames.scenes.dialogs.settings import SettingsScene
from hivegames.scenes.phones.opening import button_label, use_phones
from hivegames.scenes.rulebook.scene import RulebookScene
from hivegames.session import seats
from hivegames.session.live import PRACTICE, LiveSession
from hivegames.session.seats import kind_choices
from hivegames.storage.settings import HUMAN
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_PITCH = 56
_TAKING = ("Take this seat?", "If a person takes it", "Take it")
_CHANGING = ("Change this bot?", "If you change it", "Change it")


class MenuScene(Dialog):
    def __init__(self, app: App, session: LiveSession, watch_again: Action, edit: Action) -> None:
        super().__init__(app)
        self._session, self._watch_again, self._edit = session, watch_again, edit

    def draw(self, canvas: Canvas) -> None:
        app, session = self.app, self._session
        editable = catalogue.table(session.pack.spec.name).editor is not None
        leave = self._ask_to_leave if app.phones and app.phones.seated else self._leave
        buttons = (
            ("resume", "Resume", "play", self.close),
            ("rules", "Rules", "rules", self._open_rules),
            ("settings", "Settings", "settings", lambda: app.push(SettingsScene(app))),
            ("controls", "Controls", "gamepad", lambda: app.push(ControlsScene(app))),
            ("save-as", "Save as", "save", lambda: app.push(SaveDialog(app, session.record()))),
            ("name", "Name this game", "pencil", self._ask_for_name),
            ("replay", "Replay", "replay", self._watch_again),
            *[("edit", "Set up a position", "touch", self._edit)] * editable,
            ("end", "End and score now", "flag", self._ask_to_end),
            ("leave", "Save and leave" if session.worth_keeping else "Leave", "home", leave),
        )
        room = self.card(canvas, "Paused", 820, 98 + len(buttons) * _PITCH)
        for index, (spot_id, label, icon, action) in enumerate(buttons):
            rect = FRect(room.left, room.top + index * _PITCH, 260, 47)
            look = theme.PLAIN_BUTTON if index else theme.MAIN
            elements.button(canvas, spot_id, rect, label, action, look, icon, 18)

        left = room.left + 308
        canvas.bar(FRect(left - 24, room.top, 1.4, room.height), theme.MUTED)
        canvas.text("Who is playing", (left, room.top + 12), theme.HEADING.sized(20))
        canvas.text("Hand any seat to a bot, or take it back.", (left, room.top + 38), theme.LABEL)
        kinds = kind_choices(session.pack.spec, teams=False)
        for index, seat in enumerate(session.seats):
            rect = FRect(room.right - 164, room.top + 62 + index * 50, 164, 42)
            elements.portrait(canvas, seat.portrait, (left + 18, rect.centery - 2), 46)
            elements.emblem(canvas, seat.colour, (left + 56, rect.centery - 2), 26)
            pencil, tip = FRect(rect.left - 48, rect.top, 42, 42), Tip("Change this name")
            at = (left + 76, rect.centery - 1)
            canvas.text(seat.name, at, theme.HEADING, room=pencil.left - at[0] - 6)
            rename = functools.partial(self._ask_to_rename, index)
            elements.button(canvas, f"rename:{index}", pencil, "", rename, icon="pencil", tip=tip)
            kind = HUMAN if seat.is_person else seat.kind
            hand_over = functools.partial(self._hand_over, index, kind)
            dropdown(
                app, canvas, f"kind:{index}", rect, kinds, kind, hand_over, seats.kind_icon(kind)
            )
        rect, phones = FRect(left, room.bottom - 52, 260, 47), functools.partial(use_phones, app)
        elements.button(canvas, "phones", rect, button_label(app), phones, icon="phone", size=18)

    def _ask_to_leave(self) -> None:
        detail = (
            "They will have to scan again. Until they do, their hands can be looked at on this "
            "computer."
        )
        self.app.push(Question(self.app, "Let the phones go?", detail, "Leave", self._leave))

    def _leave(self) -> None:
        if not self._session.autosaver.in_use:  # It is from a file or a replay, and has not moved.
            self._session.keep()
        navigation.out_of_a_game(self.app)

    def _ask_for_name(self) -> None:
        session = self._session
        self.app.push(NameDialog(self.app, "Name this game", session.name, session.rename))

    def _ask_to_rename(self, seat: int) -> None:
        app, choice = self.app, self._session.choices.seats[seat]
        person = app.people.get(choice.person)

        def rename(name: str) -> None:
            if person and (why_not := app.people.why_not_name(name, person.id)):
                app.push(Question(app, "The name stays", why_not))
                return
            if person:
                app.people.change(person._replace(name=name))
            self._session.rename_seat(seat, name)

        about = (
            "It changes among the players too." if person else "It is for this game, and a rematch."
        )
        app.push(NameDialog(app, "Change this name", choice.name, rename, about))

    def _open_rules(self) -> None:
        self.app.push(RulebookScene(self.app, self._session.pack, self._session.choices.variant))

    def _hand_over(self, seat: int, old: str, new: str) -> None:
        hand_over = functools.partial(self._session.hand_over, seat, new)
        if warning := self._session.hand_over_warning(seat, new):
            question, condition, answer = _TAKING if new == HUMAN else _CHANGING
            detail = f"{warning} {condition}, this becomes {PRACTICE}."
            self.app.push(Question(self.app, question, detail, answer, hand_over))
        elif new != old:
            hand_over()

    def _ask_to_end(self) -> None:
        def end() -> None:
            self.close()
            self._session.stop()

        detail = "It is scored as at the end of a game. Whoever is ahead does not get a win."
        self.app.push(Question(self.app, "End the game now?", detail, "End and score", end))
