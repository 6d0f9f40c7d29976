"""The race, and the puzzle, which is a race for one seat."""

import random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from hivegames.core.chance import Chance
from hivegames.core.game import STOPPED, Event, Result, highest
from hivegames.core.refusal import Refusal, Spot
from hivegames.core.seat_view import SeatView
from hivegames.core.setup import Setup
from hivegames.core.tuples import changed
from hivegames.core.words import count
from hivegames.games.honeycombs.rules import building, events, moves
from hivegames.games.honeycombs.rules.building import Faults, Gain
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.deal import Builder, deal
from hivegames.games.honeycombs.rules.moves import Call, GiveUp, Lift, Move, Place
from hivegames.games.honeycombs.rules.scoring import Score, score
from hivegames.games.honeycombs.rules.solver import THOROUGH, Solver

CALLED, ALL_GAVE_UP = "call", "give-up"


class RoundEnd(Struct, frozen=True):
    ending: str
    caller: int | None
    at: int
    took: int
    scores: tuple[Score, ...]


class RaceState(Struct, frozen=True):
    builders: tuple[Builder, ...]
    # Later rounds are dealt at the start, so that no deal can fail in mid-game.
    to_come: tuple[tuple[Builder, ...], ...]
    finished: tuple[RoundEnd, ...] = ()
    over: bool = False
    par: int | None = None  # In the puzzle, the best score that the solver found.


class Racer(Struct, frozen=True):
    """What everyone can see of a seat."""

    comb: Comb
    in_tray: int
    gave_up: bool
    exposed: bool
    faults: Faults
    total: int


class RaceView(Struct, frozen=True):
    seat: int
    round: int
    rounds: int
    referee: str
    tray: tuple[int, ...]
    racers: tuple[Racer, ...]
    finished: tuple[RoundEnd, ...]
    over: bool
    par: int | None


class Race:
    state_type = RaceState
    move_kinds: tuple[type[Move], ...] = (Place, Lift, Call, GiveUp)
    endings: tuple[str, ...] = (CALLED, ALL_GAVE_UP)

    def __init__(self, components: Components, setup: Setup) -> None:
        self.components = components
        self.puzzle = setup.variant == "puzzle"
        self.hand: int = setup.options["tiles"]
        self.referee: str = setup.options["referee"]
        self.guided = self.referee == "guided"
        self.rounds: int = setup.options.get("rounds", 1)
        self.head_starts: list[int] = setup.options.get("head_start", [0])

    def start(self, seed: int) -> RaceState:
        rng, _ = Chance(seed).draw()
        first, *later = (
            deal(self.components, self.hand, self.head_starts, rng) for _ in range(self.rounds)
        )
        best = Solver(self.components, first[0].tray).solve(THOROUGH, rng) if self.puzzle else None
        par = score(self.components, best).total if best else None
        return RaceState(first, tuple(later), par=par)

    def to_move(self, state: RaceState) -> tuple[int, ...]:
        if state.over:
            return ()
        return tuple(seat for seat, builder in enumerate(state.builders) if not builder.gave_up)

    def round(self, state: RaceState) -> int:
        return len(state.finished) + (not state.over)

    def read_move(self, text: str) -> Move | Refusal:
        return moves.read_move(text)

    def legal_moves(self, state: RaceState, seat: int) -> list[Move]:
        builder = state.builders[seat]
        return [
            *building.placements(self.components, builder.comb, builder.tray, self.guided),
            *(Lift(placed.tile) for placed in builder.comb),
            *([] if self._check_call(builder) else [Call()]),
            GiveUp(),
        ]

    def check(self, state: RaceState, seat: int, move: Move) -> Refusal | None:
        builder = state.builders[seat]
        if builder.gave_up:
            return Refusal("go", "You gave up this round: your comb stays as it is.")
        match move:
            case Place():
                return self._check_place(builder, move)
            case Lift(tile) if _find(builder.comb, tile) is None:
                spots = (Spot(piece=str(tile)),)
                return Refusal("go", f"Tile {tile} is not in your comb: lift only your own.", spots)
            case Call():
                return self._check_call(builder)
            case Lift() | GiveUp():
                return None
        return Refusal("go", "There are no turns to pass here: build on, or give up.")

    def _check_place(self, builder: Builder, move: Place) -> Refusal | None:
        if move.tile in builder.tray:
            return building.check_place(self.components, builder.comb, move, self.guided)
        if placed := _find(builder.comb, move.tile):
            spots = (Spot(placed.cell, piece=str(move.tile)),)
            return Refusal("go", f"Tile {move.tile} is in your comb: lift it first.", spots)
        spots = (Spot(piece=str(move.tile)),)
        return Refusal("deal", f"Tile {move.tile} was not dealt to you: use your own.", spots)

    def _check_call(self, builder: Builder) -> Refusal | None:
        if builder.tray:
            left = count(len(builder.tray), "tile is", "tiles are")
            spots = tuple(Spot(piece=str(tile)) for tile in builder.tray)
            return Refusal("call", f"Too soon to call: {left} still in your tray.", spots)
        if self.guided and (faults := building.faults(self.components, builder.comb)):
            return building.explain(faults)
        return None

    def apply(
        self, state: RaceState, seat: int, move: Move, at: int
    ) -> tuple[RaceState, list[Event]]:
        builder = state.builders[seat]
        event: Event
        match move:
            case Place():
                tray = tuple(tile for tile in builder.tray if tile != move.tile)
                builder, event = Builder(tray, (*builder.comb, move)), events.Placed(seat, move)
            case Lift(tile):
                lifted = next(placed for placed in builder.comb if placed.tile == tile)
                comb = tuple(placed for placed in builder.comb if placed.tile != tile)
                builder, event = Builder((*builder.tray, tile), comb), events.Lifted(seat, lifted)
            case Call():
                faults = building.faults(self.components, builder.comb)
                if not faults:
                    return self._end_round(state, CALLED, at, caller=seat)
                builder, event = replace(builder, exposed=True), events.CallFailed(seat, faults)
            case _:
                builder, event = replace(builder, gave_up=True), events.GaveUp(seat)
        builders = changed(state.builders, seat, builder)
        state = replace(state, builders=builders)
        if all(builder.gave_up for builder in builders):
            state, ended = self._end_round(state, ALL_GAVE_UP, at)
            return state, [event, *ended]
        return state, [event]

    def stop(self, state: RaceState, at: int) -> tuple[RaceState, list[Event]]:
        return self._end_round(replace(state, to_come=()), STOPPED, at)

    def _end_round(
        self, state: RaceState, ending: str, at: int, caller: int | None = None
    ) -> tuple[RaceState, list[Event]]:
        began = state.finished[-1].at if state.finished else 0
        scores = tuple(score(self.components, b.comb, b.tray) for b in state.builders)
        finished = (*state.finished, RoundEnd(ending, caller, at, at - began, scores))
        if state.to_come:
            state = RaceState(state.to_come[0], state.to_come[1:], finished)
        else:
            state = replace(state, finished=finished, over=True)
        return state, [events.Ended(ending, caller)]

    def result(self, state: RaceState) -> Result | None:
        if not state.over:
            return None
        totals = tuple(_total(state, seat) for seat in range(len(state.builders)))
        ending = state.finished[-1].ending
        unsolved = self.puzzle and ending != CALLED
        return Result(totals, () if unsolved else highest(totals), ending)

    def view(self, state: RaceState, seat: int) -> RaceView:
        racers = tuple(
            Racer(
                b.comb,
                len(b.tray),
                b.gave_up,
                b.exposed,
                building.faults(self.components, b.comb) if self.guided or b.exposed else Faults(),
                _total(state, other),
            )
            for other, b in enumerate(state.builders)
        )
        tray = state.builders[seat].tray
        return RaceView(
            seat,
            self.round(state),
            self.rounds,
            self.referee,
            tray,
            racers,
            state.finished,
            state.over,
            state.par,
        )

    def preview(self, state: RaceState, seat: int, move: Move) -> Gain | None:
        """The table referee gives nothing away before the call."""
        if not (self.guided and isinstance(move, Place)):
            return None
        return building.gain(self.components, state.builders[seat].comb, move.cell, True)

    def masked(self, view: RaceView) -> RaceView:
        placed = {placed.tile for racer in view.racers for placed in racer.comb}
        stand_ins = tuple(tile for tile in self.components.numbers if tile not in placed)
        return view if view.over else replace(view, tray=stand_ins[: len(view.tray)])

    def sample(self, view: RaceView, rng: random.Random) -> RaceState:
        seen = {*view.tray, *(placed.tile for racer in view.racers for placed in racer.comb)}
        unseen = [tile for tile in self.components.numbers if tile not in seen]
        rng.shuffle(unseen)
        builders = []
        for seat, racer in enumerate(view.racers):
            if seat == view.seat or view.over:
                tray = view.finished[-1].scores[seat].tray if view.over else view.tray
            else:
                tray = tuple(unseen.pop() for _ in range(racer.in_tray))
            builders.append(Builder(tray, racer.comb, racer.gave_up, racer.exposed))
        # No move this round depends on the later deals, so they go unvouched.
        size, seats = self.hand, range(len(builders))
        to_come = tuple(
            tuple(Builder(tuple(tiles[seat * size : (seat + 1) * size])) for seat in seats)
            for _ in range(0 if view.over else view.rounds - view.round)
            for tiles in [rng.sample(self.components.numbers, size * len(seats))]
        )
        return RaceState(tuple(builders), to_come, view.finished, view.over, view.par)


def take_back(seat_view: SeatView[Any, Any, Move, RaceView]) -> tuple[Move, Move] | None:
    comb = seat_view.view.racers[seat_view.seat].comb
    return (Lift(comb[-1].tile), comb[-1]) if comb else None


def _find(comb: Comb, tile: int) -> Place | None:
    return next((placed for placed in comb if placed.tile == tile), None)


def _total(state: RaceState, seat: int) -> int:
    return sum(end.scores[seat].total for end in state.finished)
