"""The title: a card for each game."""

import functools
import math
from typing import cast

import pygame
from pygame import Event, FRect, Surface

from hivegames import catalogue
from hivegames.core.info import GameInfo
from hivegames.core.text.words import count, spelt
from hivegames.scenes import navigation, scenery
from hivegames.scenes.app import App
from hivegames.scenes.saved.listing import Listing, listing
from hivegames.scenes.scene import Scene
from hivegames.storage import folders
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import art, svg, theme
from hivegames.ui.render.drawing import Align
from hivegames.ui.widgets import elements

_CARD = theme.CARD.rounded(20)
_POINTER = theme.CHOSEN_ROW.rounded(99).rimmed(theme.CREAM, 2)
_PLAQUE_WIDTH = 556
_DIFFICULTIES = ("Easy", "Medium", "Hard")
_CARD_HEIGHT, _COVER_HEIGHT, _GAP = 404, 178, 16
_NARROWEST, _WIDEST = 228, 356  # A card's width. Cards that do not fit go on another page.


class TitleScene(Scene):
    first_focus = ("resume",)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._infos = [catalogue.info(name) for name in catalogue.GAMES]
        self._page = 0
        self.uncovered()

    def uncovered(self) -> None:
        self.app.saves.check_again()
        self._find_latest()
        settings = self.app.settings
        self._is_new = not (
            self._latest or settings.setups or settings.lessons_done or settings.learner
        )

    def update(self, elapsed: float) -> None:
        if self.app.saves.go_on_checking():
            self._find_latest()
            self.app.redraw()

    def _find_latest(self) -> None:
        entry = self.app.saves.latest_unfinished(catalogue.GAMES)
        self._latest = entry and listing(entry, self.app.people)

    def key(self, event: Event) -> None:
        """Escape has nowhere to go back to."""

    def main_button(self) -> Hotspot | None:
        return self.app.controls.hotspots.get("resume")

    def draw(self, canvas: Canvas) -> None:
        top = (canvas.rect.height - 720) / 2
        room = canvas.rect.width - 66 + _GAP
        pages = math.ceil(len(self._infos) / (room // (_NARROWEST + _GAP)))
        each = math.ceil(len(self._infos) / pages)
        shown = self._infos[self._page % pages * each :][:each]
        width = min(_WIDEST, room / each - _GAP)
        canvas.layer("title", lambda: _masthead(canvas, top))
        left = canvas.rect.centerx - ((width + _GAP) * len(shown) - _GAP) / 2
        for index, info in enumerate(shown):
            self._card(
                canvas, info, FRect(left + index * (width + _GAP), top + 188, width, _CARD_HEIGHT)
            )
        if pages > 1:
            more = FRect(canvas.rect.right - 193, top + 130, 160, 44)
            elements.button(canvas, "more", more, "More games", self._turn_page, icon="next")

        buttons = (
            ("players", "Players", "team", 130, lambda: navigation.players(self.app)),
            ("games", "Games", "folder", 122, lambda: navigation.saved_games(self.app)),
            ("controls", "Controls", "gamepad", 136, lambda: navigation.controls(self.app)),
            ("settings", "Settings", "settings", 136, lambda: navigation.settings(self.app)),
            ("quit", "Quit", "quit", 98, self.app.quit),
        )
        plaque = _PLAQUE_WIDTH + 16 if self._latest else 0
        left = canvas.rect.centerx - (plaque + sum(button[3] + 12 for button in buttons) - 12) / 2
        if self._latest:
            self._draw_continue(canvas, FRect(left, top + 603, _PLAQUE_WIDTH, 74), self._latest)
        left += plaque
        for spot_id, label, icon, width, action in buttons:
            rect = FRect(left, top + 616, width, 48)
            elements.button(canvas, spot_id, rect, label, action, icon=icon, size=19)
            left += width + 12
        credit = "An unofficial edition. The art and the components are our own.  ·  Credits"
        x, y = canvas.rect.centerx - 158, top + 699
        for spot_id, words, mark, at, align, go in (
            ("packs", "Your own components", "box", x - 6, "right", navigation.packs),
            ("about", credit, None, x + 6, "left", navigation.about),
        ):
            look = theme.NOTE.rimmed(theme.HALO, 1.5) if canvas.hovered(spot_id) else theme.NOTE
            note = elements.note(canvas, words, (at, y), cast(Align, align), mark, look)
            canvas.offer(Hotspot(spot_id, note, functools.partial(go, self.app)))

    def _turn_page(self) -> None:
        self._page += 1

    def _draw_continue(self, canvas: Canvas, rect: FRect, game: Listing) -> None:
        canvas.panel(rect, theme.PLAQUE)
        button = FRect(rect.right - 150, rect.top + 12, 136, 48)
        resume = functools.partial(navigation.saved_game, self.app, game.entry.path)
        canvas.offer(Hotspot("continue", rect, resume, idle=True))
        elements.button(canvas, "resume", button, "Resume", resume, theme.MAIN, "play", 19)
        right = button.left - 26
        for seat in reversed(game.seats):
            elements.emblem(canvas, seat.colour, (right, rect.centery - 2), 30)
            right -= 31 if len(game.seats) < 4 else 17
        left, heading = rect.left + 22, theme.HEADING.sized(21).inked(theme.CREAM)
        canvas.text(f"Continue: {game.title}", (left, rect.top + 25), heading, room=right - left)
        under = theme.LABEL.inked(theme.MUTED)
        canvas.text(game.standing, (left, rect.top + 50), under, room=right - left)

    def _card(self, canvas: Canvas, info: GameInfo, rect: FRect) -> None:
        play = functools.partial(navigation.setup, self.app, info.name)
        learn = functools.partial(navigation.lessons, self.app, info.name)
        ids = [f"{part}:{info.name}" for part in ("card", "play", "learn", "puzzles", "position")]
        canvas.offer(Hotspot(ids[0], rect.move_to(height=rect.height - 104), play))
        hovered = any(map(canvas.hovered, ids))
        rect = rect.move(0, -8 * canvas.motion.ease(ids[0], float(hovered)))
        canvas.panel(rect, _CARD.rimmed(theme.HALO, 3.5) if hovered else _CARD)
        width = rect.width - 16
        cover = canvas.art.get(
            ("cover", info.name), lambda: _cover(canvas, info, width), anywhere=True
        )
        canvas.blit(cover, (rect.centerx, rect.top + 8 + _COVER_HEIGHT / 2))

        _draw_difficulty(canvas, info, rect.left + 16, rect.top + 30)
        first_stop = self._is_new and info is min(self._infos, key=lambda one: one.difficulty)
        if first_stop:
            at, style = (rect.centerx, rect.top + _COVER_HEIGHT - 16), theme.HEADING.sized(17)
            note = elements.note(
                canvas, "New here? Start with this one", at, look=_POINTER, style=style
            )
            canvas.offer(Hotspot("first-start", note, learn, idle=True))

        x, y = rect.centerx, rect.top + _COVER_HEIGHT + 32
        canvas.text(info.title, (x, y), theme.TITLE, "centre")
        canvas.text(info.tagline, (x, y + 29), theme.BODY.inked(theme.SOFT_INK), "centre", width)
        fewest, most = info.players[0], info.players[-1]
        players = f"{fewest}–{most} players" if fewest < most else count(most, "player")
        facts = theme.STRONG.sized(14)
        elements.captioned(canvas, players, (x - 52, y + 55), facts, "who", 130)
        elements.captioned(canvas, f"{info.minutes} min", (x + 62, y + 55), facts, "clock", 100)
        canvas.text(
            f"Designed by {info.designer}", (x, y + 78), theme.LABEL.sized(13), "centre", width
        )

        row = FRect(rect.left + 15, rect.bottom - 101, rect.width - 30, 46)
        first = FRect(row.topleft, (row.width * 0.56, row.height))
        second = FRect(first.right + 9, row.top, row.width - first.width - 9, row.height)
        elements.button(canvas, ids[1], first, "Play", play, theme.MAIN, "play", 19)
        elements.button(canvas, ids[2], second, "Learn", learn, icon="rules")
        first, second = (FRect(one.left, row.bottom + 7, one.width, 34) for one in (first, second))
        label, icon = ("Set up a position", "puzzle") if first.width > 130 else ("Set up", None)
        edit = functools.partial(navigation.position, self.app, info.name)
        elements.button(canvas, ids[4], first, label, edit, size=15)
        puzzles = functools.partial(navigation.puzzles, self.app, info.name)
        elements.button(canvas, ids[3], second, "Puzzles", puzzles, icon=icon, size=15)


def _draw_difficulty(canvas: Canvas, info: GameInfo, left: float, y: float) -> None:
    words, style = _DIFFICULTIES[info.difficulty - 1], theme.STRONG.sized(13).inked(theme.CREAM)
    pill = FRect(left, y - 13, canvas.width_of(words, style) + 66, 26)
    canvas.panel(pill, theme.NOTE)
    for level in range(len(_DIFFICULTIES)):
        paint = svg.fill(theme.HONEY) if level < info.difficulty else svg.stroke(theme.MUTED, 1)
        canvas.shape(svg.hexagon(6.5, paint), (left + 16 + 13.5 * level, y), (16, 16))
    canvas.text(words, (left + 55, y), style)


def _masthead(canvas: Canvas, top: float) -> None:
    scenery.meadow(canvas)
    x = canvas.rect.centerx
    canvas.sprite("title/trail.svg", (x - 330, top + 128), 140)
    canvas.sprite("title/ribbon.svg", (x, top + 143), 380)
    canvas.sprite("title/logo.png", (x, top + 73), 560)
    canvas.keep_clear.append(FRect(x - 280, top + 20, 560, 140))
    canvas.sprite("title/mascot.svg", (x + 346, top + 82), 158)
    motto = theme.HEADING.inked(theme.CREAM)
    games = spelt(len(catalogue.GAMES)).capitalize()
    canvas.text(f"{games} board games, one busy hive", (x, top + 139), motto, "centre")


def _cover(canvas: Canvas, info: GameInfo, width: float) -> Surface:
    picture = pygame.image.load(folders.SPRITES / info.name / "cover.jpg")
    picture = art.covering(picture, (canvas.pixels(width), canvas.pixels(_COVER_HEIGHT)))
    hem = _COVER_HEIGHT - 13
    outline = (
        f"M0 13Q0 0 13 0H{width - 13}Q{width} 0 {width} 13V{hem}Q{width / 2} {hem + 26} 0 {hem}Z"
    )
    return art.clipped(picture, svg.path(outline, svg.fill("#FFFFFF")), canvas.scale)
