"""What a move does in a made-up position, followed only as far as a secret."""

import itertools
from collections import Counter
from collections.abc import Sequence

from hivegames.games.apiary.rules import events, scoring, turns
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.transaction import Transaction
from hivegames.games.apiary.text import components as texts


class Outcome:
    def __init__(self, seat_view: ApiarySeatView, move: Move, later: Sequence[Move]) -> None:
        self.later = later
        self.components, self.seat = seat_view.components, seat_view.seat
        state = seat_view.made_up_state()
        self.before = Transaction(self.components, state)
        self._after = Transaction.on_copy(self.components, state)
        self.board, self.me = state.board, state.board.players[seat_view.seat]
        self.task = self.board.agenda[0]
        turns.make(self._after, move)
        self.events = list(itertools.takewhile(lambda e: not e.reveals, self._after.events))

    @property
    def after(self) -> Transaction | None:
        """None if it rests on something hidden."""
        return self._after if len(self.events) == len(self._after.events) else None

    @property
    def gained(self) -> str:
        """In words, or blank."""
        totals = Counter[goods.Kinds]()
        for event in self.events:
            if isinstance(event, events.Gained) and event.seat == self.seat:
                totals.update({lot.kinds: lot.number for lot in goods.lots(event.goods)})
        return texts.of_goods([goods.Lot(n, kinds) for kinds, n in totals.items()]) * bool(totals)

    def scores(self, **changes: object) -> int:
        """What these changes to the seat's own things would add to its final score."""
        changed = Transaction.on_copy(self.components, self.before.state)
        for field, value in changes.items():
            setattr(changed.players[self.seat], field, value)
        then, now = (
            scoring.total(self.components, b, self.seat) for b in (changed.board, self.board)
        )
        return then - now
