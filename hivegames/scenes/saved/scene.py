"""The list of unfinished and finished games."""

import contextlib
import functools
import math
import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from pygame import FRect, Surface

from hivegames import catalogue
from hivegames.core.text.words import count
from hivegames.scenes import scenery
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import PickList, Question, dropdown
from hivegames.scenes.dialogs.file_browser import OpenDialog
from hivegames.scenes.dialogs.naming import NameDialog
from hivegames.scenes.saved.listing import Listing, listing
from hivegames.scenes.saved.opening import open_game, open_replay, review_game
from hivegames.scenes.saved.thumbnails import thumbnail
from hivegames.scenes.scene import Scene
from hivegames.session.seats import Seat
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves import library
from hivegames.storage.saves.index import Filter
from hivegames.storage.saves.library import Entry
from hivegames.storage.saves.lock import SaveLock
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot, Tip
from hivegames.ui.render import art, theme
from hivegames.ui.widgets import elements

_COLUMNS, _ROWS, _GAP = 3, 2, 14
_MOST_GUESTS = 20
_IN_USE = "That game is open in another window, so it has been kept."
_SOME_IN_USE = "Any game that is open in another window has been kept."
_TABS = ((False, "Unfinished", ""), (True, "Finished", ""))


class GamesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pictures: dict[tuple[object, float], Surface | None] = {}
        self._page, self._filter = 0, Filter(finished=False)
        self._ticked: set[Path] | None = None  # While several are being chosen, to delete.
        self._is_drawn = False
        self.uncovered()
        if not self._count and app.saves.count(Filter(finished=True)):
            self._narrow(finished=True)

    def uncovered(self) -> None:
        self.app.saves.check_again()
        self._read_page()

    def _read_page(self) -> None:
        saves, each = self.app.saves, _COLUMNS * _ROWS
        self._count = saves.count(self._filter)
        self._pages = max(1, math.ceil(self._count / each))
        self._page = max(0, min(self._pages - 1, self._page))
        entries = saves.page(self._filter, self._page * each, each)
        self._shown = [listing(entry, self.app.people) for entry in entries]

    def main_button(self) -> Hotspot | None:
        return self.app.controls.hotspots.get("resume:0")

    def update(self, elapsed: float) -> None:
        """One picture a frame, so that the list can be used at once."""
        entries = (game.entry for game in self._shown if game.entry[:2] not in self._pictures)
        if self._is_drawn and (entry := next(entries, None)):
            self._pictures[entry[:2]] = thumbnail(entry, self.app.canvas)
            self.app.redraw()
        elif self._is_drawn and self.app.saves.go_on_checking():
            self._read_page()
            self.app.redraw()

    def drawn(self) -> None:
        self._is_drawn = True

    def draw(self, canvas: Canvas) -> None:
        room = scenery.sheet(canvas, "Your games")
        canvas.offer(Hotspot("list", room, scroll=lambda notches: self._turn(-round(notches))))
        self._draw_filters(canvas, FRect(room.right - 720, room.top - 2, 720, 42))
        width, height = (room.width + _GAP) / _COLUMNS, (room.height - 104) / _ROWS
        for index, game in enumerate(self._shown):
            row, column = divmod(index, _COLUMNS)
            corner = (room.left + column * width, room.top + 54 + row * height)
            self._draw_game(canvas, FRect(corner, (width - _GAP, height - _GAP)), index, game)
        if not self._shown:
            words = (
                "No game has been finished yet."
                if self._filter.finished
                else "No game is under way."
            )
            words = "No such game is here." if any(self._filter[1:]) else words
            scenery.nothing_yet(
                canvas, room, words, "Every game is saved by itself, after every move."
            )
        back = scenery.back_button(canvas, room, self.close)
        left = back.right + 12
        for spot_id, label, icon, width, action, why_not in self._buttons():
            rect = FRect(left, back.top, width, back.height)
            elements.button(
                canvas, spot_id, rect, label, action, icon=icon, size=19, why_not=why_not
            )
            left = rect.right + 12
        if self._pages > 1:
            where = f"Page {self._page + 1} of {self._pages}"
            canvas.text(where, (room.right - 122, back.centery), theme.BODY, "centre", 136)
            for icon, way in (("previous", -1), ("next", 1)):
                rect = FRect(room.right - 147 + 97 * way, back.top, 50, 50)
                elements.button(
                    canvas, icon, rect, "", functools.partial(self._turn, way), icon=icon
                )

    def _buttons(self) -> list[tuple[str, str, str, float, Action, str | None]]:
        if self._ticked is None:
            browse = OpenDialog(self.app, functools.partial(open_game, self.app))
            choose = ("several", "Delete several", "bin", 200, lambda: self._tick(set()), None)
            opening = ("open", "Open a file", "folder", 190, lambda: self.app.push(browse), None)
            return [opening, *[choose] * (self._count > 1)]
        ticked = self._ticked
        every = functools.partial(self.app.saves.paths, self._filter)
        none = None if ticked else "First choose the games to delete."
        return [
            (
                "all",
                f"Choose all {self._count:,}",
                "tick",
                220,
                lambda: self._tick({*every()}),
                None,
            ),
            (
                "delete",
                f"Delete {len(ticked):,}",
                "bin",
                180,
                lambda: self._ask_to_delete(ticked),
                none,
            ),
            ("cancel", "Cancel", "cross", 140, lambda: self._tick(None), None),
        ]

    def _draw_filters(self, canvas: Canvas, row: FRect) -> None:
        games = [
            ("", "Every game", ""),
            *((g, catalogue.info(g).title, "") for g in catalogue.GAMES),
        ]
        rect, chosen = row.move_to(width=180), self._filter
        dropdown(
            self.app, canvas, "of-game", rect, games, chosen.game, lambda g: self._narrow(game=g)
        )
        rect = FRect(rect.right + 10, row.top, 210, row.height)
        pick = functools.partial(self._pick_person, rect)
        elements.dropdown_face(canvas, "of-person", rect, chosen.name or "Everyone", pick, "who")
        tabs = FRect(rect.right + 10, row.top, row.right - rect.right - 10, row.height)
        elements.segments(
            canvas, "finished", tabs, _TABS, chosen.finished, lambda f: self._narrow(finished=f)
        )

    def _pick_person(self, anchor: FRect) -> None:
        """Guests who gave a name are offered too."""
        ids = {person.name: person.id for person in self.app.people.everyone()}
        entered = {name.casefold() for name in ids}
        guests = [name.title() for name in self.app.saves.guests() if name not in entered]
        choices = [(name, name or "Everyone", "") for name in ("", *ids, *guests[:_MOST_GUESTS])]

        def choose(name: str) -> None:
            self._narrow(name=name, person=ids.get(name, ""))

        self.app.push(PickList(self.app, anchor, choices, self._filter.name, choose))

    def _draw_game(self, canvas: Canvas, card: FRect, index: int, game: Listing) -> None:
        entry, spot_id = game.entry, f"game:{index}"
        resume = functools.partial(open_game, self.app, entry.path)
        ticked = self._ticked
        press = resume if ticked is None else functools.partial(self._tick, ticked ^ {entry.path})
        elements.choice(canvas, spot_id, card, entry.path in (ticked or ()), press)
        well = FRect(card.left + 8, card.top + 8, card.width - 16, card.height - 90)
        canvas.panel(well, theme.FELT_WELL)
        if picture := self._pictures.get(entry[:2]):
            key = ("thumbnail", entry[:2])
            canvas.blit(canvas.art.get(key, lambda: _framed(canvas, picture, well)), well.center)
        elif entry[:2] in self._pictures:
            canvas.icon("warn", well.center, 64, theme.MUTED)
        left, y = card.left + 14, well.bottom + 19
        right = canvas.text(
            game.when, (card.right - 14, y + 1), theme.LABEL.sized(13), "right"
        ).left
        canvas.text(game.title, (left, y), theme.HEADING.sized(19), room=right - left - 8)
        canvas.text(game.standing, (left, y + 23), theme.BODY.sized(14), room=card.width - 28)
        _draw_players(canvas, FRect(left, y + 34, card.width - 28, 20), game.seats)
        if ticked is not None:
            box = FRect(well.right - 46, well.top + 8, 38, 38)
            canvas.panel(box, theme.FIELD)
            if entry.path in ticked:
                canvas.icon("tick", box.center, 30, theme.GOOD)
            return
        for place, (icon, action, tip) in enumerate(
            (
                ("pencil", functools.partial(self._ask_for_name, entry), Tip("Name it")),
                (
                    "replay",
                    functools.partial(open_replay, self.app, entry.path),
                    Tip("Watch it again"),
                ),
                ("bin", functools.partial(self._ask_to_delete, [entry.path]), Tip("Delete it")),
            )
        ):
            if icon != "bin" and not game.seats:
                continue
            rect = FRect(well.left + 4 + 42 * place, well.bottom - 44, 40, 40)
            elements.button(
                canvas, f"{icon}:{index}", rect, "", action, icon=icon, size=19, tip=tip
            )
        label = "Results" if entry.finished else "Resume"
        if game.seats:
            rect = FRect(well.right - 116, well.bottom - 44, 112, 40)
            elements.button(canvas, f"resume:{index}", rect, label, resume, theme.MAIN, "play")
        if game.seats and entry.finished:
            review = functools.partial(review_game, self.app, entry.path)
            rect = rect.move_to(width=88).move(-92, 0)
            elements.button(canvas, f"review:{index}", rect, "Review", review)

    def _narrow(self, **changes: Any) -> None:
        """Only games that are listed stay chosen, so that none is deleted unseen."""
        self._filter, self._page = self._filter._replace(**changes), 0
        self._ticked = None if self._ticked is None else set()
        self._read_page()

    def _turn(self, pages: int) -> None:
        self._page += pages
        self._read_page()

    def _tick(self, paths: set[Path] | None) -> None:
        self._ticked = paths

    def _ask_for_name(self, entry: Entry) -> None:
        name = entry.header.metadata.name if entry.header else ""
        rename = functools.partial(self._rename, entry.path)
        self.app.push(NameDialog(self.app, "Name this game", name, rename))

    def _rename(self, path: Path, name: str) -> None:
        with contextlib.closing(SaveLock(path)) as lock:
            try:
                if lock.take():
                    library.rename(path, name, catalogue.spec)
                else:
                    self.app.notify(_IN_USE)
            except FileProblem as problem:
                self.app.notify(f"{problem}.")
        self.app.saves.note(path)
        self._read_page()

    def _ask_to_delete(self, paths: Collection[Path]) -> None:
        question = f"Delete {count(len(paths), 'game')}?"
        detail = "They cannot be brought back. The players’ records stay as they are."
        for game in (game for game in self._shown if [game.entry.path] == [*paths]):
            question = "Delete this game?"
            detail = f"{game.title}. {game.standing}. It cannot be brought back."
        self.app.push(Question(self.app, question, detail, "Delete", lambda: self._delete(paths)))

    def _delete(self, paths: Collection[Path]) -> None:
        try:
            if library.delete(paths):
                self.app.notify(_SOME_IN_USE if len(paths) > 1 else _IN_USE)
        except OSError as error:
            self.app.notify(f"{error.filename} cannot be deleted ({error.strerror}).")
        self.app.saves.note(*(path for path in paths if not os.path.lexists(path)))
        self._ticked = None
        self._read_page()


def _draw_players(canvas: Canvas, row: FRect, seats: Sequence[Seat]) -> None:
    left, style = row.left, theme.LABEL.sized(13)
    for place, seat in enumerate(seats):
        elements.emblem(canvas, seat.colour, (left + 8, row.centery), 16)
        room = (row.right - left) / (len(seats) - place) - 24
        words = seat.name + f", {seat.head_start} ahead" * bool(seat.head_start)
        left = canvas.text(words, (left + 19, row.centery), style, room=room).right + 8


def _framed(canvas: Canvas, picture: Surface, well: FRect) -> Surface:
    fitted = art.covering(picture, (canvas.pixels(well.width), canvas.pixels(well.height)))
    return art.rounded(fitted, 9, canvas.scale)
