"""What the network is told of each seat, between two turns."""

import functools
import itertools
from typing import NamedTuple

from hivegames.core import hexes
from hivegames.core.hexes import Cell
from hivegames.games.nectar.rules import flying
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.state import Board, Tokens

_FAR = 4  # Cells. Anything further counts as this far.
Swarm = tuple[tuple[Cell, Tokens], ...]

_OF_SWARM = {
    "points carried": 0.5,
    "tokens carried": 0,
    "largest load": 0,
    **{f"points carried {far} from home": 0.4 - 0.1 * far for far in range(1, _FAR + 1)},
    "points that a step would bank": 0,
    "points that boosts would bank": 0,
    "points that a step would pass nearer home": 0,
    "links": 0,
    "longest chain": 0,
    "bees": 0,
    "bees at home": 0,
    "bees next to home": 0,
    "bees 2 from home": 0,
    "furthest bee from home": 0,
    "furthest that a chain from next to home goes": 0,
    "tenths likely to bloom underfoot": -0.02,
    "tenths likely to bloom 1 away": 0.04,
    "tenths likely to bloom 2 away": 0.02,
    "tenths likely to bloom beside a chain to home": 0,
    "richest field is 1 away": 0,
}
_OF_SEAT = {
    "bank": 1.0,
    "has finished": 2,
    "needs 1": 0,
    "needs 2 or less": 0,
    "needs 4 or less": 0,
    "carries enough to win": 0,
    "could win next turn": 0,
    "could win with what is near": 0,
    "could bank next turn": 0,
    "points lying 1 away": 0.28,
    "points lying 2 away": 0.19,
    "points lying 3 away": 0.12,
    "points lying nearer than to any rival": 0,
    "best token 1 away": 0,
    "best token that a boost would pay for": 0,
    "points lying beside a chain to home": 0,
    "best sting": 0,
    "best sting, less its cost": 0,
    "best sting by a step": 0,
    "cells that a sting sends a rival back": 0,
    "rivals' points that its empty bees hinder": 0,
}
_AGAINST = {
    "moves next": 0,
    "turns before its own": 0,
    "best sting, if it moves next": 0,
    "points open to a sting": -0.15,
    "points open to a sting by a step": -0.1,
    "points open to a sting before it moves": -0.15,
    "what that sting gains the rival": 0,
    "could win, and moves next": 0,
    "could win, and is safe": 0,
    "could bank, and is safe": 0,
    "best rival's bank": 0,
    "best rival's load": 0,
    "best rival could bank": 0,
    "a rival could win first": 0,
    "seats playing": 0,
    "points that the supply lacks": 0,
    "rounds with nothing banked": 0,
}
GUESSES = {**_OF_SWARM, **_OF_SEAT, **_AGAINST}
SEAT_AT = len(_OF_SWARM)


class Flier(NamedTuple):
    cell: Cell
    load: int
    fuel: Tokens  # All that its chain holds.
    home: int  # Cells away.
    homeward: bool  # Its chain reaches next to home.


class Formation(NamedTuple):
    """Where one seat's bees stand, whatever they carry."""

    features: tuple[int, ...]
    # Each chain's distance from home. Then each bee's cell and distance, and whether another
    # that is nearer home could soon take its load.
    chains: list[tuple[int, list[tuple[Cell, int, bool]]]]
    nearest: dict[Cell, int]


class Shape(NamedTuple):
    """What one seat's bees are like, whatever else is on the board."""

    features: tuple[int, ...]
    fliers: list[Flier]
    carried: int
    bankable: int
    nearest: dict[Cell, int]  # From any of the bees.


@functools.lru_cache(maxsize=4096)
def cost_of(fuel: Tokens, distance: int) -> int | None:
    """The least that a bee with its step must burn. None if it cannot get so far."""
    ways = flying.fuels(True, fuel, distance)
    return sum(ways[0].boosts) if ways else None


class Describer:
    def __init__(self, layout: Layout) -> None:
        self._layout, cells = layout, layout.terrain.cells
        self._apart = {a: {b: hexes.distance(a, b) for b in cells} for a in cells}
        self._home = {
            name: {cell: min(self._apart[cell][one] for one in home) for cell in cells}
            for name, home in layout.terrain.homes.items()
        }
        self._likely: dict[Cell, int] = {}
        for bloom in layout.die.values():
            for cell in layout.components.cells_of(bloom):
                self._likely[cell] = self._likely.get(cell, 0) + round(10 * bloom.token / 6)
        self._richest = max(self._likely, key=self._likely.__getitem__, default=cells[0])
        self._shape = functools.lru_cache(1 << 15)(self._shape_of)
        self._formation = functools.lru_cache(1 << 14)(self._formation_of)

    def describe(self, board: Board, following: int) -> list[tuple[tuple[int, ...], list[int]]]:
        """For each seat, the features of its bees alone, and the rest. `following` moves next."""
        seats, target = len(board.banks), self._layout.components.target
        swarms: list[list[tuple[Cell, Tokens]]] = [[] for _ in range(seats)]
        for bee in board.bees:
            if bee.cell:
                swarms[bee.seat].append((bee.cell, bee.load))
        shapes = [
            self._shape(comb, tuple(sorted(s))) for comb, s in zip(board.combs, swarms, strict=True)
        ]
        # A lower target is as good as points in the bank.
        banks = [target - max(0, self._layout.short(board, seat)) for seat in range(seats)]
        order = self._layout.turn_order(board) if seats > 2 else [0, 1]
        waits = [(order.index(seat) - order.index(following)) % seats for seat in range(seats)]
        rivals = [[n for n in range(seats) if n != seat and swarms[n]] for seat in range(seats)]
        # For each seat: what may be stung, the same by a step, and before it moves, and the gain.
        dangers = [[0, 0, 0, 0] for _ in range(seats)]
        found = [
            self._of_seat(board, seat, shapes, rivals[seat], target - banks[seat], waits, dangers)
            for seat in range(seats)
        ]
        wins, able, stings = ([one[at] for one in found] for at in (5, 7, 15))
        for seat, row in enumerate(found):
            first, others, safe = not waits[seat], rivals[seat] or [seat], not dangers[seat][2]
            row[:0] = [banks[seat]]
            row += [first, waits[seat], stings[seat] * first, *dangers[seat]]
            row += [wins[seat] * first, wins[seat] * safe, able[seat] * safe]
            row += [max([banks[n] for n in others]), max([shapes[n].carried for n in others])]
            row += [
                max([able[n] for n in others]),
                any(wins[n] * (waits[n] < waits[seat]) for n in others),
            ]
            lacking = 0 if board.supply is None else max(0, 2 * target - banks[seat] - board.loose)
            row += [seats - len(board.finished), lacking, min(12, board.round - board.last_bank)]
        return [(shape.features, row) for shape, row in zip(shapes, found, strict=True)]

    def _of_seat(
        self,
        board: Board,
        seat: int,
        shapes: list[Shape],
        rivals: list[int],
        need: int,
        waits: list[int],
        dangers: list[list[int]],
    ) -> list[int]:
        own, lying = shapes[seat], [0] * (_FAR + 1)
        if not own.fliers:
            return [seat in board.finished, *[0] * (len(_OF_SEAT) - 2)]
        nearer = best = boosted = homeward = 0
        pickups = [0] * len(own.fliers)
        for cell, value in board.nectar:
            far = own.nearest[cell]
            lying[far] += value
            nearer += value * all(far < shapes[n].nearest[cell] for n in rivals)
            if far == 1 or (own.carried and value > 1):
                apart, by_chain = self._apart[cell], False
                for n, flier in enumerate(own.fliers):
                    if (away := apart[flier.cell]) == 1:
                        best, pickups[n] = max(best, value), max(pickups[n], value)
                        by_chain |= flier.homeward
                    elif flier.fuel and (cost := cost_of(flier.fuel, away)) is not None:
                        boosted = max(boosted, value - cost)
                homeward += value * by_chain
        sting = gain = by_step = sent = hindered = 0
        for rival in rivals:
            danger = dangers[rival]
            for prey in shapes[rival].fliers if shapes[rival].carried else ():
                if not prey.load:
                    continue
                apart, least = self._apart[prey.cell], prey.load + 2
                for flier, pickup in zip(own.fliers, pickups, strict=True):
                    if (away := apart[flier.cell]) == 1:
                        least = 0
                        to_home = self._home[board.combs[rival] or ""][flier.cell]
                        hindered += prey.load * (not flier.load and to_home < prey.home)
                    elif flier.fuel and (cost := cost_of(flier.fuel, away)) is not None:
                        least = min(least, cost)
                    elif pickup >= away:  # It picks that up on the way, and burns it.
                        least = min(least, pickup)
                if least < prey.load + 2:
                    sting, gain = max(sting, prey.load), max(gain, prey.load - least)
                    by_step, sent = max(by_step, prey.load * (not least)), max(sent, prey.home)
                    danger[0] += prey.load
                    danger[1] += prey.load * (not least)
                    if waits[seat] < waits[rival]:
                        danger[2] += prey.load
                        danger[3] = max(danger[3], prey.load - least)
        able = own.bankable
        return [
            *(False, need == 1, need <= 2, need <= 4, own.carried >= need, able >= need),
            *(
                able + homeward + gain >= need,
                min(need, able),
                *lying[1:_FAR],
                nearer,
                best,
                boosted,
            ),
            *(homeward, sting, gain, by_step, sent, hindered),
        ]

    def _shape_of(self, comb: str | None, swarm: Swarm) -> Shape:
        if not swarm:
            return Shape((0,) * SEAT_AT, [], 0, 0, {})
        loads = dict(swarm)
        formation = self._formation(comb or "", tuple(loads))
        fliers, by_step, by_boosts, passed, carried = [], 0, 0, 0, [0] * (_FAR + 1)
        for near, chain in formation.chains:
            fuel = tuple(sorted([value for cell, _, _ in chain for value in loads[cell]]))
            for cell, home, can_pass in chain:
                fliers.append(Flier(cell, load := sum(loads[cell]), fuel, home, near <= 1))
                carried[min(_FAR, home)] += load
                passed += load * can_pass
            if near <= 1:
                by_step += sum(fuel)
            elif fuel and (cost := cost_of(fuel, near)) is not None:
                by_boosts += sum(fuel) - cost
        tokens, largest = sum(map(len, loads.values())), max(map(sum, loads.values()))
        features = (sum(carried), tokens, largest, *carried[1:], by_step, by_boosts, passed)
        bankable = by_step + by_boosts
        return Shape(
            features + formation.features, fliers, features[0], bankable, formation.nearest
        )

    def _formation_of(self, comb: str, cells: tuple[Cell, ...]) -> Formation:
        home, apart, pieces = self._home[comb], self._apart, hexes.pieces(cells)
        gaps = (apart[cell].values() for cell in cells)
        nearest = dict(zip(apart, map(min, itertools.repeat(_FAR), *gaps), strict=True))
        homeward = [
            cell for piece in pieces if min(map(home.__getitem__, piece)) <= 1 for cell in piece
        ]

        def can_pass(cell: Cell) -> bool:
            ahead = (other for other in cells if home[other] < home[cell])
            return cell not in homeward and any(apart[cell][other] <= 3 for other in ahead)

        chains = [
            (min(map(home.__getitem__, piece)), [(c, home[c], can_pass(c)) for c in piece])
            for piece in pieces
        ]
        blooming, beside = [0] * (_FAR + 1), 0
        for field, likely in self._likely.items():
            blooming[nearest[field]] += likely
            beside += likely * any(apart[cell][field] == 1 for cell in homeward)
        homes, relay = [home[c] for c in cells], max([home[c] for c in homeward], default=0)
        features = (
            *(len(cells) - len(pieces), max(map(len, pieces)), len(cells)),
            *(homes.count(0), homes.count(1), homes.count(2), max(homes), relay),
            *(*blooming[:3], beside, nearest[self._richest] == 1),
        )
        return Formation(features, chains, nearest)
