"""What a turn does, and what it leaves for the next seat."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from hivegames.core import hexes
from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.core.text.words import count, listed
from hivegames.games.nectar.bots.finishing import finishing_turn
from hivegames.games.nectar.rules import events, flying, threats
from hivegames.games.nectar.rules.game import NectarSeatView, layout_of
from hivegames.games.nectar.rules.moves import Chain, Fly, Move

_MEANS = A_STING, A_BOOST, A_CHAIN = "a sting", "a boost", "a chain"
_STING = "Look for a loaded rival before you move. Land on it, and its whole load is yours."
_STING_FAR = "Look for a loaded rival. A boost can carry you to it, even after your step."
_STING_AS_TEAM = "Look for a loaded rival. Pass nectar to your nearest bee, and it can boost there."


class Played:
    """Its figures are in points, unless it says otherwise."""

    def __init__(self, seat_view: NectarSeatView, plan: Sequence[Move]) -> None:
        game, seat, state = seat_view.game, seat_view.seat, seat_view.made_up_state()
        layout, happened = layout_of(game), list[Event]()
        terrain, self.banking = layout.terrain, list[Move]()
        self.carried_before = sum(sum(bee.load) for bee in state.board.swarm(seat))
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

    def rivals_finish(self, means: Collection[str] = _MEANS) -> tuple[Move, ...]:
        """How the next seat could, by steps and these means, with no help from its roll."""
        board = self._board
        prey = {bee.cell for bee in board.bees if bee.load and bee.seat != board.turn}

        def allowed(move: Move) -> bool:
            if isinstance(move, Fly):
                return (A_STING in means or move.end not in prey) and (
                    A_BOOST in means or not move.boosts
                )
            return A_CHAIN in means or not isinstance(move, Chain)

        if board.ending or board.turn == self._seat:
            return ()
        return finishing_turn(self._layout, replace(board, phase="act"), allowed) or ()

    def nectar_to_finish(self, means: Collection[str]) -> list[Cell]:
        """The cells whose loose nectar that finish picks up."""
        landings = {move.end for move in self.rivals_finish(means) if isinstance(move, Fly)}
        return [cell for cell, _ in self._board.nectar if cell in landings]

    def takes_from(self, cells: Collection[Cell]) -> bool:
        return any(flight.picked and flight.path[-1] in cells for flight in self._flights)

    @property
    def means_to_finish(self) -> list[str]:
        """Those that the next seat cannot do without, so that nothing else is blamed."""
        needed = [*_MEANS]
        for one in _MEANS:
            if self.rivals_finish(fewer := [other for other in needed if other != one]):
                needed = fewer
        return needed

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
