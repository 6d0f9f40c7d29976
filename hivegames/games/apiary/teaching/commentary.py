"""The review's sentences: what a better action would have done."""

from collections.abc import Collection, Sequence

from hivegames.core.game import Event
from hivegames.core.hexes import cell_text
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
from hivegames.games.apiary.rules.schema.pieces import Carving, Development, Farm, Tile
from hivegames.games.apiary.rules.state import Board
from hivegames.games.apiary.teaching.account import account
from hivegames.games.apiary.teaching.reasons.clauses import to_do
from hivegames.games.apiary.text.components import describe, name_of, of_ability, of_goal, of_stock
from hivegames.teaching.review.commentary import Commentary, Comparison, Labels

_MOST_DEEDS = 2
_FEW = 3  # VP.
# By a kind of move, or the space that a worker goes to.
_PROSPECTS: tuple[tuple[object, str], ...] = (
    (moves.Frame, "made room for more tiles"),
    (moves.Hatch, "given you more workers, so that you retrieve less often"),
    (moves.Fly, "brought in resources to build with"),
    (moves.Put, "given you the resource that you need more"),
    (moves.Plant, "let that card score at the end"),
    (moves.Keep, "given you a seed card worth having"),
    ("research", "given you a new seed card"),
    (moves.Convert, "turned spare resources into better ones"),
    (moves.Build, "given you the same tile in a better way"),
)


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
        filled_before = _for_filling(components, start.board, seat)
        self.filled = _for_filling(components, board, seat) - filled_before
        self.spent = goods.plus(start.board.players[seat].stock, player.stock, -1)
        self.upgrades = player.upgraded > start.board.players[seat].upgraded
        self.built = [move.tile for move in plan if isinstance(move, moves.Build)]


def _for_filling(components: Components, board: Board, seat: int) -> int:
    lines = scoring.lines(components, board, seat)
    return sum(line.points for line in lines if line.rule in ("mat", "frames"))


def compare(
    seat_view: ApiarySeatView, played: Sequence[Move], better: Sequence[Move]
) -> Comparison:
    """A tile may be missed for several turns running, so it is the topic."""
    ours, theirs = _Played(seat_view, played), _Played(seat_view, better)
    missed = next((name for name in theirs.built if name not in ours.built), "")
    doing = _doing(seat_view.components, better, played)
    words = _compare(seat_view, ours, theirs, doing, missed)
    if (sooner := ours.points - theirs.points) >= _FEW and theirs.is_whole:
        words += f" Your turn stood {sooner} VP higher for now, but should end lower."
    instead = listed(_own_deeds(seat_view.components, played, better))
    return Comparison(words, missed or doing, played=instead)


def _compare(
    seat_view: ApiarySeatView, ours: _Played, theirs: _Played, doing: str, missed: str
) -> str:
    components, board = seat_view.components, seat_view.view.board
    # A few VP, as from a hex that could be covered later, are not why a tile is the better one.
    if theirs.points > ours.points + (_FEW if missed else 1) and ours.is_whole:
        lead = theirs.points - ours.points
        return f"{doing} would have left you {lead} VP higher, if the game had ended there."
    if theirs.upgrades and not ours.upgrades:
        side = components.factions[board.players[seat_view.seat].faction or ""].upgraded
        return f"{doing} would have given you a stronger side. {of_ability(side)}"
    idled = moves.Retrieve() in ours.plan and moves.Retrieve() not in theirs.plan
    if idled and (pool := board.players[seat_view.seat].pool):
        waiting = count(len(pool), "worker")
        return f"You retrieved with {waiting} still in your pool. {doing} would have done more."
    if theirs.workers > ours.workers and ours.is_whole:
        return f"{doing} would have left you {theirs.workers} workers, and not {ours.workers}."
    if tile := components.tiles.get(missed):
        instead = [name_of(components, name) for name in ours.built if name not in theirs.built]
        words = f"{doing} would have given you {_gift(tile)}"
        if instead:
            words += f" In the turns to come, that should be worth more than {listed(instead)}."
        return words
    if ours.spilt > theirs.spilt + 1 and theirs.is_whole:
        spilt = count(ours.spilt, "resource")
        return f"You had no room for {spilt}. {doing} would have wasted less."
    richer = goods.plus(theirs.kept, ours.kept, -1)
    worth = sum(prices.PRICES[kind] * more for kind, more in zip(RESOURCES, richer, strict=True))
    if worth > 2 and ours.is_whole and theirs.is_whole:
        more = of_stock(tuple(max(0, number) for number in richer))
        return f"{doing} would have left you {more} more than your turn did."
    words = f"{doing} would have {_edge(seat_view, ours, theirs)}."
    if ours.built and not theirs.built and any(paid := tuple(max(0, n) for n in ours.spent)):
        return f"{words} {name_of(components, ours.built[0])} used up {of_stock(paid)}."
    return words


def _gift(tile: Tile) -> str:
    """The end of a sentence on what it is good for, and then one on how."""
    match tile:
        case Farm():
            return f"storage and an income. When you retrieve, it lets you {to_do(tile.income)}."
        case Development():
            return f"a reward at once. It lets you {to_do(tile.benefit)}."
        case Carving():
            return f"a carving that scores {of_goal(tile.goal)}"
    return f"an ability for the rest of the game. {describe(tile)}"


def _kinds(plan: Sequence[Move]) -> set[object]:
    return {move.space if isinstance(move, moves.Place) else type(move) for move in plan}


def _edge(seat_view: ApiarySeatView, ours: _Played, theirs: _Played) -> str:
    """What only the better turn does, to follow "would have"."""
    shared = _kinds(ours.plan) & _kinds(theirs.plan)
    four = moves.Place(4, "research")
    if "research" in shared and four in theirs.plan and four not in ours.plan:
        return "let you plant a seed card too, to score at the end"
    planted = [m.card for m in ours.plan if isinstance(m, moves.Plant) and m not in theirs.plan]
    if planted and moves.Plant in shared:
        if theirs.points < ours.points:
            return "left you better cards for the turns to come"
        return f"promised more at the end than {name_of(seat_view.components, planted[0])}"
    if _kinds(theirs.plan) - shared:
        return _prospect(seat_view, theirs, shared)
    if moves.Hibernate in shared:
        return "done more for you than the spot you took, by its reward and the comb’s prizes"
    return _prospect(seat_view, theirs)


def _prospect(seat_view: ApiarySeatView, turn: _Played, but: Collection[object] = ()) -> str:
    """To follow "has" or "would have"."""
    plan, kinds = turn.plan, _kinds(turn.plan).difference(but)
    board = seat_view.view.board
    if turn.upgrades:
        return "made your faction stronger, for the rest of the game"
    if moves.Hibernate in kinds:
        return "won that spot’s reward, and counted towards the comb’s prizes"
    if moves.Retrieve in kinds:
        tiles = board.players[seat_view.seat].tiles
        farming = any(name in seat_view.components.farms for _, name in tiles)
        return "brought your workers back stronger" + ", with farm income" * farming
    for site in board.sites:
        if moves.Fly(site.at) in plan and site.token is not None:
            token = to_do(seat_view.components.explore_tokens[site.token])
            return f"won an explore token that lets you {token}"
    return next((words for kind, words in _PROSPECTS if kind in kinds), "set up better turns")


def _doing(components: Components, plan: Sequence[Move], other: Sequence[Move] = ()) -> str:
    """As in "Placing a 3 on Advance and building Orchard". It leaves out what both plans do."""
    own = _own_deeds(components, plan, other)
    flies = any(isinstance(move, moves.Fly) and move not in other for move in plan)
    if flies and (not own or moves.Fly in _kinds(other)):
        own.append("flying to another planet" if other else "flying to this planet")
    if own:
        return capital(listed(own))
    if any(isinstance(move, moves.Hibernate) and move not in other for move in plan):
        return "Hibernating on another spot"
    if laid := [move for move in plan if isinstance(move, moves.Build | moves.Frame)]:
        same = all(move in other for move in laid)
        return "Paying or choosing another way" if same else "Laying it on another hex"
    return "Choosing this way"


def _own_deeds(components: Components, plan: Sequence[Move], other: Sequence[Move]) -> list[str]:
    shared = {_deed(components, move, other) for move in other}
    deeds = {_deed(components, move, plan): move for move in plan}
    own = [deed for deed in deeds if deed and deed not in shared]
    # Incomes follow from any retrieve, and a plan that shows something hidden stops short of them.
    if moves.Retrieve() in plan and moves.Collect not in _kinds(other):
        own = [deed for deed in own if not isinstance(deeds[deed], moves.Collect)]
    # A card is always named, since the rest may not be possible without it.
    actions = [deed for deed in own if not isinstance(deeds[deed], moves.Play | moves.Cash)]
    main = moves.Place | moves.Build | moves.Upgrade
    actions.sort(key=lambda deed: not isinstance(deeds[deed], main))
    return [deed for deed in own if deed not in actions[_MOST_DEEDS:]]


def _deed(components: Components, move: Move, plan: Sequence[Move]) -> str:
    match move:
        case moves.Place(strength, space):
            return f"placing a {strength} on {action_of(space).title()}"
        case moves.Retrieve():
            return "retrieving"
        case moves.Build(name, _):
            return f"building {name_of(components, name)}"
        case moves.Play(name):
            return f"playing {name_of(components, name)}"
        case moves.Cash(name, kind):
            return f"cashing {name_of(components, name)} for {kind}"
        case moves.Keep(name):
            return f"keeping {name_of(components, name)}"
        case moves.Plant(name):
            return f"planting {name_of(components, name)}"
        case moves.Teach(name):
            return f"teaching the {name_of(components, name)}"
        case moves.Put(kind):
            return f"putting {kind} on the planet"
        case moves.Collect(name):
            return f"collecting from {name_of(components, name)}"
        case moves.Hatch():
            return "gaining workers" if plan.count(move) > 1 else "gaining a worker"
        case moves.Frame():
            return "adding a frame"
        case moves.Upgrade():
            return "upgrading your faction"
        case moves.Hibernate(spot):
            return f"hibernating in {components.comb[components.comb_spots[spot - 1][0]].name}"
    return ""


def praise(seat_view: ApiarySeatView, played: Sequence[Move]) -> tuple[float, str]:
    turn, doing = _Played(seat_view, played), _doing(seat_view.components, played)
    if moves.Retrieve() in played and not seat_view.view.board.players[seat_view.seat].pool:
        return 0, "You had to retrieve."
    if turn.points > 0:
        filling = f", {turn.filled} of them for leaving no hex empty" * bool(turn.filled)
        return turn.points, f"{doing} added {turn.points} VP to your score as it stood{filling}."
    if turn.built:
        tile = seat_view.components.tiles[turn.built[0]]
        return 0.5, f"{doing} gave you {_gift(tile)}"
    return 0, f"{doing} has {_prospect(seat_view, turn)}."


def labels(move: Move) -> Labels:
    match move:
        case moves.Place(strength, space):
            return {f"socket:{space}": f"place a {strength}"}
        case moves.Retrieve():
            return {"retrieve": "retrieve"}
        case moves.Build(name, cell):
            # The market has no room for words, so the tile takes a bare tag.
            return {f"face:{name}": "", f"hex:{cell_text(cell)}": "here"}
        case moves.Hatch():
            return {"ware:worker": "a worker"}
        case moves.Expand():
            return {"ware:frame": "a frame"}
        case moves.Frame(cell):
            return {f"hex:{cell_text(cell)}": "new frame"}
        case moves.Fly(site):
            return {f"site:{cell_text(site)}": "fly here"}
        case moves.Hibernate(spot):
            return {f"spot:{spot}": "hibernate"}
        case moves.Convert(name):
            return {f"recipe:{name}": "convert"}
        case moves.Teach(name):
            return {f"dance:{name}": "teach"}
        case moves.Keep(card):
            return {f"drawn:{card}": "keep"}
        case moves.Play(card) | moves.Cash(card) | moves.Plant(card):
            return {f"card:{card}": type(move).__name__.lower()}
    return {}


def milestone(components: Components, event: Event) -> str | None:
    if isinstance(event, events.Built) and event.tile in components.carvings:
        return "Carving"
    if isinstance(event, events.Upgraded):
        return "Upgrade"
    return "Last turns" if isinstance(event, events.Closing) else None


_ADVICE = "Build what your cards and carvings will score, and spend each 4 on what only a 4 can do."
COMMENTARY = Commentary(compare, praise, labels, milestone, account, _ADVICE)
