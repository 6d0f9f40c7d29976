"""The shared comb: one big comb, built in turns."""

import random

from msgspec import Struct
from msgspec.structs import replace

from hivegames.core.chance import Chance
from hivegames.core.game import STOPPED, CannotDeal, Event, Result, ScoreLine, highest
from hivegames.core.hexes import ORIGIN, Cell
from hivegames.core.refusal import Refusal, Spot, out_of_turn
from hivegames.core.setup import Setup
from hivegames.core.tuples import changed
from hivegames.core.words import count
from hivegames.games.honeycombs.rules import building, events, moves
from hivegames.games.honeycombs.rules.building import Gain
from hivegames.games.honeycombs.rules.comb import Comb, Joint
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Lift, Move, Pass, Place, Swap
from hivegames.games.honeycombs.rules.scoring import core_line, joint_line

ALL_PLACED, ALL_PASSED = "all-placed", "all-passed"


class Earned(Struct, frozen=True):
    joints: tuple[Joint, ...] = ()
    cores: tuple[Cell, ...] = ()


class Board(Struct, frozen=True):
    """What everyone can see."""

    comb: Comb
    earned: tuple[Earned, ...]
    turn: int
    turns_taken: int = 0
    passes: int = 0  # In a row.
    ending: str | None = None


class SharedState(Struct, frozen=True):
    board: Board
    hands: tuple[tuple[int, ...], ...]
    stack: tuple[int, ...]  # Top first.


class SharedView(Struct, frozen=True):
    seat: int
    board: Board
    hand: tuple[int, ...]
    in_hands: tuple[int, ...]
    in_stack: int
    scores: tuple[int, ...]
    # Once the game is over: each seat's score, line by line.
    lines: tuple[tuple[ScoreLine, ...], ...] | None


class Shared:
    state_type = SharedState
    move_kinds: tuple[type[Move], ...] = (Place, Swap, Pass)
    endings: tuple[str, ...] = (ALL_PLACED, ALL_PASSED)

    def __init__(self, components: Components, setup: Setup) -> None:
        self.components = components
        self.players = setup.players
        self.setup = setup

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
        return SharedState(board, hands, tuple(tiles[dealt:]))

    def to_move(self, state: SharedState) -> tuple[int, ...]:
        return () if state.board.ending else (state.board.turn,)

    def round(self, state: SharedState) -> int:
        return state.board.turns_taken // self.players + 1

    def read_move(self, text: str) -> Move | Refusal:
        return moves.read_move(text)

    def legal_moves(self, state: SharedState, seat: int) -> list[Move]:
        hand = state.hands[seat]
        if placements := building.placements(self.components, state.board.comb, hand):
            return [*placements]
        return [Swap(tile) for tile in hand] if state.stack else [Pass()]

    def check(self, state: SharedState, seat: int, move: Move) -> Refusal | None:
        if seat != state.board.turn:
            return out_of_turn()
        hand, comb = state.hands[seat], state.board.comb
        spots: tuple[Spot, ...]
        match move:
            case Place(tile) | Swap(tile) if tile not in hand:
                spots = (Spot(piece=str(tile)),)
                return Refusal("shared", f"Tile {tile} is not in your hand: use your own.", spots)
            case Place():
                return building.check_place(self.components, comb, move)
            case Swap() | Pass():
                return self._check_pass(state, hand, isinstance(move, Swap))
            case Lift(tile):
                spots = tuple(Spot(placed.cell) for placed in comb if placed.tile == tile)
                return Refusal(
                    "shared", "No lifting here: on the shared comb, tiles stay put.", spots
                )
        return Refusal(
            "shared", "This is no race: the shared comb goes on until the tiles run out."
        )

    def _check_pass(self, state: SharedState, hand: tuple[int, ...], swap: bool) -> Refusal | None:
        fitting = {
            move.tile for move in building.placements(self.components, state.board.comb, hand)
        }
        if fitting:
            return Refusal(
                "shared",
                f"You must place a tile: {len(fitting)} of yours "
                f"{'fits' if len(fitting) == 1 else 'fit'} the comb.",
                tuple(Spot(piece=str(tile)) for tile in hand if tile in fitting),
            )
        if swap and not state.stack:
            return Refusal(
                "shared", "The stack is empty: there is no tile to draw.", remedy="Pass."
            )
        if not swap and state.stack:
            remedy = "Put one of your tiles under the stack."
            return Refusal("shared", "Swap to pass: the stack still has tiles.", remedy=remedy)
        return None

    def apply(
        self, state: SharedState, seat: int, move: Move, at: int
    ) -> tuple[SharedState, list[Event]]:
        board, stack, hand = state.board, state.stack, state.hands[seat]
        told: list[Event] = []
        if isinstance(move, Place):
            gain = building.gain(self.components, board.comb, move.cell)
            had = board.earned[seat]
            now = Earned(had.joints + gain.joints, had.cores + gain.cores)
            earned = changed(board.earned, seat, now)
            board = replace(board, comb=(*board.comb, move), earned=earned, passes=0)
            told.append(events.Placed(seat, move, gain.points, len(gain.cores)))
        else:
            stack += (move.tile,) if isinstance(move, Swap) else ()
            board = replace(board, passes=board.passes + 1)
            told.append(events.Passed(seat, swapped=isinstance(move, Swap)))
        if isinstance(move, Place | Swap):
            hand = (*(tile for tile in hand if tile != move.tile), *stack[:1])
            told += [events.Drew(seat, tile, only_for=seat) for tile in stack[:1]]
            stack = stack[1:]
        hands = changed(state.hands, seat, hand)
        return SharedState(self._next_turn(board, hands, told), hands, stack), told

    def _next_turn(
        self, board: Board, hands: tuple[tuple[int, ...], ...], told: list[Event]
    ) -> Board:
        """Moves on to the next seat that has a tile; those with none pass."""
        while any(hands) and board.passes < self.players:
            turn = (board.turn + 1) % self.players
            board = replace(board, turn=turn, turns_taken=board.turns_taken + 1)
            if hands[turn]:
                return board
            board = replace(board, passes=board.passes + 1)
            told.append(events.Passed(turn, swapped=False))
        ending = ALL_PASSED if any(hands) else ALL_PLACED
        told.append(events.Ended(ending))
        return replace(board, ending=ending)

    def stop(self, state: SharedState, at: int) -> tuple[SharedState, list[Event]]:
        return replace(state, board=replace(state.board, ending=STOPPED)), [events.Ended(STOPPED)]

    def _lines(self, state: SharedState, seat: int) -> tuple[ScoreLine, ...]:
        points, earned = self.components.points, state.board.earned[seat]
        held = len(state.hands[seat]) if state.board.ending else 0
        return (
            joint_line(points, earned.joints),
            core_line(points, earned.cores),
            ScoreLine("unused", f"{count(held, 'tile')} in hand", held * points.unused),
        )

    def result(self, state: SharedState) -> Result | None:
        if state.board.ending is None:
            return None
        scores = self.view(state, 0).scores
        return Result(scores, highest(scores), state.board.ending)

    def view(self, state: SharedState, seat: int) -> SharedView:
        lines = tuple(self._lines(state, other) for other in range(self.players))
        return SharedView(
            seat,
            state.board,
            state.hands[seat],
            tuple(map(len, state.hands)),
            len(state.stack),
            tuple(sum(line.points for line in own) for own in lines),
            lines if state.board.ending else None,
        )

    def preview(self, state: SharedState, seat: int, move: Move) -> Gain | None:
        if not isinstance(move, Place):
            return None
        return building.gain(self.components, state.board.comb, move.cell)

    def unseen(self, view: SharedView) -> list[int]:
        seen = {*view.hand, *(placed.tile for placed in view.board.comb)}
        return [tile for tile in self.components.numbers if tile not in seen]

    def masked(self, view: SharedView) -> SharedView:
        return replace(view, hand=tuple(self.unseen(replace(view, hand=()))[: len(view.hand)]))

    def sample(self, view: SharedView, rng: random.Random) -> SharedState:
        unseen = self.unseen(view)
        rng.shuffle(unseen)
        hands = tuple(
            view.hand if seat == view.seat else tuple(unseen.pop() for _ in range(held))
            for seat, held in enumerate(view.in_hands)
        )
        return SharedState(view.board, hands, tuple(unseen))
