"""Reasons for a turn's own moves, and for what becomes of workers."""

from collections import Counter

from hivegames.core.text.words import count, listed, spelt
from hivegames.core.tuples import changed
from hivegames.games.apiary.rules import events, legality, moves, scoring, tasks
from hivegames.games.apiary.rules.decisions import building, converting, exploring, placing
from hivegames.games.apiary.rules.holdings import counting, hive
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.state import SPACES, STRONGEST
from hivegames.games.apiary.rules.transaction import Transaction
from hivegames.games.apiary.teaching.reasons.clauses import Clauses, aside, some_of, to_do
from hivegames.games.apiary.teaching.reasons.outcome import Outcome
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text.components import name_of
from hivegames.session.log.turn import repeated

_WARES = {moves.Hatch: "a new worker", moves.Expand: "a frame", moves.Upgrade: "an upgrade"}


def of_turn(outcome: Outcome, move: Move) -> Clauses:
    components, me = outcome.components, outcome.me
    match move:
        case moves.Take(name) if isinstance(outcome.task, tasks.Draft):
            if mat := components.mats.get(name):
                rewards = sum(one.benefit is not None for one in mat.hexes)
                return [f"{mat.name} rewards you for covering {rewards} of its hexes"]
            faction = components.factions[name]
            start = texts.of_stock(goods.stock_of(faction.resources))
            workers = count(len(faction.workers), "worker")
            ability = aside(texts.of_ability(faction.plain))
            return [f"{faction.name} starts you with {workers}", f", {start}", ability]
        case moves.Place(strength, space):
            placement = placing.preview(
                outcome.before, outcome.seat, strength, SPACES[SPACES.index(space)]
            )
            task = placement.action[0]
            action = _of_plan(outcome, task, strength) or _of_action(outcome, task, strength)
            return [*action, _of_bump(outcome, placement)]
        case moves.Retrieve():
            away = [*me.landing, *counting.on_board(outcome.board, outcome.seat)]
            young, fours = sorted(s for s in away if s < STRONGEST), away.count(STRONGEST)
            incomes = min(len(young), sum(name in components.farms for _, name in me.tiles))
            old = "your 4" if fours == 1 else f"your {spelt(fours)} 4s"
            spot = counting.can_hibernate(components, outcome.board, outcome.seat)
            fate = f"sends {old} to hibernate" if spot else f"retires {old}, with no spot left"
            if not young:
                return [f"Retrieving {fate}"]
            return [
                f"Retrieving brings your {listed(young)} home, one stronger",
                f", with the income of {count(incomes, 'farm')}" * bool(incomes),
                f", and {fate}" * bool(fours),
            ]
        case moves.End() | moves.Overflow():
            lost = next((e.goods for e in outcome.events if isinstance(e, events.Overflowed)), "")
            last = outcome.board.closing and not outcome.board.turns_left
            ends = "the game" if last else "your turn"
            if lost:
                favor = len(goods.units(lost))
                return [f"Ends {ends}, giving up {texts.of_goods(lost)} for {favor} favor"]
            if any(me.stock):
                return [f"Ends {ends}, with {count(sum(me.stock), 'resource')} safely stored"]
            return [f"Ends {ends}, since your one action is done"]
        case moves.Done():
            return [_of_passing(outcome)]
    return []


def _of_plan(outcome: Outcome, task: tasks.Task, strength: int) -> Clauses:
    """What the action is for, if the plan goes so far."""
    components, later = outcome.components, outcome.later
    built = next((name_of(components, m.tile) for m in later if isinstance(m, moves.Build)), None)
    flight = next((move for move in later if isinstance(move, moves.Fly)), None)
    match task:
        case tasks.Buy(total=None) if built:
            return [f"Takes your 4 to Carve, to build {built}"]
        case tasks.Buy(total=total) if built:
            bonus = components.numbers.advance_vp * (strength == STRONGEST)
            return [
                f"Makes a sum of {total} at Advance, to build {built}",
                f", and scores {bonus} VP" * bool(bonus),
            ]
        case tasks.Explore() if flight:
            site = next(site for site in outcome.board.sites if site.at == flight.site)
            if site.token is None:
                return [f"Goes to Explore, to fly to {name_of(components, site.planet or '')}"]
            token = to_do(components.explore_tokens[site.token])
            return ["Goes to Explore, to discover a planet", f", whose token lets you {token}"]
        case tasks.Grow() if wares := Counter(_WARES[type(m)] for m in later if type(m) in _WARES):
            return [f"Goes to Grow, for {listed(repeated(*ware) for ware in wares.items())}"]
        case tasks.Convert() if deeds := Counter(filter(None, (_deed(outcome, m) for m in later))):
            return ["Goes to Convert", f", to {listed(repeated(*one) for one in deeds.items())}"]
    return []


def _deed(outcome: Outcome, move: Move) -> str:
    components = outcome.components
    match move:
        case moves.Teach(dance):
            return f"teach {name_of(components, dance)}"
        case moves.Convert(name) if name in components.recipes:
            return f"make {texts.of_goods(components.recipes[name].get)}"
        case moves.Convert(name):
            return f"dance {name_of(components, name)}"
        case moves.Swap(give, take):
            return f"swap {give} for {take}"
        case moves.Discard():
            return "change a seed card"
    return ""


def _of_action(outcome: Outcome, task: tasks.Task, strength: int) -> Clauses:
    components, tx, four = outcome.components, outcome.before, strength == STRONGEST
    match task:
        case tasks.Explore(_, reach):
            ship = outcome.board.ship
            near = [s for s in outcome.board.sites if 0 < exploring.steps(ship, s.at) <= reach]
            tokens = sum(site.planet is None for site in near)
            sights = [(tokens, "explore token"), (len(near) - tokens, "planet")]
            seen = listed(count(*sight) for sight in sights if sight[0])
            return [f"Lets the ship fly {count(reach, 'step')}, with {seen} in reach"]
        case tasks.Buy(total=total):
            tiles = some_of(
                (name_of(components, n) for n in building.affordable(tx, task)), "tiles"
            )
            if total is None:
                return [f"Takes your 4 to Carve, where you can afford {tiles}"]
            bonus = components.numbers.advance_vp * four
            return [
                f"Makes a sum of {total} at Advance, where you can afford {tiles}",
                f", and scores {bonus} VP" * bool(bonus),
            ]
        case tasks.Grow(_, points):
            wares = listed((_WARES[type(move)] for move in legality.options(tx, task)), "or")
            return [f"Gives you {points} strength to spend at Grow, where you can get {wares}"]
        case tasks.Research(_, draw, keep):
            room = len(outcome.me.planted) < hive.seed_slots(components, outcome.me)
            return [
                f"Draws {count(draw, 'seed card')}",
                f", of which you keep {keep}" * (keep < draw),
                ", and lets you plant one" * (four and room),
            ]
    assert isinstance(task, tasks.Convert)
    options, recipes = legality.options(tx, task), converting.recipes(components, outcome.board)
    made = [texts.of_goods(recipes[m.recipe].get) for m in options if isinstance(m, moves.Convert)]
    return [
        f"Gives you {count(task.left, 'conversion')}",
        f", and you can already pay for {some_of(dict.fromkeys(made), 'things')}" * bool(made),
        "; first you may teach a dance" * any(isinstance(move, moves.Teach) for move in options),
    ]


def _of_bump(outcome: Outcome, placement: placing.Placement) -> str:
    if (worker := placement.bumped) is None:
        return ""
    own = worker.seat == outcome.seat
    bumps = f"; it bumps {'your own' if own else 'a rival’s'} {worker.strength}"
    if worker.strength == STRONGEST:
        return f"{bumps} into hibernation"
    return bumps + f", which can come home as a {worker.strength + 1}" * own


def _of_passing(outcome: Outcome) -> str:
    match outcome.task:
        case tasks.Offer(_, pay):
            return f"Turns the trade down, so you keep your {texts.of_goods(pay)}"
        case tasks.Grow() | tasks.Convert():
            held = texts.of_stock(outcome.me.stock)
            return "Stops here" + f", and keeps your {held} for later" * any(outcome.me.stock)
        case tasks.Plant():
            return "Plants nothing, so your cards can still be played"
        case tasks.Strengthen():
            return "Leaves your workers as they are, no nearer to hibernating"
        case tasks.Buy():
            return "Builds nothing, which saves your resources and your empty hexes"
        case tasks.Attach():
            return "Adds no frame, so your hive stays the size that it is"
        case tasks.Upgrade():
            return "Keeps your faction on its plain side"
    return "Leaves the planet without its benefit"


def of_workers(outcome: Outcome, move: Move) -> Clauses:
    components, task = outcome.components, outcome.task
    match move:
        case moves.Promote() if isinstance(task, tasks.Bumped):
            return [
                f"Puts your {task.strength} in your pool as a {task.strength + 1}, ready to use"
            ]
        case moves.Land() if isinstance(task, tasks.Bumped):
            farms = any(name in components.farms for _, name in outcome.me.tiles)
            later = "where it can take a farm’s income when" if farms else "until"
            return [f"Rests your {task.strength} in the landing area, {later} you retrieve"]
        case moves.Recall(strength) | moves.Strengthen(strength) if strength == STRONGEST:
            return ["Sends your 4 to hibernate now"]
        case moves.Recall(strength):
            return [f"Brings your {strength} home as a {strength + 1}, before your 4 hibernates"]
        case moves.Strengthen(strength, where):
            place = "pool" if where == "pool" else "landing area"
            return [f"Makes the {strength} in your {place} a {strength + 1}"]
        case moves.Collect(farm):
            income = to_do(components.farms[farm].income)
            return [f"Takes the income of {name_of(components, farm)}: {income}"]
        case moves.Hibernate(spot):
            sector, benefit = components.comb_spots[spot - 1]
            after = Transaction.on_copy(components, outcome.before.state).board
            after.comb = changed(after.comb, spot - 1, outcome.seat)
            now, then = (
                scoring.sector_prizes(components, b)[sector][outcome.seat]
                for b in (outcome.board, after)
            )
            return [
                f"Hibernates in {components.comb[sector].name}, to {to_do(benefit)}",
                f"; your prize there rises from {now} to {then} VP, for now" * (then > now),
                "; it sets off the end"
                * any(isinstance(e, events.Closing) for e in outcome.events),
            ]
        case moves.Hatch():
            number = counting.workers(outcome.board, outcome.seat) + 1
            return [f"Adds a new 1 to your pool, which gives you {count(number, 'worker')}"]
    return []
