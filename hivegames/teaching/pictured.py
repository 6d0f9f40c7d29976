"""A rulebook's figure, set out and put to the rules."""

from dataclasses import dataclass
from typing import Any, Generic

from hivegames.core.game import C, M, S, V
from hivegames.core.match import Match
from hivegames.core.positions import LEARNER
from hivegames.core.refusal import Refusal
from hivegames.core.seat_view import SeatView
from hivegames.storage.packs.pack import Pack, load_pack
from hivegames.storage.problem import FileProblem
from hivegames.teaching.positions import read_move
from hivegames.teaching.rulebook import Figure
from hivegames.teaching.sentences import Filler
from hivegames.teaching.teacher import AnyTeacher


@dataclass(frozen=True)
class Pictured(Generic[C, S, M, V]):
    pack: Pack
    figure: Figure
    match: Match  # Before the move that is being tried.
    move: M | None
    refusal: Refusal | None
    caption: str  # Its measures are of the position before the move.

    @property
    def seat_view(self) -> SeatView[C, S, M, V]:
        return self.match.seat_view(LEARNER)


AnyPictured = Pictured[Any, Any, Any, Any]


def picture(figure: Figure, pack: Pack, teacher: AnyTeacher) -> AnyPictured:
    """Raises ValueError or FileProblem unless these components bear the figure out."""
    match = figure.table.match(pack, teacher)
    move = read_move(match, figure.move) if figure.move else None
    refusal = match.refusal(LEARNER, move) if figure.move else None
    if (refusal and refusal.rule) != figure.refused:
        said = f"refuse it by {refusal.rule!r}" if refusal else "allow it"
        raise ValueError(f"{figure.move!r} is not as pictured: the rules {said}")
    caption = Filler(pack.components, teacher)(
        figure.caption, teacher.measure(match.seat_view(LEARNER))
    )
    return Pictured(pack, figure, match, move, refusal, caption)


def picture_somehow(figure: Figure, pack: Pack, teacher: AnyTeacher) -> AnyPictured:
    """With the components in play if they bear it out, and otherwise with the built-in ones."""
    try:
        return picture(figure, pack, teacher)
    except (ValueError, LookupError, FileProblem):
        return picture(figure, load_pack(pack.spec), teacher)
