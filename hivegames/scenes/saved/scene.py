"""The list of unfinished and finished games."""

import functools
import math

from pygame import FRect, Surface

from hivegames import catalogue
from hivegames.scenes import scenery
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.dialogs.file_browser import OpenDialog
from hivegames.scenes.dialogs.naming import NameDialog
from hivegames.scenes.saved.listing import Listing, listing
from hivegames.scenes.saved.opening import open_game, open_replay, review_game
from hivegames.scenes.saved.thumbnails import thumbnail
from hivegames.scenes.scene import Scene
from hivegames.storage.problem import FileProblem
from hivegames.storage.saves import library
from hivegames.storage.saves.library import Entry
from hivegames.storage.saves.lock import SaveLock
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot, Tip
from hivegames.ui.render import art, theme
from hivegames.ui.widgets import elements

_COLUMNS, _ROWS, _GAP = 3, 2, 14
_TABS = ((False, "Unfinished", ""), (True, "Finished", ""))


class GamesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pictures: dict[tuple[object, float], Surface | None] = {}
        self._page = 0
        self.uncovered()
        self._finished = bool(self._entries) and all(entry.finished for entry in self._entries)

    def uncovered(self) -> None:
        self._entries = library.entries()

    @property
    def _listed(self) -> list[Entry]:
        return [entry for entry in self._entries if entry.finished == self._finished]

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._listed) / (_COLUMNS * _ROWS)))

    @property
    def _shown(self) -> list[Entry]:
        self._page = max(0, min(self._pages - 1, self._page))
        return self._listed[self._page * _COLUMNS * _ROWS :][: _COLUMNS * _ROWS]

    def main_button(self) -> Hotspot | None:
        return self.app.controls.hotspots.get("resume:0")

    def update(self, elapsed: float) -> None:
        """One picture a frame, so that the list can be used at once."""
        if entry := next((e for e in self._shown if e[:2] not in self._pictures), None):
            self._pictures[entry[:2]] = thumbnail(entry, self.app.canvas)
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        room = scenery.sheet(canvas, "Your games")
        canvas.offer(Hotspot("list", room, scroll=lambda notches: self._turn(-round(notches))))
        tabs = FRect(room.right - 320, room.top - 2, 320, 42)
        elements.segments(canvas, "finished", tabs, _TABS, self._finished, self._choose_tab)
        width, height = (room.width + _GAP) / _COLUMNS, (room.height - 104) / _ROWS
        for index, entry in enumerate(self._shown):
            row, column = divmod(index, _COLUMNS)
            corner = (room.left + column * width, room.top + 54 + row * height)
            self._draw_game(
                canvas, FRect(corner, (width - _GAP, height - _GAP)), index, listing(entry)
            )
        if not self._listed:
            canvas.sprite("title/mascot.svg", (room.centerx, room.centery - 60), 170)
            words = "No game has been finished yet." if self._finished else "No game is under way."
            canvas.text(words, (room.centerx, room.centery + 20), theme.TITLE.sized(24), "centre")
            words = "Every game is saved by itself, after every move."
            canvas.text(words, (room.centerx, room.centery + 54), theme.BODY, "centre")

        back = scenery.back_button(canvas, room, self.close)
        browse = OpenDialog(self.app, functools.partial(open_game, self.app))
        rect = FRect(back.right + 12, back.top, 190, back.height)
        elements.button(
            canvas,
            "open",
            rect,
            "Open a file",
            lambda: self.app.push(browse),
            icon="folder",
            size=19,
        )
        if self._pages > 1:
            where = f"Page {self._page + 1} of {self._pages}"
            canvas.text(where, (room.right - 122, back.centery), theme.BODY, "centre")
            for icon, way in (("previous", -1), ("next", 1)):
                rect = FRect(room.right - 147 + 97 * way, back.top, 50, 50)
                elements.button(
                    canvas, icon, rect, "", functools.partial(self._turn, way), icon=icon
                )

    def _draw_game(self, canvas: Canvas, card: FRect, index: int, game: Listing) -> None:
        entry, spot_id = game.entry, f"game:{index}"
        resume = functools.partial(open_game, self.app, entry.path)
        look = theme.UNPICKED
        canvas.panel(card, look.rimmed(theme.HALO) if canvas.hovered(spot_id) else look)
        canvas.offer(Hotspot(spot_id, card, resume))
        well = FRect(card.left + 8, card.top + 8, card.width - 16, card.height - 70)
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
        for place, seat in enumerate(game.seats):
            elements.emblem(
                canvas, seat.colour, (well.left + 20 + 24 * place, well.bottom - 20), 28
            )
        for place, (icon, action, tip) in enumerate(
            (
                ("pencil", functools.partial(self._ask_for_name, entry), Tip("Name it")),
                (
                    "replay",
                    functools.partial(open_replay, self.app, entry.path),
                    Tip("Watch it again"),
                ),
                ("bin", functools.partial(self._ask_to_delete, game), Tip("Delete it")),
            )
        ):
            if icon != "bin" and not game.seats:
                continue
            rect = FRect(well.right - 134 + 44 * place, well.top + 6, 40, 40)
            elements.button(
                canvas, f"{icon}:{index}", rect, "", action, icon=icon, size=19, tip=tip
            )
        label = "Results" if entry.finished else "Resume"
        if game.seats:
            rect = FRect(well.right - 124, well.bottom - 46, 118, 40)
            elements.button(canvas, f"resume:{index}", rect, label, resume, theme.MAIN, "play")
        if game.seats and entry.finished:
            review = functools.partial(review_game, self.app, entry.path)
            elements.button(
                canvas,
                f"review:{index}",
                rect.move_to(width=100).move(-106, 0),
                "Review",
                review,
                icon="graph",
            )

    def _choose_tab(self, finished: bool) -> None:
        self._finished, self._page = finished, 0

    def _turn(self, pages: int) -> None:
        self._page += pages

    def _ask_for_name(self, entry: Entry) -> None:
        def rename(name: str) -> None:
            self._change(entry, functools.partial(library.rename, entry.path, name, catalogue.spec))

        name = entry.header.metadata.name if entry.header else ""
        self.app.push(NameDialog(self.app, "Name this game", name, rename))

    def _ask_to_delete(self, game: Listing) -> None:
        delete = functools.partial(
            self._change, game.entry, lambda: library.delete(game.entry.path)
        )
        detail = f"{game.title}. {game.standing}. It cannot be brought back."
        self.app.push(Question(self.app, "Delete this game?", detail, "Delete", delete))

    def _change(self, entry: Entry, change: Action) -> None:
        claim = SaveLock(entry.path)
        try:
            if claim.take():
                change()
            else:
                self.app.notify("That game is open in another window, so it has been kept.")
        except FileProblem as problem:
            self.app.notify(f"{problem}.")
        except OSError as error:
            self.app.notify(f"{entry.path} cannot be deleted ({error.strerror}).")
        claim.let_go()
        self.uncovered()


def _framed(canvas: Canvas, picture: Surface, well: FRect) -> Surface:
    fitted = art.covering(picture, (canvas.pixels(well.width), canvas.pixels(well.height)))
    return art.rounded(fitted, 9, canvas.scale)
