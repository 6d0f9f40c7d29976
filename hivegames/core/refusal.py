"""A refusal is data: the rule, a sentence about this very case, and what is at fault."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec import Struct

from hivegames.core.hexes import Cell
from hivegames.core.text.sentence import fill

# The rule ids that every game shares.
NOTATION, TURN, CLOCK, GAME_OVER = "notation", "turn", "clock", "game-over"


class Spot(Struct, frozen=True):
    """A cell, one edge of it, or a named piece."""

    cell: Cell | None = None
    edge: int | None = None
    piece: str | None = None


class Refusal(Struct, frozen=True):
    rule: str
    message: str
    spots: tuple[Spot, ...] = ()
    # Given only if following it would make the move legal.
    remedy: str | None = None

    def plain(self) -> "Refusal":
        """For other programs, which may not know what to do with a `Sentence`."""
        return Refusal(self.rule, str(self.message), self.spots, self.remedy and str(self.remedy))


class Breach(Struct, frozen=True):
    """A refusal as the rules give it. They name its sentences, and a game's `text/` words them."""

    rule: str
    case: str
    spots: tuple[Spot, ...]
    remedy: str | None
    blanks: dict[str, Any]


def refuse(
    rule: str, case: str, spots: Iterable[Spot] = (), remedy: str | None = None, **blanks: object
) -> Breach:
    return Breach(rule, case, tuple(spots), remedy, blanks)


OUT_OF_TURN = refuse(TURN, "out-of-turn")


class Wording:
    """A game's sentences by the names that its rules give them, as templates for `fill`.

    It is pickled with its game for the bots' process, so a format must not be a lambda.
    """

    def __init__(self, sentences: Mapping[str, str], **formats: Callable[[Any], str]) -> None:
        self.sentences = {OUT_OF_TURN.case: "Not yet: it is another player's turn.", **sentences}
        self._formats = formats

    def __call__(self, breach: Breach) -> Refusal:
        def said(case: str) -> str:
            return fill(self.sentences[case], breach.blanks, self._formats)

        remedy = breach.remedy and said(breach.remedy)
        return Refusal(breach.rule, said(breach.case), breach.spots, remedy)


class IllegalMove(ValueError):
    """A move was refused, and nothing changed. `refusal` says why."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal.plain()
        super().__init__(self.refusal)

    def __str__(self) -> str:
        return f"{self.refusal.message} (rule: {self.refusal.rule})"
