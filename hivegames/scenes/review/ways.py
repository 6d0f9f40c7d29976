"""One way to play a turn, with its marks and its words: as a whole, and step by step."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from hivegames import catalogue
from hivegames.core.text.words import capital, listed
from hivegames.scenes.review.marking import Marks
from hivegames.session.log.log import Log
from hivegames.session.log.turn import Deed, Gain, Good, Route, added_up
from hivegames.session.tries import LookingBack
from hivegames.teaching.review.commentary import AnyCommentary, Labels

_CAPTION = 90  # Letters.


class Step(NamedTuple):
    made: int  # So many of its way's moves have been made by its end.
    marks: Marks
    words: str


class _Move(NamedTuple):
    labels: Labels
    routes: Sequence[Route]
    lines: Sequence[Deed | Gain]


class Way:
    def __init__(
        self,
        session: LookingBack,
        commentary: AnyCommentary,
        moves: Sequence[Any],
        judged: int,
        blank: Marks,
        who: str,
    ) -> None:
        """Its moves go to the turn's end, but as a whole only those `judged` are marked."""
        self.moves, self._session, self._commentary = moves, session, commentary
        self._match, self._who = session.start.copy(), who
        self._log = log = Log(session, catalogue.spec(session.pack.spec.name).teller, self._match)
        made = [*map(self._make, moves)]
        self.marks = _marks(blank, made[:judged])
        self.caption = log.in_words(log.turns[-1], _CAPTION).text
        self.steps = [*self._in_steps(made, blank._replace(name="", mentions={}))]

    def _make(self, move: Any) -> _Move:
        commentary, seat = self._commentary, self._session.viewer
        had = {turn: (len(turn.routes), len(turn.lines)) for turn in self._log.turns[-1:]}
        step = self._match.play(self._match.to_move[0], move)
        implied = commentary.implied(step.events, seat) if commentary.implied else ()
        own = (*[move] * (step.seat == seat), *implied)
        labels = {place: words for one in own for place, words in commentary.labels(one).items()}
        routes, lines = had.get(turn := self._log.turns[-1], (0, 0))
        return _Move(labels, turn.routes[routes:], turn.lines[lines:])

    def _in_steps(self, made: Sequence[_Move], blank: Marks) -> Iterator[Step]:
        """A move with nothing of its own to show, such as a payment, belongs to the step before."""
        start = 0
        for end in range(1, len(made) + 1):
            words, later = self._in_words(part := made[start:end]), made[end:]
            shows = later and (later[0].labels or any(self._own_deeds(later[0].lines)))
            if not later or (words and shows and self._in_words(later)):
                yield Step(end, _marks(blank, part), words)
                start = end

    def _own_deeds(self, lines: Iterable[Deed | Gain]) -> Iterator[str]:
        seat = self._session.viewer
        return (line.words for line in lines if isinstance(line, Deed) and line.seat == seat)

    def _in_words(self, part: Sequence[_Move]) -> str:
        lines, seat = [line for move in part for line in move.lines], self._session.viewer
        gains = [line for line in lines if isinstance(line, Gain) and line.seat == seat]
        deeds = listed(dict.fromkeys(self._own_deeds(lines)))
        sentences = _by_source(gains, self._log.goods)
        return " ".join(filter(None, (deeds and f"{self._who} {deeds}.", *sentences)))


def _marks(blank: Marks, moves: Sequence[_Move]) -> Marks:
    labels = {place: words for move in moves for place, words in move.labels.items()}
    return blank._replace(routes=[route for move in moves for route in move.routes], labels=labels)


def _by_source(gains: Sequence[Gain], goods: Mapping[str, Good]) -> Iterator[str]:
    for source in dict.fromkeys(gain.source for gain in gains):
        if amounts := added_up(gain for gain in gains if gain.source == source):
            counted = (goods[good].counted(amount) for good, amount in amounts.items())
            yield f"{capital(source)}: {', '.join(counted)}."
