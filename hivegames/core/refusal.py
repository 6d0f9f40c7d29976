"""A refusal is data: the rule, a sentence about this very case, and what is at fault."""

from msgspec import Struct

from hivegames.core.hexes import Cell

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


class IllegalMove(ValueError):
    """A move was refused, and nothing changed. `refusal` says why."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal.plain()
        super().__init__(self.refusal)

    def __str__(self) -> str:
        return f"{self.refusal.message} (rule: {self.refusal.rule})"


def out_of_turn() -> Refusal:
    return Refusal(TURN, "Not yet: it is another player's turn.")


def not_a_move(text: str, advice: str) -> Refusal:
    return Refusal(NOTATION, f"{text[:60]!r} is not a move: {advice}.")
