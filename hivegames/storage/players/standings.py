"""What a person's finished games add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from hivegames.storage.players.records import EARNEST, Finish, FinishedGame, GameKind


@dataclass
class Count:
    played: int = 0
    won: int = 0

    def add(self, won: bool) -> None:
        self.played += 1
        self.won += won


@dataclass
class Best:
    score: int
    took: int | None


@dataclass
class InGame:
    """All but `by_kind` is of counted games alone."""

    by_kind: dict[GameKind, Count] = field(default_factory=dict)
    bests: dict[str, Best] = field(default_factory=dict)  # By way of playing, the latest first.
    beaten: set[str] = field(default_factory=set)  # Bots' levels, in wins with no hint.


@dataclass
class Standings:
    games: dict[str, InGame] = field(default_factory=dict)
    # By rival: the games in which this person won and the rival did not, and the other way round.
    head_to_head: dict[str, tuple[int, int]] = field(default_factory=dict)
    with_handicaps: dict[str, tuple[int, int]] = field(default_factory=dict)  # Likewise.


def standings_of(person: str, games: Iterable[FinishedGame]) -> Standings:
    found = Standings()
    for game in (game for game in games if game.kind != "ended early"):
        own = next(seat for seat in game.seats if seat.person == person)
        kind: GameKind = "practice" if own.stood_in else game.kind
        sums = found.games.setdefault(game.game, InGame())
        sums.by_kind.setdefault(kind, Count()).add(own.won)
        if kind in EARNEST:
            _meet(found.head_to_head if kind == "counted" else found.with_handicaps, game, own)
        if kind != "counted":
            continue
        best = sums.bests.setdefault(game.way, Best(own.score, own.took))
        best.score = max(best.score, own.score)
        best.took = min((took for took in (best.took, own.took) if took is not None), default=None)
        if own.won and not own.hints:
            sums.beaten.update(seat.level for seat in game.seats if seat.level and not seat.won)
    return found


def _meet(met: dict[str, tuple[int, int]], game: FinishedGame, own: Finish) -> None:
    for rival in game.seats:
        if rival is not own and rival.person and not rival.stood_in:
            won, lost = met.get(rival.person, (0, 0))
            met[rival.person] = won + (own.won > rival.won), lost + (own.won < rival.won)


def tally(table: Sequence[Finish], games: Iterable[FinishedGame]) -> tuple[list[int], int]:
    """Each of these seats' wins, and the number of real games that any of their people played."""
    people = {seat.who for seat in table if not seat.level}
    real = [
        game
        for game in games
        if game.kind in EARNEST and game.seats[1:]
        if any(seat.who in people for seat in game.seats)
    ]
    wins = Counter(s.who for game in real for s in game.seats if s.won and not s.stood_in)
    return [wins[seat.who] for seat in table], len(real)
