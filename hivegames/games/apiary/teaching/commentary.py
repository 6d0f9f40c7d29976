"""The review's sentences: what a better action would have done."""

from collections.abc import Sequence

from hivegames.core.game import Event
from hivegames.core.text.words import capital, count, listed
from hivegames.games.apiary.bots import prices
from hivegames.games.apiary.bots.forecaster import ApiaryForecaster
from hivegames.games.apiary.rules import events, moves, scoring
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions.placing import action_of
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.holdings import counting, storage
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import RESOURCES
from hivegames.games.apiary.rules.schema.pieces import Farm, Recruit
from hivegames.games.apiary.text.components import describe, name_of, of_stock
from hivegames.teaching.review.commentary import Commentary

_MOST_DEEDS = 2


class _Played:
    """What a plan does, as far as the move that shows something hidden."""

    def __init__(self, seat_view: ApiarySeatView, plan: Sequence[Move]) -> None:
        game, seat, components = seat_view.game, seat_view.seat, seat_view.components
        state = start = seat_view.made_up_state()
        self.plan, self.is_whole = plan, True
        for move, after in ApiaryForecaster(game).following(start, plan):
            _, happened = game.apply(state, game.to_move(state)[0], move, 0)
            if any(event.reveals for event in happened):
                self.is_whole = False
                break
            state = after
        board, player = state.board, state.board.players[seat]
        before, now = (scoring.total(components, one, seat) for one in (start.board, board))
        self.points, self.workers = now - before, counting.workers(board, seat)
        self.kept = storage.kept(player.stock, storage.spots_of(components, player))
        self.spilt = sum(player.stock) - sum(self.kept)
        self.built = [move.tile for move in plan if isinstance(move, moves.Build)]


def compare(seat_view: ApiarySeatView, played: Sequence[Move], better: Sequence[Move]) -> str:
    components, board = seat_view.components, seat_view.view.board
    ours, theirs = _Played(seat_view, played), _Played(seat_view, better)
    doing = _doing(components, better, played)
    if theirs.points > ours.points + 1 and ours.is_whole:
        return f"{doing} would have scored {theirs.points - ours.points} VP more."
    if moves.Retrieve() in played and (pool := board.players[seat_view.seat].pool):
        waiting = count(len(pool), "worker")
        return f"You retrieved with {waiting} still in your pool. {doing} would have used the turn."
    if theirs.workers > ours.workers and ours.is_whole:
        return f"{doing} would have left you {theirs.workers} workers, and not {ours.workers}."
    for tile in (components.tiles[name] for name in theirs.built if name not in ours.built):
        when = "for the rest of the game" if isinstance(tile, Farm | Recruit) else "well"
        return f"{doing} would have paid off {when}. {describe(tile)}"
    if ours.spilt > theirs.spilt + 1 and theirs.is_whole:
        spilt = count(ours.spilt, "resource")
        return f"You had no room for {spilt}. {doing} would have wasted less."
    richer = goods.plus(theirs.kept, ours.kept, -1)
    worth = sum(prices.PRICES[kind] * more for kind, more in zip(RESOURCES, richer, strict=True))
    if worth > 2 and ours.is_whole and theirs.is_whole:
        more = of_stock(tuple(max(0, number) for number in richer))
        return f"{doing} would have left you {more} better off, for later turns."
    farming = any(name in components.farms for _, name in board.players[seat_view.seat].tiles)
    return f"{doing} {_prospect(better, farming)}."


def _prospect(plan: Sequence[Move], farming: bool) -> str:
    kinds = {move.space if isinstance(move, moves.Place) else type(move) for move in plan}
    if moves.Retrieve in kinds:
        return "would have brought your workers back stronger" + ", with farm income" * farming
    if moves.Frame in kinds:
        return "would have made room for more tiles"
    if moves.Upgrade in kinds:
        return "would have given your faction its better side for the rest of the game"
    if "explore" in kinds or moves.Fly in kinds:
        return "would have brought in resources to build with"
    if "research" in kinds or moves.Keep in kinds:
        return "would have given you a seed card worth having"
    return "would have set up better turns to come"


def _doing(components: Components, plan: Sequence[Move], other: Sequence[Move] = ()) -> str:
    """As in "Placing a 3 on Advance and building Orchard". It leaves out what both plans do."""
    shared = {_deed(components, move) for move in other}
    deeds = [*filter(None, dict.fromkeys(_deed(components, move) for move in plan))]
    own = [deed for deed in deeds if deed not in shared]
    own.sort(key=lambda deed: deed.startswith("playing"))  # The action says more than a card.
    if not own and any(isinstance(move, moves.Build | moves.Frame) for move in plan):
        return "Laying it on this hex, and paying this way,"
    return capital(listed(own[:_MOST_DEEDS])) or "Choosing this way"


def _deed(components: Components, move: Move) -> str:
    match move:
        case moves.Place(strength, space):
            return f"placing a {strength} on {action_of(space).title()}"
        case moves.Retrieve():
            return "retrieving"
        case moves.Build(name, _):
            return f"building {name_of(components, name)}"
        case moves.Play(name):
            return f"playing {name_of(components, name)}"
        case moves.Keep(name):
            return f"keeping {name_of(components, name)}"
        case moves.Plant(name):
            return f"planting {name_of(components, name)}"
        case moves.Teach(name):
            return f"teaching the {name_of(components, name)}"
        case moves.Collect(name):
            return f"collecting from {name_of(components, name)}"
        case moves.Hatch():
            return "gaining a worker"
        case moves.Frame():
            return "adding a frame"
        case moves.Upgrade():
            return "upgrading your faction"
        case moves.Hibernate(spot):
            return f"hibernating on spot {spot}"
    return ""


def praise(seat_view: ApiarySeatView, played: Sequence[Move]) -> tuple[float, str]:
    turn, doing = _Played(seat_view, played), _doing(seat_view.components, played)
    if turn.points > 0:
        return turn.points, f"{doing} added {turn.points} VP to your score."
    return 0, f"{doing} was as good a turn as the coach could find."


def milestone(components: Components, event: Event) -> str | None:
    if isinstance(event, events.Built) and event.tile in components.carvings:
        return "Carving"
    if isinstance(event, events.Upgraded):
        return "Upgrade"
    return "Last turns" if isinstance(event, events.Closing) else None


COMMENTARY = Commentary(compare, praise, milestone)
