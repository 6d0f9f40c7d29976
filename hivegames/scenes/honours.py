"""What makes a win feel like one: the winners' dance, flying honey, awards and tonight's tally."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from hivegames.core.chance import stream
from hivegames.core.text.words import abridged, count
from hivegames.session.seats import Seat
from hivegames.storage.players.records import GameKind
from hivegames.teaching.feats import Badge, Given
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme
from hivegames.ui.render.motion import Cue
from hivegames.ui.widgets import elements, marks

AWARD_HEIGHT, _MOST_BADGES = 42, 3
_DANCE, _LOOPS, _DROPS = 4800, 4, 36  # Milliseconds, figures of eight, and drops from each bee.
_IN_THE_AIR = 0.3  # A drop's flight, as a share of the dance.
_DROP = (
    svg.fade("honey", "#FFE27A", "#F09A10")
    + svg.path("M0-11C9 1 8 9 0 9C-8 9-9 1 0-11Z", svg.fill("url(#honey)"))
    + svg.path("M-3 1Q-4 4-1 6", svg.stroke("#FFFFFF", 1.6))
)
_KEPT_AS: dict[GameKind, str] = {
    "handicap": "It is recorded as a game with help, slow bots or a head start.",
    "known deal": "A known deal earns no badge, and is not in the tally.",
    "ended early": "An unfinished game is not in the records.",
}
_WORDS = theme.BODY.sized(15).inked(theme.CREAM)
_RIBBON = theme.Look("#FFF0BE", "#FFE291", 10, border="#E0B04A")


class Honours(NamedTuple):
    awards: Sequence[Given]  # By seat.
    badges: Mapping[int, Sequence[Badge]]  # Those that are new.
    wins: Sequence[int]  # Tonight's, by seat.
    games: int
    kind: GameKind

    @property
    def note(self) -> str:
        """How the records keep this game, unless the results say that already."""
        return _KEPT_AS.get(self.kind, "")

    def draw_award(self, canvas: Canvas, rect: FRect, seat: int) -> None:
        canvas.panel(rect, _RIBBON)
        roomy, award = rect.width > 230, self.awards[seat]
        left = rect.left + (42 if roomy else 7)
        room = rect.right - left - 5
        if roomy:
            marks.badge(canvas, "star", (rect.left + 21, rect.top + 21), 26, theme.WARNING)
        canvas.text(award.title, (left, rect.top + 13), theme.HEADING.sized(16), room=room)
        canvas.text(award.words, (left, rect.top + 30), theme.LABEL.inked(theme.INK), room=room)

    def draw_badges(self, canvas: Canvas, rect: FRect, seats: Sequence[Seat]) -> None:
        new = [(seats[seat], badge) for seat, badges in self.badges.items() for badge in badges]
        if not new:
            return
        heading = f"{count(len(new), 'new badge')}{': see Players' * bool(new[1:])}"
        _draw_corner(canvas, rect, heading)
        if not new[1:]:
            style, room = theme.LABEL.sized(13).inked(theme.MUTED), rect.width - 20
            lines = canvas.wrap(new[0][1].about, style, room, most=2)
            canvas.block(lines, (rect.left + 12, rect.top + 66), style, 15, room=room)
        for row, (seat, badge) in enumerate(new[:_MOST_BADGES]):
            y = rect.top + 36 + row * 20
            canvas.sprite(badge.sprite, (rect.left + 22, y), 20)
            words = f"{abridged(seat.name, 12)}: {badge.title}"
            canvas.text(words, (rect.left + 38, y), _WORDS, room=rect.width - 44)

    def draw_tally(self, canvas: Canvas, rect: FRect, seats: Sequence[Seat]) -> None:
        if not self.games:
            return
        _draw_corner(canvas, rect, "Wins tonight, in any game")
        across = 1 if len(seats) <= 3 else 2
        width, down = (rect.width - 16) / across, math.ceil(len(seats) / across)
        pitch = (rect.height - 30) / down
        ranked = sorted(zip(self.wins, seats, strict=True), key=lambda one: -one[0])
        for place, (wins, seat) in enumerate(ranked):
            column, row = divmod(place, down)
            left, y = rect.left + 12 + column * width, rect.top + 26 + (row + 0.5) * pitch
            elements.emblem(canvas, seat.colour, (left + 8, y), 16)
            figure = canvas.text(
                str(wins), (left + width - 10, y), theme.STRONG.inked(theme.CREAM), "right"
            )
            canvas.text(seat.name, (left + 21, y), _WORDS, room=figure.left - left - 25)


def _draw_corner(canvas: Canvas, rect: FRect, heading: str) -> None:
    canvas.panel(rect, theme.NOTE.rounded(14))
    canvas.text(heading, (rect.left + 12, rect.top + 15), theme.STRONG.sized(14).inked(theme.GOLD))


class Dance:
    """It ends by itself, and with reduced motion it never begins."""

    def __init__(self) -> None:
        self._cue = Cue(_DANCE)

    def draw(self, canvas: Canvas, dancers: Sequence[tuple[Seat, Vector2]], size: float) -> None:
        done = self._cue.progress(canvas.motion)
        angle, swing = 2 * math.pi * _LOOPS * done, min(1, 8 * done, 8 * (1 - done))
        for number, (seat, home) in enumerate(dancers):
            if done < 1:
                _draw_honey(canvas, home, done, number)
            at = home + swing * Vector2(20 * math.sin(angle), -9 * math.sin(2 * angle))
            elements.portrait(canvas, seat.portrait, at, size)
            canvas.landmark(f"dancer:{number}", FRect(at, (1, 1)))


def _draw_honey(canvas: Canvas, source: Vector2, done: float, number: int) -> None:
    rng = stream("honey", number)
    for drop in range(_DROPS):
        across, up = rng.uniform(-330, 330), rng.uniform(40, 260)
        age = (done - drop / _DROPS * (1 - _IN_THE_AIR)) / _IN_THE_AIR
        if 0 < age < 1:
            at = source + (across * age, 520 * age * age - up * age)
            canvas.shape(_DROP, at, (22, 26), alpha=min(1, 4 * (1 - age)))
            canvas.landmark(f"honey:{number}:{drop}", FRect(at, (1, 1)))
