"""A match's history as turns, holding nothing that the screen may not show."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from hivegames.core.match import Match, Step
from hivegames.session.base import Session
from hivegames.session.log.teller import AnyTeller, Facts, Slot
from hivegames.session.log.turn import Deed, Good, Turn, Weight
from hivegames.session.prompts import Prompt
from hivegames.storage.saves.record import HandOver
from hivegames.storage.settings import HUMAN, TEAM

_TO_PERSON = "A person plays {whose} seat from here."
_TO_BOT = "The {level} bot plays {whose} seat from here."

TellerKind = Callable[[Facts[Any]], AnyTeller]


class Log:
    """It tells only the moves that are new to it, and starts again after Undo."""

    def __init__(self, session: Session, teller: TellerKind, match: Match | None = None) -> None:
        """It follows the table, unless it is given a `match`."""
        self._session, self._kind, self._match = session, teller, match
        self._teller: AnyTeller | None = None
        self._turns: list[Turn] = []
        self._by_slot: dict[Slot, Turn] = {}
        self._told: list[Step] = []
        self._untold: list[HandOver] = []
        self._handed: dict[Turn, list[Deed]] = {}
        self._company: object = None

    @property
    def turns(self) -> Sequence[Turn]:
        """A turn is the same object for as long as its moves stand. The last may yet grow."""
        session, told = self._session, self._told
        steps = self._followed.steps
        known = session.secrets.told_seats(len(session.seats))
        company = ([*session.seats], known, session.hand_overs)
        stands = len(told) <= len(steps) and (not told or told[-1] is steps[len(told) - 1])
        if company != self._company or not stands:
            self._company, self._teller = company, None
            self._turns, self._by_slot, self._told = [], {}, []
            self._untold, self._handed = list(session.hand_overs), {}
        if len(self._told) < len(steps):
            self._teller = self._teller or self._kind(self._facts(known))
            self._tell(self._teller, steps[len(self._told) :])
        return self._turns

    @property
    def goods(self) -> dict[str, Good]:
        return self._teller.goods if self._teller else {}

    def in_words(self, turn: Turn, most: float = math.inf) -> Prompt:
        """What its own seat did and gained. It says less, to keep within `most` letters."""
        if turn.seat is None:
            return Prompt(None, "", turn.did(None))
        net = turn.net(turn.seat)
        gains = ", ".join(good.counted(net[key]) for key, good in self.goods.items() if key in net)
        name, gained = self._session.seats[turn.seat].name, f": {gains}" * bool(gains)
        gist = turn.did(turn.seat, True)
        first = next((deed.words for deed in turn.summary if deed.seat == turn.seat), "")
        tellings = [
            f"{turn.did(turn.seat)}{gained}. {turn.did(None)}",
            f"{gist}{gained}. {turn.did(None, True)}",
            f"{gist}{gained}.",
            f"{gist}.",
            f"{first}, and more.",
        ]
        words = next((one for one in tellings if len(name + one) <= most), tellings[-1])
        return Prompt(turn.seat, name, words.strip())

    @property
    def _followed(self) -> Match:
        return self._match or self._session.shown

    def _facts(self, known: Sequence[int]) -> Facts[Any]:
        game, start = self._followed.game, self._followed.steps[0].before

        def view(seat: int) -> Any:
            seen = game.view(self._followed.state, seat)
            return seen if seat in known else game.masked(seen)

        opening = None if start is None else game.masked(game.view(start, 0))
        first_round = 1 if start is None else game.round(start)
        pack = self._session.pack
        seats = self._session.seats
        variant = self._session.choices.variant
        return Facts(pack, seats, known, view, opening, first_round, variant)

    def _tell(self, teller: AnyTeller, steps: Sequence[Step]) -> None:
        grown: set[Turn] = set()
        for step in steps:
            events = self._session.tellable([step])
            slot = teller.slot_of(step.seat, events)
            if slot not in self._by_slot:
                self._by_slot[slot] = Turn(slot.round, slot.seat)
                self._turns.append(self._by_slot[slot])
            grown.add(turn := self._by_slot[slot])
            teller.turn = turn
            self._tell_hand_over(turn, step.seat)
            turn.steps.append(len(self._told))
            self._told.append(step)
            teller.hear_move(step.seat, str(step.move), events)
            for event in events:
                turn.events.append(event)
                teller.tell(event)
        for turn in grown:
            handed = self._handed.get(turn, [])
            turn.summary = [deed for deed in teller.sum_up(turn) if deed not in handed] + handed

    def _tell_hand_over(self, turn: Turn, seat: int) -> None:
        """In the first turn that the seat plays after it."""
        due = [h for h in self._untold if h.seat == seat and h.after_moves <= len(self._told)]
        if not due:
            return
        self._untold = [one for one in self._untold if one not in due]
        whose, kind = self._session.seats[seat].whose, due[-1].kind
        words = _TO_PERSON if kind in (HUMAN, TEAM) else _TO_BOT
        turn.lines.append(deed := Deed(None, words.format(whose=whose, level=kind), Weight.GIST))
        self._handed.setdefault(turn, []).append(deed)
