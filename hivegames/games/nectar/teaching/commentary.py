"""The review's sentences: what a better turn would have done."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from hivegames.core import hexes
from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.core.text.words import count, listed
from hivegames.games.nectar.bots.finishing import finishing_turn
from hivegames.games.nectar.rules import events, flying, threats
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.game import NectarSeatView, layout_of
from hivegames.games.nectar.rules.moves import Chain, Fly, Move, Put
from hivegames.games.nectar.teaching.account import account
from hivegames.teaching.review.commentary import (
    ONLY_BY_TRIAL,
    Commentary,
    Comparison,
    Labels,
    Praise,
)

_BANK = "Only banked nectar is safe. Fly it home, or pass it to a bee that stands at home."
_STING = "Look for a loaded rival before you move. Land on it, and its whole load is yours."
_STING_FAR = "Look for a loaded rival. A boost can carry you to it, even after your step."
_STING_AS_TEAM = "Look for a loaded rival. One bee can pass another the nectar for a boost to it."
_PICK = "Nectar goes to whoever lands first. Take what you can keep from a sting."


class _Played:
    """What a turn does, in points unless it says otherwise."""

    def __init__(self, seat_view: NectarSeatView, plan: Sequence[Move]) -> None:
        game, seat, state = seat_view.game, seat_view.seat, seat_view.made_up_state()
        layout, happened = layout_of(game), list[Event]()
        terrain, self.banking = layout.terrain, list[Move]()
        for move in plan:
            state, news = game.apply(state, seat, move, 0)
            happened += news
            self.banking += [move] * any(isinstance(event, events.Banked) for event in news)
        board, flights = state.board, [e for e in happened if isinstance(e, events.Flew)]
        self.finished = seat in board.finished
        self._layout, self._board, self._seat, self._plan = layout, board, seat, plan
        self._flights = flights
        self.banked = sum(sum(e.tokens) for e in happened if isinstance(e, events.Banked))
        self.stolen = sum(sum(e.victim.load) for e in happened if isinstance(e, events.Stung))
        self.victims = [e.victim.cell for e in happened if isinstance(e, events.Stung)]
        self.picked = sum(flight.picked or 0 for flight in flights)
        self.burnt = sum(sum(flight.boosts) for flight in flights)
        swarm, exposed = board.swarm(seat), threats.threatened(terrain, board)
        self.exposed = [bee.cell for bee in swarm if bee.cell in exposed]
        self.at_risk = sum(sum(bee.load) for bee in swarm if bee.cell in exposed)
        rivals = [bee for bee in board.bees if bee.seat != seat]
        self.in_reach = sum(sum(bee.load) for bee in rivals if bee.cell in exposed)
        self.passes = any(isinstance(move, Chain) for move in plan)
        self.longest_chain = max(map(len, flying.chains(swarm)), default=0)  # In bees.
        # These are in cells.
        richest = max(swarm, key=lambda b: sum(b.load), default=None)
        home = terrain.home(board, seat)
        self.load = sum(richest.load) if richest else 0
        at = richest and richest.cell
        self.from_home = min(hexes.distance(at, cell) for cell in home) if at else 0
        cells = [bee.cell for bee in swarm if bee.cell]
        fields = [c for bloom in layout.die.values() for c in layout.components.cells_of(bloom)]
        self.on_fields = sum(
            any(hexes.distance(field, cell) <= 1 for field in fields) for cell in cells
        )
        theirs = [bee.cell for bee in rivals if bee.cell]
        # The richest nectar that is a step away, and that no rival can simply step onto first.
        self.beside = max(
            (
                (value, at)
                for at, value in board.nectar
                if _near(at, cells) and not _near(at, theirs)
            ),
            default=(0, hexes.ORIGIN),
        )

    @property
    def rivals_finish(self) -> str:
        """What the next seat could do to finish, with no help from its roll. Blank if nothing."""
        board = self._board
        if board.ending or board.turn == self._seat:
            return ""
        if not (plan := finishing_turn(self._layout, replace(board, phase="act"))):
            return ""
        prey = {bee.cell for bee in board.bees if bee.load and bee.seat != board.turn}
        flights = [move for move in plan if isinstance(move, Fly)]
        means = {
            "a sting": any(flight.end in prey for flight in flights),
            "a boost": any(flight.boosts for flight in flights),
            "a chain": any(isinstance(move, Chain) for move in plan),
        }
        return listed(name for name, used in means.items() if used) or "a step home"

    @property
    def stings(self) -> str:
        return count(len(self.victims), "sting") if self.victims[1:] else "a sting"

    @property
    def deeds(self) -> list[str]:
        """In the order in which it first does each, but for banking, which comes last."""
        told = list[str]()
        spending, stinging = f"spends {self.burnt} on boosts", f"steals {self.stolen}"
        for flight in self._flights:
            told += [spending] * bool(flight.boosts)
            told += [f"{stinging} with {self.stings}"] * (flight.path[-1] in self.victims)
            told += [f"picks up {self.picked}"] * bool(flight.picked)
        return [*dict.fromkeys(told), *[f"banks {self.banked}"] * bool(self.banked)]

    @property
    def flees(self) -> bool:
        """It boosts away after a sting, and leaves less than it stole open to another."""
        away = any(one.boosts and one.bee.cell in self.victims for one in self._flights)
        return away and self.at_risk < self.stolen

    @property
    def lesson_of_sting(self) -> str:
        for place, move in enumerate(self._plan):
            if isinstance(move, Fly) and move.end in self.victims:
                passes = (one for one in self._plan[:place] if isinstance(one, Chain))
                passed = any(one.end == move.start for one in passes)
                return (_STING_AS_TEAM if passed else _STING_FAR) if move.boosts else _STING
        return _STING

    @property
    def means(self) -> str:
        """By which it banked, as a clause to add."""
        boosted = any(isinstance(move, Fly) and move.boosts for move in self.banking)
        passing = any(isinstance(move, Chain) for move in self.banking)
        means = listed(["a boost"] * boosted + ["a chain of bees"] * passing)
        return f", by {means}" * bool(means)


def _near(cell: Cell, others: Sequence[Cell]) -> bool:
    return any(hexes.distance(cell, other) == 1 for other in others)


def compare(
    seat_view: NectarSeatView, played: Sequence[Move], better: Sequence[Move]
) -> Comparison:
    if isinstance(better[-1], Put):
        return Comparison(
            "On this field the new nectar would have been easier for your own bees to reach.",
            "You move before any rival, so grow nectar where you can take it first.",
        )
    ours, theirs = _Played(seat_view, played), _Played(seat_view, better)
    return _compare(ours, theirs)._replace(invited=ours.at_risk > theirs.at_risk)


def _compare(ours: _Played, theirs: _Played) -> Comparison:
    if theirs.finished and not ours.finished:
        return Comparison(
            f"You could have banked {theirs.banked} and finished, there and then.",
            "Near the goal, count first. Boosts and chains can bring a load home from far away.",
        )
    if (means := ours.rivals_finish) and not theirs.rivals_finish:
        how = "stings first, which stops" if theirs.victims else "stops"
        return Comparison(
            f"Your turn let the next player finish with {means}, if they saw how. "
            f"The better turn {how} that.",
            "When a rival nears the goal, count what they can reach, your own nectar too.",
            of_played=_marked(ours.exposed, "in danger"),
            of_better=_marked(theirs.victims, "sting"),
        )
    banking = Comparison(
        f"You could have banked {theirs.banked} this turn{theirs.means}. "
        f"You banked {ours.banked or 'none'}.",
        _BANK,
        fault="banking",
    )
    stinging = Comparison(
        f"The better turn {listed(theirs.deeds)}."
        + f" It flies on, and leaves {theirs.at_risk or 'none'} open to a sting." * theirs.flees
        + " The gain is in what the rival loses." * (theirs.burnt >= theirs.stolen + theirs.picked),
        theirs.lesson_of_sting,
        of_better=_marked(theirs.victims, "sting"),
        played=f"You {_deed(ours)}.",
        fault="stinging",
    )
    saving = Comparison(
        f"Boosts cost you {count(ours.burnt, 'point')}. "
        f"The better turn spends {theirs.burnt or 'nothing'}.",
        "A boost burns nectar that you could bank. Use one only to win more than it costs.",
    )
    picking = Comparison(
        f"The better turn picks up {theirs.picked}. You picked up {ours.picked or 'none'}.",
        _PICK,
    )
    # The largest difference is told. A bank is safe for good, so it counts for more.
    sized = (
        (1.5 * (theirs.banked - ours.banked), banking),
        (2.5 * (theirs.stolen - ours.stolen), stinging),
        (ours.at_risk - theirs.at_risk, _guarding(ours, theirs)),
        (ours.burnt - theirs.burnt, saving),
        (0.9 * (theirs.picked - ours.picked - max(0, theirs.burnt - ours.burnt)), picking),
    )
    if found := [said for size, said in sorted(sized, key=lambda one: -one[0]) if size > 0]:
        return found[0]._replace(lesser=(*found[1:],))
    return _of_position(ours, theirs)._replace(played=f"You {_deed(ours)}.")


def _guarding(ours: _Played, theirs: _Played) -> Comparison:
    lesson = (
        "Before you end a turn, fly or pass your nectar out of reach of a rival’s step or boost."
    )
    if theirs.stolen > ours.stolen:
        how = f"stings first, steals {theirs.stolen}"
        lesson = "A rival that can reach you is often in your reach too. Sting first, if you can."
    elif theirs.banked > ours.banked:
        how, lesson = f"banks {theirs.banked}", _BANK
    elif theirs.picked < ours.picked:
        how = "lets some nectar lie for now"
        lesson = "Before you pick up nectar, see who could sting you there. It can pay to wait."
    else:
        how = "passes nectar to a safer bee" if theirs.passes else "stops where it is safer"
    left = f"only {theirs.at_risk}" if theirs.at_risk else "none"
    return Comparison(
        f"Your turn left {count(ours.at_risk, 'point')} open to a sting. "
        f"The better turn {how}, and leaves {left} open, barring a lucky roll.",
        lesson,
        of_played=_marked(ours.exposed, "in danger"),
        of_better=_marked(theirs.victims, "sting"),
        fault="guarding",
    )


def _marked(cells: Iterable[Cell | None], words: str) -> Labels:
    return {cell: words for cell in cells if cell}


def _of_position(ours: _Played, theirs: _Played) -> Comparison:
    if theirs.load and theirs.load >= ours.load and theirs.from_home < ours.from_home:
        away = count(theirs.from_home, "cell")
        return Comparison(
            f"The better turn leaves your richest load {away} from home, and not {ours.from_home}.",
            "Every turn that nectar is carried is a chance for a sting. Pass it homewards.",
        )
    linking = Comparison(
        f"The better turn ends with {theirs.longest_chain} bees linked, ready to hand nectar on.",
        "Bees that touch pass nectar along for nothing, and faster than one can fly it.",
    )
    if theirs.load and theirs.longest_chain > ours.longest_chain:
        return linking
    if theirs.in_reach > ours.in_reach:
        return Comparison(
            f"The better turn threatens to sting rival bees that carry {theirs.in_reach} in all.",
            "A threat is worth a step: the rival must spend a turn on getting away.",
        )
    value, cell = theirs.beside
    if value > ours.beside[0]:
        return Comparison(
            f"The better turn ends a step from nectar worth {value}.",
            "If you cannot take nectar now, stop beside it. Next turn one step will do.",
            of_better={cell: "next turn"},
        )
    if theirs.on_fields > ours.on_fields:
        return Comparison(
            "The better turn keeps more of your bees near the fields where new nectar can grow.",
            "The die grows nectar as your turn begins. A bee that waits beside a field is first.",
        )
    return linking if theirs.longest_chain > ours.longest_chain else Comparison(ONLY_BY_TRIAL)


def praise(seat_view: NectarSeatView, played: Sequence[Move]) -> Praise:
    """What is stolen counts twice, since a rival loses it too."""
    turn = _Played(seat_view, played)
    gain = turn.banked + 2 * turn.stolen + (turn.picked - turn.burnt - turn.at_risk) / 2
    gain = max(gain, turn.banked / 4)  # What is banked is a gain, whatever else is at risk.
    if played and isinstance(played[-1], Put):
        return Praise(0, "chose a field for the new nectar")
    deed = _deed(turn) + f", with {turn.at_risk} left open to a sting" * bool(turn.at_risk)
    lesson = _BANK if turn.banked else _PICK
    return Praise(gain, deed, turn.lesson_of_sting if turn.stolen else lesson)


def _deed(turn: _Played) -> str:
    spent = f", and spent {turn.burnt} on boosts" * bool(turn.burnt)
    if turn.stolen:
        banked = f", and banked {turn.banked}" * bool(turn.banked)
        return f"stole {turn.stolen} with {turn.stings}{banked}"
    if turn.banked:
        return f"brought {count(turn.banked, 'point')} home{turn.means}{spent}"
    if turn.picked:
        return f"picked up nectar worth {turn.picked}{spent}"
    if turn.in_reach:
        return f"took no nectar, but threatened rival bees that carry {turn.in_reach} in all"
    return f"took no nectar{spent}"


def labels(move: Move) -> Labels:
    return {move.cell: "new nectar"} if isinstance(move, Put) else {}


def setback(turn: Sequence[Event], seat: int) -> str | None:
    stung = [e.victim for e in turn if isinstance(e, events.Stung) and e.victim.seat == seat]
    whom = f"{len(stung)} of your bees" if stung[1:] else "you"
    stolen = sum(sum(bee.load) for bee in stung)
    return f"stung {whom}, and stole {stolen}" if stung else None


def milestone(components: Components, event: Event) -> str | None:
    match event:
        case events.Stung():
            return "Sting"
        case events.Banked():
            return "Bank"
    return None


_ADVICE = "Keep your bees in a chain that points home, and loaded ones out of a rival’s reach."
COMMENTARY = Commentary(compare, praise, labels, milestone, account, _ADVICE, "roll", setback)
