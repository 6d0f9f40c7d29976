"""What the coach says of any one turn, to the seat whose review it is."""

from collections.abc import Sequence
from typing import NamedTuple

from hivegames.core.text.words import count, listed
from hivegames.session.seats import Seat
from hivegames.teaching.review.commentary import Comparison
from hivegames.teaching.review.review import OVER, Moment, Review
from hivegames.teaching.review.verdicts import SLIP

_SOME_CHANCE = 0.06  # Of winning. Losing it is as large a slip as losing a game's `slack`.
_NONE_BETTER = "Even so, no other turn was clearly better."
_UNSURE = "Another turn may have been better, but the coach is not sure."
_AS_GOOD = "Yours may be as good in the long run, so it is no mistake."
_TOO_SMALL = "That is too small a difference to call a mistake."
_A_LITTLE_MORE = "Another turn could have scored a little more."
_TOO_LATE = "By then the game was as good as lost."
_MUCH_CHANCE = "Your turn cost much of your chance of winning."
_SETTLED = "Then the game ended, and the real result took the place of a guess."
_HABIT = 2  # Other turns.
_SIZES = ((4, "A very costly turn"), (2, "A costly turn"), (0, "A slip"))  # In slacks.


class Comment(NamedTuple):
    heading: str
    words: str


def in_full(why: Comparison, after: str = "") -> str:
    """`after` is what came of it."""
    return " ".join(filter(None, (why.played, why.words, after, why.lesson)))


def on_moment(review: Review, moment: Moment) -> Comment:
    verdict = moment.verdict
    if not verdict.better and moment != review.best_turn(moment.run.seat):
        return _on_sound_turn(review, [moment], 0)
    if not verdict.better:
        return Comment("Best turn", f"{praise(review, moment)} {verdict.why.lesson}".strip())
    # In words, since a figure for the whole game would clash with those of the sentence.
    by_points, by_chance = verdict.loss / review.forecaster.slack, verdict.chance / _SOME_CHANCE
    size, after = max(by_points, by_chance), what_followed(review, moment)
    if not OVER < verdict.prospect < 1 - OVER and verdict.chance < _SOME_CHANCE:
        size = min(size, 2)  # It can have made little difference to who won.
    heading = next(words for least, words in _SIZES if size >= least)
    if by_points < 2 <= by_chance and not after:
        after = _MUCH_CHANCE
    words = in_full(verdict.why, after)
    if more := verdict.passed_up:
        words += f" A third way, “{more.name}”, scores most now, but the coach plays for later."
    return Comment(heading, words)


def habit(review: Review, moment: Moment) -> str:
    """A sentence, if its lesson is that of several more mistakes."""
    lesson, mistakes = moment.verdict.why.lesson, sorted(review.mistakes(moment.run.seat))
    alike = (one.run for one in mistakes if lesson and one.verdict.why.lesson == lesson)
    rounds = [str(review.round_of(run.turn)) for run in alike if run != moment.run]
    return f"The same slip came in rounds {listed(rounds)}." * (len(rounds) >= _HABIT)


def what_followed(review: Review, moment: Moment) -> str:
    """A sentence, if the turn took a risk and was punished for it, where the coach has marked."""
    why = moment.verdict.why
    if not why.invited:
        return ""
    places = review.places_of_setbacks_after(moment.run)
    if places and places.isdisjoint(why.of_played):
        return ""
    return review.setback_after(moment.run) or ""


def on_turn(
    review: Review, seats: Sequence[Seat], seat: int, number: int, line: Sequence[float]
) -> Comment:
    """`line` is that seat's on the graph."""
    turn, (before, after) = review.turns[number], line[number : number + 2]
    if not review.round_of(turn.start):
        dealt = f"The deal and the order of play gave you a chance of about {after:.0%}."
        return Comment("Setting up", f"The coach does not judge the choices before play. {dealt}")
    change, mover = after - before, review.mover_of(number)
    moved = f"Your chance went from {before:.0%} to {after:.0%}."
    if round(100 * before) == round(100 * after):
        moved = f"Your chance stayed at {after:.0%}."
    is_last = _is_last(review, turn.start)
    if mover == seat:
        heading, words = _on_own_turn(review, seat, number)
        if is_last and abs(change) >= _SOME_CHANCE and not review.mistake_in(number):
            return Comment("The last turn", f"{words} {_SETTLED} {moved}")
        return Comment(heading, words)
    who = seats[mover]
    heading, words = f"{who.possessive} turn", f"{who.name} {review.deed_in(number)}."
    if is_last:
        heading, words = "The last turn", f"{words} That ended the game."
    elif change <= -_SOME_CHANCE and review.gained_in(number):
        heading = f"{who.possessive} good turn"
    elif change <= -_SOME_CHANCE:
        heading, words = (
            "Your chance fell",
            f"{words} That looks quiet, but left you worse placed than the coach had expected.",
        )
    elif change >= _SOME_CHANCE:
        heading, words = "Your chance rose", f"{words} The coach had feared worse for you."
    own = next((n for n in reversed(range(number)) if review.mover_of(n) == seat), None)
    sound = [] if own is None or review.mistake_in(own) else review.moments_in(own)
    if sound and change <= -_SOME_CHANCE:
        odds = review.setback_after(sound[-1].run) and sound[-1].verdict.odds
        moved += f" {odds or 'The coach found no clear mistake in your turn before it.'}"
    elif own is not None and review.mistake_in(own) and change <= -_SOME_CHANCE and not is_last:
        moved += " Your own turn before it may be part of the cause."
    return Comment(heading, f"{words} {moved}")


def on_luck(review: Review, number: int) -> str:
    """A sentence to add, if there was any in that turn."""
    points = round(review.luck_in(number).margin)
    return f" Your {review.commentary.luck} in this turn was {luck(points)}." * bool(points)


def luck(points: int) -> str:
    how, way = ("unlucky", "less") if points < 0 else ("lucky", "more")
    return f"{how}: worth about {count(abs(points), 'point')} {way} than usual"


def _on_own_turn(review: Review, seat: int, number: int) -> Comment:
    moments, points = review.moments_in(number), round(review.luck_in(number).margin)
    if mistake := review.mistake_in(number):
        heading, words = on_moment(review, mistake)
    elif moments:
        heading, words = _on_sound_turn(review, moments, points)
    elif any(run.turn == review.turns[number].start for run in review.runs):
        heading, words = "Let me see", "The coach has not come to this turn yet."
    elif review.turns[number].start in review.left_out:
        heading, words = "A bot’s turn", "A bot played this turn for you."
    else:
        heading, words = "Nothing to judge", "There was no choice of yours in this turn."
    return Comment(heading, words + on_luck(review, number))


def _on_sound_turn(review: Review, moments: Sequence[Moment], fortune: int) -> Comment:
    best = max(moments, key=lambda one: one.verdict.gain)
    words, blow = praise(review, best), review.setback_after(best.run)
    heading = "A fine turn" if best.verdict.gain > 0 and not blow else "No clear mistake"
    if more := best.verdict.passed_up:
        heading = "A fair turn"
    elif max(one.verdict.loss for one in moments) > SLIP * review.forecaster.slack:
        heading = "A fair turn"
        doubt = _A_LITTLE_MORE if _is_last(review, best.run.turn) else _UNSURE
        words = " ".join(filter(None, (review.praise_for(best), doubt, blow)))
    if blow and best.verdict.prospect < OVER and not more:
        return Comment("Little to be done", f"{words} {_TOO_LATE}")
    if not more and (fortune < 0 or (fortune and not blow)):
        heading = "Bad luck" if fortune < 0 else "Good luck"
    return Comment(heading, words)


def praise(review: Review, moment: Moment) -> str:
    words, blow = review.praise_for(moment), review.setback_after(moment.run)
    if more := moment.verdict.passed_up:
        excuse = _TOO_SMALL if _is_last(review, moment.run.turn) else _AS_GOOD
        return " ".join(filter(None, (words, f"{more}.", excuse, blow)))
    excuse = moment.verdict.odds or _NONE_BETTER
    return f"{words} {blow} {excuse}" if blow else words


def _is_last(review: Review, start: int) -> bool:
    """Whether the turn that begins at this place in the history ended the game."""
    return start == review.turns[-1].start and not review.match.stopped
