"""Each person's page: their records, their rivals and their badges."""

import functools

from pygame import FRect

from hivegames import catalogue
from hivegames.core.text.words import count
from hivegames.scenes import scenery
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Question
from hivegames.scenes.players import game_records
from hivegames.scenes.players.person_dialog import PersonDialog, enter_person
from hivegames.scenes.players.roster import Roster
from hivegames.scenes.scene import Scene
from hivegames.scenes.setup.scene import open_setup
from hivegames.storage.players.people import Person
from hivegames.storage.players.standings import InGame, standings_of
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, info_panel, marks

_GAP = 10
_TABS = (("records", "Records", ""), ("rivals", "Head to head", ""), ("badges", "Badges", ""))
_NOBODY = "Enter each person once. The table then knows their wins, their lessons and their badges."
_NO_RIVALS = "Games between {name} and another of the players will be counted here."
_RIVALS_ACROSS, _RIVALS_DOWN = 4, 4


class PlayersScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._roster, self._tab, self._chosen = Roster(), "records", app.settings.learner
        self.uncovered()

    def uncovered(self) -> None:
        self._everyone = everyone = self.app.people.everyone()
        self._person = next(
            (p for p in everyone if p.id == self._chosen), everyone[0] if everyone else None
        )
        person, records = self._person.id if self._person else "", self.app.records
        self.standings = standings_of(person, records.games_of(person) if person else ())
        self._badges = records.badges_of(person)

    def _choose(self, person: Person) -> None:
        self._chosen = person.id
        self._roster.bring_into_view(person.id)
        self.uncovered()

    def draw(self, canvas: Canvas) -> None:
        room, person = scenery.sheet(canvas, "Players"), self._person
        back = scenery.back_button(canvas, room, self.close)
        new = FRect(room.right - 200, back.top, 200, back.height)
        enter = functools.partial(enter_person, self.app, self._choose)
        look = theme.PLAIN_BUTTON if person else theme.MAIN
        elements.button(canvas, "new-player", new, "New player", enter, look, "plus", 19)
        if person is None:
            scenery.nothing_yet(canvas, room, "Nobody has been entered yet.", _NOBODY)
            return
        row = FRect(room.left + 180, room.top - 6, room.width - 180, 80)
        self._roster.draw(canvas, row, self._everyone, [person.id], self._choose)
        self._draw_name(canvas, FRect(room.left, room.top + 84, room.width, 46), person)
        change = functools.partial(self.app.push, PersonDialog(self.app, person, self._choose))
        rect = FRect(back.right + 12, back.top, 150, back.height)
        elements.button(canvas, "change", rect, "Change", change, icon="pencil", size=19)
        remove = functools.partial(self._ask_to_remove, person)
        elements.button(canvas, "remove", rect.move(162, 0), "Remove", remove, icon="bin", size=19)
        page = FRect(room.left, room.top + 138, room.width, back.top - room.top - 146)
        pages = {
            "records": self._draw_records,
            "rivals": self._draw_rivals,
            "badges": self._draw_badges,
        }
        pages[self._tab](canvas, page, person)

    def _draw_name(self, canvas: Canvas, row: FRect, person: Person) -> None:
        elements.emblem(canvas, person.colour, (row.left + 20, row.centery), 36)
        tabs = FRect(row.right - 440, row.top + 2, 440, 42)
        canvas.text(person.name, (row.left + 48, row.centery), theme.TITLE, room=row.width - 500)
        elements.segments(
            canvas, "tab", tabs, _TABS, self._tab, functools.partial(setattr, self, "_tab")
        )

    def _draw_records(self, canvas: Canvas, page: FRect, person: Person) -> None:
        for game, rect in zip(catalogue.GAMES, _grid(page, len(catalogue.GAMES), 1), strict=True):
            challenge = functools.partial(self._challenge, game, person)
            game_records.draw(
                canvas, rect, game, self.standings.games.get(game, InGame()), challenge
            )

    def _challenge(self, game: str, person: Person, level: str) -> None:
        open_setup(self.app, catalogue.spec(game)).seat_against(person, level)

    def _draw_rivals(self, canvas: Canvas, page: FRect, person: Person) -> None:
        """Those who were met most."""
        even, uneven = self.standings.head_to_head, self.standings.with_handicaps
        rivals = sorted(
            (one for one in self._everyone if one.id in even or one.id in uneven),
            key=lambda one: -sum([*even.get(one.id, ()), *uneven.get(one.id, ())]),
        )
        if not rivals:
            scenery.nothing_yet(canvas, page, "No rivals yet.", _NO_RIVALS.format(name=person.name))
        for rival, rect in zip(rivals, _grid(page, _RIVALS_ACROSS, _RIVALS_DOWN), strict=False):
            canvas.panel(rect, theme.UNPICKED)
            elements.portrait(canvas, rival.bee, (rect.left + 46, rect.centery - 2), 76)
            lines = [(f"Against {rival.name}", theme.HEADING)]
            if rival.id in even:
                lines.append((_wins_and_losses(*even[rival.id]), theme.STRONG.sized(18)))
            if rival.id in uneven:
                lines.append(("With help or a head start:", theme.LABEL))
                lines.append((_wins_and_losses(*uneven[rival.id]), theme.STRONG))
            pitch = min(28, (rect.height - 8) / len(lines))
            for row, (words, style) in enumerate(lines):
                y = rect.centery - 2 + (row - (len(lines) - 1) / 2) * pitch
                canvas.text(words, (rect.left + 92, y), style, room=rect.width - 100)

    def _draw_badges(self, canvas: Canvas, page: FRect, person: Person) -> None:
        for game, column in zip(catalogue.GAMES, _grid(page, len(catalogue.GAMES), 1), strict=True):
            canvas.text(
                catalogue.info(game).title, (column.left + 4, column.top + 12), theme.HEADING
            )
            badges = catalogue.teacher(game).feats.badges
            cells = _grid(column.move(0, 28).clip(column), 1, max(3, len(badges)))
            for badge, rect in zip(badges, cells, strict=False):
                earned = (game, badge.name) in self._badges
                canvas.panel(rect, theme.PICKED if earned else theme.PAPER_WELL.rounded(14))
                at, left = (rect.left + 38, rect.centery - 2), rect.left + 76
                canvas.sprite(badge.sprite, at, 56, alpha=1 if earned else 0.35)
                if earned:
                    marks.badge(canvas, "tick", (rect.right - 18, rect.top + 18), 22)
                    canvas.landmark(f"earned:{badge.name}", rect)
                width = rect.right - left - 8
                canvas.text(badge.title, (left, rect.top + 22), theme.HEADING, room=width - 24)
                style = info_panel.fitting(
                    canvas, badge.about, theme.LABEL, width, rect.height - 44
                )
                canvas.paragraph(badge.about, (left, rect.top + 37), width, style)

    def _ask_to_remove(self, person: Person) -> None:
        def remove() -> None:
            self.app.people.remove(person.id)
            self.uncovered()

        detail = (
            f"The records, badges and lessons of {person.name} go too, and cannot be brought back. "
            "Saved games stay in the list."
        )
        self.app.push(Question(self.app, "Remove this player?", detail, "Remove", remove))


def _wins_and_losses(won: int, lost: int) -> str:
    return f"{count(won, 'win')}, {count(lost, 'loss', 'losses')}"


def _grid(room: FRect, across: int, down: int) -> list[FRect]:
    width, height = (room.width + _GAP) / across, (room.height + _GAP) / down
    return [
        FRect(room.left + column * width, room.top + row * height, width - _GAP, height - _GAP)
        for row in range(down)
        for column in range(across)
    ]
