"""The Game classes: one for the race and the puzzle, and one for the shared comb."""

import random
from typing import cast

from msgspec.structs import replace

from hivegames.core.chance import Chance
from hivegames.core.game import STOPPED, CannotDeal, Event, Game, Result, highest
from hivegames.core.hexes import ORIGIN
from hivegames.core.refusal import Refusal, Wording
from hivegames.core.setup import Setup
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules import events, legality, moves, scoring, turns
from hivegames.games.honeycombs.rules.comb import Faults
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.deal import deal, unseen
from hivegames.games.honeycombs.rules.moves import Call, GiveUp, Lift, Move, Pass, Place, Swap
from hivegames.games.honeycombs.rules.solver import THOROUGH, Solver
from hivegames.games.honeycombs.rules.state import (
    ALL_GAVE_UP,
    ALL_PASSED,
    ALL_PLACED,
    CALLED,
    Board,
    Builder,
    Earned,
    HoneycombsGame,
    Racer,
    RaceState,
    RaceView,
    SharedState,
    SharedView,
)
from hivegames.games.honeycombs.rules.variants import early_bonuses, turns_each


class Race:
    state_type = RaceState
    move_kinds: tuple[type[Move], ...] = (Place, Lift, Call, GiveUp)
    endings: tuple[str, ...] = (CALLED, ALL_GAVE_UP)
    read_move = staticmethod(moves.read_move)

    def __init__(self, wording: Wording, components: Components, setup: Setup) -> None:
        self.wording, self.components = wording, components
        self.puzzle = setup.variant == "puzzle"
        self.hand: int = setup.options["tiles"]
        self.guided: bool = setup.options["referee"] == "guided"
        self.rounds: int = setup.options.get("rounds", 1)
        self.head_starts = setup.head_starts

    def start(self, seed: int) -> RaceState:
        rng, _ = Chance(seed).draw()
        first, *later = (
            deal(self.components, self.hand, self.head_starts, rng) for _ in range(self.rounds)
        )
        best = Solver(self.components, first[0].tray).solve(THOROUGH, rng) if self.puzzle else None
        par = scoring.score(self.components, best).total if best else None
        return RaceState(first, tuple(later), par=par)

    def to_move(self, state: RaceState) -> tuple[int, ...]:
        if state.over:
            return ()
        return tuple(seat for seat, builder in enumerate(state.builders) if not builder.gave_up)

    def round(self, state: RaceState) -> int:
        return len(state.finished) + (not state.over)

    def legal_moves(self, state: RaceState, seat: int) -> list[Move]:
        return legality.race_moves(self.components, state.builders[seat], self.guided)

    def check(self, state: RaceState, seat: int, move: Move) -> Refusal | None:
        breach = legality.check_race(self.components, state.builders[seat], move, self.guided)
        return self.wording(breach) if breach else None

    def apply(
        self, state: RaceState, seat: int, move: Move, at: int
    ) -> tuple[RaceState, list[Event]]:
        return turns.play_race(self.components, state, seat, move, at)

    def stop(self, state: RaceState, at: int) -> tuple[RaceState, list[Event]]:
        return turns.end_round(self.components, replace(state, to_come=()), STOPPED, at)

    def result(self, state: RaceState) -> Result | None:
        if not state.over:
            return None
        totals = tuple(map(state.total, range(len(state.builders))))
        ending = state.finished[-1].ending
        unsolved = self.puzzle and ending != CALLED
        given_up = not self.puzzle and all(end.caller is None for end in state.finished)
        return Result(totals, () if unsolved else highest(totals), ending, given_up=given_up)

    def view(self, state: RaceState, seat: int) -> RaceView:
        racers = tuple(
            Racer(
                b.comb,
                len(b.tray),
                b.gave_up,
                b.exposed,
                combs.faults(self.components, b.comb) if self.guided or b.exposed else Faults(),
                state.total(other),
            )
            for other, b in enumerate(state.builders)
        )
        return RaceView(
            seat,
            self.round(state),
            self.rounds,
            self.guided,
            state.builders[seat].tray,
            racers,
            state.finished,
            state.over,
            state.par,
        )

    def preview(self, state: RaceState, seat: int, move: Move) -> scoring.Gain | None:
        """The table referee gives nothing away before the call."""
        if not (self.guided and isinstance(move, Place)):
            return None
        return scoring.gain(self.components, state.builders[seat].comb, move.cell, True)

    def masked(self, view: RaceView) -> RaceView:
        stand_ins = unseen(self.components, (), *(racer.comb for racer in view.racers))
        return view if view.over else replace(view, tray=tuple(stand_ins[: len(view.tray)]))

    def sample(self, view: RaceView, rng: random.Random) -> RaceState:
        hidden = unseen(self.components, view.tray, *(racer.comb for racer in view.racers))
        rng.shuffle(hidden)
        builders = []
        for seat, racer in enumerate(view.racers):
            if seat == view.seat or view.over:
                tray = view.finished[-1].scores[seat].tray if view.over else view.tray
            else:
                tray = tuple(hidden.pop() for _ in range(racer.in_tray))
            builders.append(Builder(tray, racer.comb, racer.gave_up, racer.exposed))
        # No move this round depends on the later deals, so the solver is not asked about them.
        size, seats = self.hand, range(len(builders))
        to_come = tuple(
            tuple(Builder(tuple(tiles[seat * size : (seat + 1) * size])) for seat in seats)
            for _ in range(0 if view.over else view.rounds - view.round)
            for tiles in [rng.sample(self.components.numbers, size * len(seats))]
        )
        return RaceState(tuple(builders), to_come, view.finished, view.over, view.par)


class Shared:
    state_type = SharedState
    move_kinds: tuple[type[Move], ...] = (Place, Swap, Pass)
    endings: tuple[str, ...] = (ALL_PLACED, ALL_PASSED)
    read_move = staticmethod(moves.read_move)

    def __init__(self, wording: Wording, components: Components, setup: Setup) -> None:
        self.wording, self.components = wording, components
        self.setup, self.players = setup, setup.players
        early = setup.options["bonus"] == "early"
        self.bonuses = early_bonuses(components, setup.players) if early else ()
        self.head_starts = setup.head_starts

    def start(self, seed: int) -> SharedState:
        rng, _ = Chance(seed).draw()
        size = self.components.shared.hand
        dealt = size * self.players
        starter, *tiles = rng.sample(self.components.numbers, len(self.components.tiles))
        if len(tiles) < dealt:
            what = f"{self.players} seats need {dealt + 1} tiles for the shared comb"
            raise CannotDeal(what, "Add tiles, or make `shared.hand` smaller", "tiles")
        hands = tuple(tuple(tiles[start : start + size]) for start in range(0, dealt, size))
        first = self.setup.first(rng)
        board = Board((Place(starter, ORIGIN, 0),), (Earned(),) * self.players, first)
        each = turns_each(self.components, self.players, self.setup.options["length"])
        return SharedState(board, hands, tuple(tiles[dealt : each * self.players]))

    def to_move(self, state: SharedState) -> tuple[int, ...]:
        return () if state.board.ending else (state.board.turn,)

    def round(self, state: SharedState) -> int:
        return state.board.turns_taken // self.players + 1

    def legal_moves(self, state: SharedState, seat: int) -> list[Move]:
        return legality.shared_moves(self.components, state, seat)

    def check(self, state: SharedState, seat: int, move: Move) -> Refusal | None:
        breach = legality.check_shared(self.components, state, seat, move)
        return self.wording(breach) if breach else None

    def apply(
        self, state: SharedState, seat: int, move: Move, at: int
    ) -> tuple[SharedState, list[Event]]:
        return turns.play_shared(self.components, state, seat, move)

    def stop(self, state: SharedState, at: int) -> tuple[SharedState, list[Event]]:
        return replace(state, board=replace(state.board, ending=STOPPED)), [events.Ended(STOPPED)]

    def result(self, state: SharedState) -> Result | None:
        if state.board.ending is None:
            return None
        scores = self.view(state, 0).scores
        return Result(scores, highest(scores), state.board.ending)

    def view(self, state: SharedState, seat: int) -> SharedView:
        points = self.components.points
        lines = tuple(
            scoring.shared_lines(points, state, other, self.bonuses, self.head_starts)
            for other in range(self.players)
        )
        by_order = self.bonuses or (0,) * self.players
        return SharedView(
            seat,
            state.board,
            state.hands[seat],
            tuple(map(len, state.hands)),
            len(state.stack),
            tuple(sum(line.points for line in own) for own in lines),
            tuple(by_order[state.board.order_of(other)] for other in range(self.players)),
            lines if state.board.ending else None,
        )

    def preview(self, state: SharedState, seat: int, move: Move) -> scoring.Gain | None:
        if not isinstance(move, Place):
            return None
        return scoring.gain(self.components, state.board.comb, move.cell)

    def masked(self, view: SharedView) -> SharedView:
        return replace(view, hand=tuple(unseen(self.components, (), view.comb)[: len(view.hand)]))

    def sample(self, view: SharedView, rng: random.Random) -> SharedState:
        hidden = unseen(self.components, view.hand, view.comb)
        rng.shuffle(hidden)
        hands = tuple(
            view.hand if seat == view.seat else tuple(hidden.pop() for _ in range(held))
            for seat, held in enumerate(view.in_hands)
        )
        return SharedState(view.board, hands, tuple(hidden[: view.in_stack]))


def rules(wording: Wording, components: Components, setup: Setup) -> HoneycombsGame:
    game: (
        Game[Components, RaceState, Move, RaceView]
        | Game[Components, SharedState, Move, SharedView]
    ) = (Shared if setup.variant == "shared" else Race)(wording, components, setup)
    # Each is only ever given the states and views that it made, which a union cannot say.
    return cast(HoneycombsGame, game)
