"""The review of a race: where a racer's time went, and their comb beside the best one."""

from pygame import FRect

from hivegames import catalogue
from hivegames.core.text.words import clock, count
from hivegames.scenes.app import App
from hivegames.scenes.review.base import ReviewSheet
from hivegames.storage.saves.record import Record, shared_with_a_bot
from hivegames.teaching.review.race import Lap, LapsJob, Use
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, info_panel, marks

_LOOKS = {
    Use.BUILDING: ("#3FA968", "tick"),
    Use.SEARCHING: ("#E09A12", "eye"),
    Use.REDOING: ("#D2513F", "undo"),
    Use.WAITING: ("#8C7B62", "clock"),
}
_TIME, _WORDS, _GAP = 84, 270, 12


class RaceReviewScene(ReviewSheet):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app, record)
        name = record.pack.spec.name
        review_race, self._table = catalogue.teacher(name).review_race, catalogue.table(name)
        assert review_race is not None
        jobs = {seat: LapsJob(review_race, record.match, seat) for seat in self.reviewed}
        self._pending = {seat: app.worker.ask(job) for seat, job in jobs.items()}
        self._round = self._ready = 0

    def update(self, elapsed: float) -> None:
        if self._ready != (ready := sum(bool(one.answer) for one in self._pending.values())):
            self._ready = ready
            self.app.redraw()

    def left(self) -> None:
        super().left()
        for pending in self._pending.values():
            self.app.worker.cancel(pending)

    def draw(self, canvas: Canvas) -> None:
        room, foot = self.sheet(canvas)
        laps: list[Lap] | None = self._pending[self.seat].answer
        if not laps:
            canvas.text("The coach is looking through the race.", room.center, theme.BODY, "centre")
            return
        if laps[1:]:
            rounds = [(number, f"Round {number + 1}", "") for number in range(len(laps))]
            rect = FRect(foot.right - 130 * len(laps), foot.top + 4, 130 * len(laps), 44)
            elements.segments(canvas, "round", rect, rounds, self._round, self._choose_round)
        canvas.text(self._footnote(), foot.midleft, theme.BODY, room=foot.width - 130 * len(laps))
        lap = laps[self._round]
        _draw_time(canvas, FRect(room.topleft, (room.width, _TIME)), lap)
        top = room.top + _TIME + _GAP
        words = FRect(room.right - _WORDS, top, _WORDS, room.bottom - top)
        width = (words.left - room.left) / len(lap.exhibits)
        for number, (title, picture) in enumerate(lap.exhibits):
            rect = FRect(room.left + number * width, top, width - _GAP, words.height)
            self.art.panel(canvas, rect, theme.FELT_WELL)
            style = theme.HEADING.inked(theme.CREAM)
            canvas.text(title, (rect.centerx, rect.top + 22), style, "centre", rect.width - 20)
            assert self._table.draw_exhibit is not None
            inside = FRect(rect.left, rect.top + 38, rect.width, rect.height - 42)
            self._table.draw_exhibit(canvas, inside, self.record.pack, picture)
        _draw_remarks(canvas, words, lap)

    def _footnote(self) -> str:
        """A save does not say when hints were taken."""
        metadata, racing = self.record.metadata, self.record.pack.spec.racing
        if self.seat in shared_with_a_bot(metadata.hand_overs):
            return "A bot had this seat for a time, and its moves are counted here too."
        hints = sum(metadata.hints[self.seat : self.seat + 1])
        if not (hints and racing and self.seats[1:]) or metadata.coached:
            return ""
        added = clock(1000 * hints * racing.hint_cost)
        return f"These times include {added} that {count(hints, 'hint')} added to the clock."

    def _choose_round(self, number: int) -> None:
        self._round = number


def _draw_time(canvas: Canvas, rect: FRect, lap: Lap) -> None:
    whole = sum(spell.milliseconds for spell in lap.spells)
    left = canvas.text(
        f"Where {clock(whole)} went", (rect.left, rect.top + 20), theme.HEADING
    ).right
    track = FRect(left + 16, rect.top + 4, rect.right - left - 16, 32)
    canvas.panel(track, theme.PAPER_WELL)
    x = track.left
    for use, milliseconds in (spell for spell in lap.spells if spell.milliseconds):
        width = track.width * milliseconds / whole
        canvas.bar(FRect(x, track.top, max(1, width - 1.5), track.height), _LOOKS[use][0])
        if width > 24:
            canvas.icon(_LOOKS[use][1], (x + width / 2, track.centery), 16, "#FFFFFF")
        x += width
    x, y = track.left, rect.top + 60
    for use, seconds in (part for part in lap.seconds().items() if part[1]):
        marks.badge(canvas, _LOOKS[use][1], (x + 12, y), 24, _LOOKS[use][0])
        words = f"{use.value} {clock(1000 * seconds)}"
        x = canvas.text(words, (x + 28, y), theme.LABEL.inked(theme.INK)).right + 14


def _draw_remarks(canvas: Canvas, rect: FRect, lap: Lap) -> None:
    height = (rect.height + _GAP) / len(lap.remarks)
    for number, remark in enumerate(lap.remarks):
        card = FRect(rect.left, rect.top + number * height, rect.width, height - _GAP)
        canvas.panel(card, theme.PAPER_WELL)
        style = info_panel.fitting(canvas, remark, theme.BODY, card.width - 24, card.height - 20)
        top = card.centery - canvas.height_of(remark, style, card.width - 24) / 2
        canvas.paragraph(remark, (card.left + 12, top), card.width - 24, style)
