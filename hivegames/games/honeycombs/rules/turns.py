"""What a legal move does, and how a round or the shared comb ends."""

from msgspec.structs import replace

from hivegames.core.game import Event
from hivegames.core.tuples import changed
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules import events, scoring
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.moves import Call, Lift, Move, Place, Swap
from hivegames.games.honeycombs.rules.state import (
    ALL_GAVE_UP,
    ALL_PASSED,
    ALL_PLACED,
    CALLED,
    Board,
    Builder,
    Earned,
    HoneycombsSeatView,
    RaceState,
    RoundEnd,
    SharedState,
)


def play_race(
    components: Components, state: RaceState, seat: int, move: Move, at: int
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
            faults = combs.faults(components, builder.comb)
            if not faults:
                return end_round(components, state, CALLED, at, caller=seat)
            builder, event = replace(builder, exposed=True), events.CallFailed(seat, faults)
        case _:
            builder, event = replace(builder, gave_up=True), events.GaveUp(seat)
    state = replace(state, builders=changed(state.builders, seat, builder))
    if all(builder.gave_up for builder in state.builders):
        state, ended = end_round(components, state, ALL_GAVE_UP, at)
        return state, [event, *ended]
    return state, [event]


def end_round(
    components: Components, state: RaceState, ending: str, at: int, caller: int | None = None
) -> tuple[RaceState, list[Event]]:
    began = state.finished[-1].at if state.finished else 0
    scores = tuple(scoring.score(components, b.comb, b.tray) for b in state.builders)
    finished = (*state.finished, RoundEnd(ending, caller, at, at - began, scores))
    if state.to_come:
        state = RaceState(state.to_come[0], state.to_come[1:], finished)
    else:
        state = replace(state, finished=finished, over=True)
    return state, [events.Ended(ending, caller)]


def take_back(seat_view: HoneycombsSeatView) -> tuple[Move, Move] | None:
    comb = seat_view.view.comb
    return (Lift(comb[-1].tile), comb[-1]) if comb else None


def play_shared(
    components: Components, state: SharedState, seat: int, move: Move
) -> tuple[SharedState, list[Event]]:
    board, stack, hand = state.board, state.stack, state.hands[seat]
    told: list[Event] = []
    if isinstance(move, Place):
        gain, had = scoring.gain(components, board.comb, move.cell), board.earned[seat]
        earned = changed(
            board.earned, seat, Earned(had.joints + gain.joints, had.cores + gain.cores)
        )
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
    return SharedState(_next_turn(board, hands, told), hands, stack), told


def _next_turn(board: Board, hands: tuple[tuple[int, ...], ...], told: list[Event]) -> Board:
    """Moves on to the next seat that has a tile; those with none pass."""
    while any(hands) and board.passes < len(hands):
        turn = (board.turn + 1) % len(hands)
        board = replace(board, turn=turn, turns_taken=board.turns_taken + 1)
        if hands[turn]:
            return board
        board = replace(board, passes=board.passes + 1)
        told.append(events.Passed(turn, swapped=False))
    ending = ALL_PASSED if any(hands) else ALL_PLACED
    told.append(events.Ended(ending))
    return replace(board, ending=ending)
