"""Says what one move of a turn does, from the board before it, after it and at the turn's end."""

from collections.abc import Iterator, Sequence

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.core.text.words import count, ordinal
from hivegames.games.nectar.rules import flying, legality, threats
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Chain, Fly, Send
from hivegames.games.nectar.rules.state import Bee, Board
from hivegames.games.nectar.teaching.planning import Leg
from hivegames.games.nectar.text.components import tokens


class Reasons:
    def __init__(self, layout: Layout, leg: Leg, later: Sequence[Leg]) -> None:
        self._layout, self._terrain, self._later = layout, layout.terrain, later
        self._move, self._before, self._after = leg
        self._seat = leg.before.turn
        self._last = (later[-1] if later else leg).after

    def sentence(self) -> str:
        match self._move:
            case Fly() as fly:
                return f"{self._flight(fly)}{self._risk(fly.end)}."
            case Chain() as chain:
                return f"Passes the {chain.value} {self._pass(chain)}."
            case Send(cell):
                return f"Puts the stung bee back in its comb{self._exile(cell)}."
        return f"Ends your turn{self._ending()}."

    def _flight(self, fly: Fly) -> str:
        bee, victim = self._before.bee(fly.start), self._before.bee_at(fly.end)
        way = len(self._terrain.paths(self._before, bee, fly.fuel.reach)[fly.end]) - 1
        lead = f"Spends {tokens(fly.boosts)} to fly {count(way, 'cell')}" if fly.boosts else "Steps"
        if self._gain(self._after):
            return f"{lead} home and {self._banking()}"
        if victim:
            taken = count(sum(victim.load), "point")
            return f"{lead} onto a rival’s bee, and stings it for {taken}{self._sequel(fly.end)}"
        if picked := dict(self._before.nectar).get(fly.end):
            return f"{lead} onto the {picked}, and picks it up{self._sequel(fly.end)}"
        return f"{lead} {next(self._purposes(fly, self._after.bee(fly.end)))}"

    def _gain(self, board: Board) -> int:
        return sum(board.banks[self._seat]) - sum(self._before.banks[self._seat])

    def _banking(self) -> str:
        total = sum(self._after.banks[self._seat])
        banks = f"banks {count(self._gain(self._after), 'point')}"
        if self._seat not in self._after.finished:
            return f"{banks}: that makes {total} of {self._layout.targets[self._seat]}"
        place = self._after.place(self._seat)
        return f"{banks}: with {total}, you {'win' if place == 1 else f'finish {ordinal(place)}'}"

    def _sequel(self, cell: Cell) -> str:
        """What the turn goes on to do with the load on this cell."""
        return f", on the way to {deed}" if (deed := self._fate(cell)) else ""

    def _risk(self, cell: Cell) -> str:
        leaves = any(isinstance(move, Fly) and move.start == cell for move, _, _ in self._later)
        exposed = not leaves and cell in self._exposed(self._last) & self._exposed(self._after)
        return ", though a rival could sting it there" * exposed

    def _fate(self, cell: Cell) -> str | None:
        """The first gain of the bee on this cell, or of one that it hands a token to."""
        holders = {cell}
        for move, before, after in self._later:
            if not isinstance(move, Fly | Chain) or move.start not in holders:
                continue
            if self._gain(after) > self._gain(before):
                return f"banking {count(self._gain(self._last), 'point')} this turn"
            if isinstance(move, Fly):
                if victim := before.bee_at(move.end):
                    return f"a sting worth {sum(victim.load)}"
                if value := dict(before.nectar).get(move.end):
                    return f"picking up the {value}"
                holders.remove(move.start)
            holders.add(move.end)
        return None

    def _exposed(self, board: Board) -> set[Cell]:
        own = {bee.cell for bee in board.swarm(self._seat)}
        return {cell for cell in threats.threatened(self._terrain, board) if cell in own}

    def _to_home(self, cell: Cell) -> int:
        return min(hexes.distance(cell, c) for c in self._terrain.home(self._before, self._seat))

    def _purposes(self, fly: Fly, landed: Bee) -> Iterator[str]:
        """All that is true of a flight that gains nothing yet, the most telling first."""
        before, after = self._before, self._after
        if link := self._link(landed):
            onward = "home" if link.end in self._terrain.comb_at else "on"
            yield f"into a chain, so that the {link.value} can be passed {onward}"
        if deed := self._fate(fly.end):
            yield f"into position for {deed}"
        was, now = self._exposed(before), self._exposed(after)
        if landed.load:
            points, left = count(sum(landed.load), "point"), self._to_home(fly.end)
            if fly.start in was and fly.end not in now:
                yield f"out of your rivals’ reach, with its {points}"
            if left < self._to_home(fly.start):
                yield f"towards home with {points}: {count(left, 'cell')} to go"
        if saved := sum(sum(before.bee(cell).load) for cell in was - now - {fly.start}):
            yield f"into a rival’s way, and shields {count(saved, 'point')} from a sting"
        for move, _, _ in self._later:
            if isinstance(move, Fly) and move.end == fly.start:
                yield "aside, to make room for another of your bees"
        carriers = [b for b in after.bees if b.load and b.seat != self._seat]
        for rival in carriers if not landed.load else ():
            old, new = (self._terrain.way_home(board, rival) for board in (before, after))
            if old is not None and (new is None or new > old):
                yield f"into the way home of a rival’s bee that carries {sum(rival.load)}"
        yield from self._approaches(fly, carriers)
        if not before.moved:
            yield "to a free cell, since at least one bee must move in every turn"
        yield f"to a cell that is {self._to_home(fly.end)} from your comb"

    def _link(self, landed: Bee) -> Chain | None:
        """A later pass of this turn, which this bee's new place makes possible."""
        fellows = flying.linked(self._after.swarm(self._seat), landed)
        chain = {bee.cell for bee in (landed, *fellows)}
        for move, _, _ in self._later:
            if isinstance(move, Fly) and move.start == landed.cell:
                break
            if isinstance(move, Chain) and (ends := {move.start, move.end}) <= chain:
                needed = landed.cell in ends or hexes.distance(move.start, move.end) > 1
                return move if needed else None
        return None

    def _approaches(self, fly: Fly, carriers: Sequence[Bee]) -> Iterator[str]:
        def away(cell: Cell) -> int:
            return hexes.distance(fly.end, cell)

        def nearer(cell: Cell) -> bool:
            return 0 < away(cell) < hexes.distance(fly.start, cell)

        layout = self._layout
        lying = dict(self._last.nectar)
        aims = [
            (away(cell), 0, -value, f"the {value}") for cell, value in lying.items() if nearer(cell)
        ]
        fields = {
            cell: (bloom.token, f"a field where a {bloom.token} may appear")
            for bloom in layout.die.values()
            if self._after.supply is None or bloom.token in self._after.supply
            for cell in layout.components.cells_of(bloom)
            if cell not in lying and not self._after.bee_at(cell)
        }
        # Nectar that is there counts for more than nectar that may come.
        aims += [(away(c) + 1, 1, -v, name) for c, (v, name) in fields.items() if nearer(c)]
        for rank, hoped, _, name in sorted(aims)[:1]:
            far = rank - hoped
            yield f"next to {name}" if far == 1 else f"towards {name}, now {far} cells away"
        if fly.start in fields:
            yield "off a field, so that nectar can appear there"
        for rival in carriers:
            if rival.cell and nearer(rival.cell):
                yield f"towards a rival’s bee that carries {sum(rival.load)}"
        for cell, (_, name) in fields.items():
            if away(cell) == 1:
                yield f"next to {name}"

    def _pass(self, chain: Chain) -> str:
        if self._gain(self._after):
            return f"to your bee at home, and {self._banking()}"
        onward = (m for m, _, _ in self._later if isinstance(m, Fly) and m.start == chain.end)
        flight, deed = next(onward, None), self._fate(chain.end)
        if flight and chain.value in flight.boosts:
            return "along the chain, to pay for a boost" + (f" on the way to {deed}" * bool(deed))
        if deed and self._gain(self._last):
            return f"along the chain, on the way to {deed}"
        if chain.start in self._exposed(self._before) and chain.end not in self._exposed(
            self._after
        ):
            return "to a bee that no rival can reach"
        if (left := self._to_home(chain.end)) < self._to_home(chain.start):
            return f"to a bee that is nearer home: {count(left, 'cell')} to go"
        if flight:
            return "to a bee that can carry it on this turn"
        if not self._after.bee(chain.start).load:
            return "along the chain, which leaves this bee empty and safe from stings"
        return "along the chain, to gather your nectar on one bee"

    def _exile(self, cell: Cell) -> str:
        if not self._before.nectar:
            return ", so that your turn can go on"
        away = min(hexes.distance(cell, lying) for lying, _ in self._before.nectar)
        return f", {count(away, 'cell')} from the nearest nectar"

    def _ending(self) -> str:
        board = self._before
        swarm = board.swarm(self._seat)
        if not board.moved:
            return ", since none of your bees can move"
        if exposed := sum(sum(bee.load) for bee in swarm if bee.cell in self._exposed(board)):
            return f", though a rival could sting you for {count(exposed, 'point')}"
        if carried := sum(sum(bee.load) for bee in swarm):
            return f", carrying {count(carried, 'point')} that no rival can reach as things stand"
        if resting := sum(bool(legality.flights_of(self._layout, board, bee)) for bee in swarm):
            return f", and leaves {count(resting, 'bee')} waiting, with nothing to lose to a sting"
        return ", since no bee has a move left"
