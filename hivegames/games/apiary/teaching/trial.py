"""A move tried out on a made-up position, and followed only as far as a secret."""

import itertools
import random
from collections import Counter

from hivegames.core.side import AnySide
from hivegames.games.apiary import effects, events, goods, scoring
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.work import Work


class Trial:
    def __init__(self, side: AnySide, move: Move) -> None:
        self.box, self.seat = side.game.components, side.seat
        state = side.game.sample(side.view, random.Random(0))
        self.before, self._after = Work(self.box, state), Work.on_copy(self.box, state)
        self.board, self.me = state.board, state.board.players[side.seat]
        self.task = self.board.agenda[0]
        effects.make(self._after, move)
        self.events = list(itertools.takewhile(lambda e: not e.reveals, self._after.told))

    @property
    def after(self) -> Work | None:
        """None if it rests on something hidden."""
        return self._after if len(self.events) == len(self._after.told) else None

    @property
    def gained(self) -> str:
        """In words, or blank."""
        totals = Counter[goods.Kinds]()
        for event in self.events:
            if isinstance(event, events.Gained) and event.seat == self.seat:
                totals.update({lot.kinds: lot.number for lot in goods.lots(event.goods)})
        return goods.in_words([goods.Lot(n, kinds) for kinds, n in totals.items()]) * bool(totals)

    def scores(self, **changes: object) -> int:
        """What these changes to the seat's own things would add to its final score."""
        changed = Work.on_copy(self.box, self.before.state)
        for field, value in changes.items():
            setattr(changed.players[self.seat], field, value)
        then, now = (scoring.total(self.box, b, self.seat) for b in (changed.board, self.board))
        return then - now
