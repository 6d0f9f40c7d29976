"""One sentence on what a move does. Each reason is a list of clauses, the weightiest first."""

from collections.abc import Iterable

from hivegames.core.hexes import Cell
from hivegames.core.side import AnySide
from hivegames.core.tuples import changed
from hivegames.core.words import count, listed, signed
from hivegames.games.apiary import (
    counting,
    events,
    goods,
    hive,
    language,
    moves,
    placing,
    scoring,
    storage,
    tasks,
    wording,
)
from hivegames.games.apiary.decisions import DECISIONS, building, converting, exploring
from hivegames.games.apiary.language import Effect
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.pieces import Development, Farm, Recruit
from hivegames.games.apiary.state import SPACES, STRONGEST
from hivegames.games.apiary.teaching.trial import Trial
from hivegames.games.apiary.wording import name_of
from hivegames.games.apiary.work import Work

_LONGEST = 165  # Letters. A clause that would run past this is left out.
_MOST_NAMED = 3
_WARES = {moves.Hatch: "a new worker", moves.Expand: "a frame", moves.Upgrade: "an upgrade"}
Clauses = list[str]


def explain(side: AnySide, move: Move) -> str:
    trial = Trial(side, move)
    reasons = (_of_turn, _of_workers, _of_exploring, _of_hive, _of_cards, _of_trades)
    words, *clauses = next(filter(None, (reason(trial, move) for reason in reasons)))
    for clause in clauses:
        words += clause * (len(words + clause) <= _LONGEST)
    return f"{words}."


def _to(effect: Effect) -> str:
    return wording.of_effect(effect).replace("you may ", "")


def _aside(sentences: str) -> str:
    words = sentences.removesuffix(".").replace(". At", "; at").replace(". ", "; ")
    return f" ({words[:1].lower()}{words[1:]})"


def _options(work: Work, task: tasks.Task) -> list[Move]:
    return DECISIONS[type(task)].options(work, task)


def _some(names: Iterable[str], noun: str) -> str:
    found = list(names)
    return listed(found, "or") if len(found) <= _MOST_NAMED else f"any of {len(found)} {noun}"


def _of_turn(trial: Trial, move: Move) -> Clauses:
    box, me = trial.box, trial.me
    match move:
        case moves.Take(name) if isinstance(trial.task, tasks.Draft):
            if mat := box.mats.get(name):
                rewards = sum(one.benefit is not None for one in mat.hexes)
                return [f"{mat.name} rewards you for covering {rewards} of its hexes"]
            faction = box.factions[name]
            start = goods.in_words(goods.stock_text(goods.stock_of(faction.resources)))
            workers = count(len(faction.workers), "worker")
            ability = _aside(wording.of_ability(faction.plain))
            return [f"{faction.name} starts you with {workers}", f", {start}", ability]
        case moves.Place(strength, space):
            foreseen = placing.foresee(
                trial.before, trial.seat, strength, SPACES[SPACES.index(space)]
            )
            return [*_of_action(trial, foreseen.action[0], strength), _of_bump(trial, foreseen)]
        case moves.Retrieve():
            away = [*me.landing, *counting.on_board(trial.board, trial.seat)]
            young, fours = sorted(s for s in away if s < STRONGEST), away.count(STRONGEST)
            incomes = min(len(young), sum(name in box.farms for _, name in me.tiles))
            old = "your 4" if fours == 1 else f"your {fours} 4s"
            if not young:
                return [f"Sends {old} to hibernate"]
            return [
                f"Brings your {listed(young)} home, one stronger",
                f", with the income of {count(incomes, 'farm')}" * bool(incomes),
                f", and sends {old} to hibernate" * bool(fours),
            ]
        case moves.End() | moves.Overflow():
            lost = next((e.goods for e in trial.events if isinstance(e, events.Overflowed)), "")
            ends = "the game" if trial.board.closing and not trial.board.turns_left else "your turn"
            if lost:
                favor = len(goods.units(lost))
                return [f"Ends {ends}, giving up {goods.in_words(lost)} for {favor} favor"]
            if any(me.stock):
                return [f"Ends {ends}, with {count(sum(me.stock), 'resource')} safely stored"]
            return [f"Ends {ends}, since your one action is done"]
        case moves.Done():
            return [_of_passing(trial)]
    return []


def _of_action(trial: Trial, task: tasks.Task, strength: int) -> Clauses:
    box, work, four = trial.box, trial.before, strength == STRONGEST
    match task:
        case tasks.Explore(_, reach):
            ship = trial.board.ship
            near = [s for s in trial.board.sites if 0 < exploring.steps(ship, s.at) <= reach]
            tokens = sum(site.planet is None for site in near)
            sights = [(tokens, "explore token"), (len(near) - tokens, "planet")]
            seen = listed(count(*sight) for sight in sights if sight[0])
            return [f"Lets the ship fly {count(reach, 'step')}, with {seen} in reach"]
        case tasks.Buy(total=total):
            tiles = _some((name_of(box, n) for n in building.affordable(work, task)), "tiles")
            if total is None:
                return [f"Takes your 4 to Carve, where you can afford {tiles}"]
            bonus = box.numbers.advance_vp * four
            return [
                f"Makes a sum of {total} at Advance, where you can afford {tiles}",
                f", and scores {bonus} VP" * bool(bonus),
            ]
        case tasks.Grow(_, points):
            wares = listed((_WARES[type(move)] for move in _options(work, task)), "or")
            return [f"Gives you {points} strength to spend at Grow, where you can get {wares}"]
        case tasks.Research(_, draw, keep):
            room = len(trial.me.planted) < hive.seed_slots(box, trial.me)
            return [
                f"Draws {count(draw, 'seed card')}",
                f", of which you keep {keep}" * (keep < draw),
                ", and lets you plant one" * (four and room),
            ]
    assert isinstance(task, tasks.Convert)
    options, recipes = _options(work, task), converting.recipes(box, trial.board)
    made = [goods.in_words(recipes[m.recipe].get) for m in options if isinstance(m, moves.Make)]
    return [
        f"Gives you {count(task.left, 'conversion')}",
        f", and you can already pay for {_some(dict.fromkeys(made), 'things')}" * bool(made),
        "; first you may teach a dance" * any(isinstance(move, moves.Teach) for move in options),
    ]


def _of_bump(trial: Trial, foreseen: placing.Placement) -> str:
    if (worker := foreseen.bumped) is None:
        return ""
    own = worker.seat == trial.seat
    bumps = f"; it bumps {'your own' if own else 'a rival’s'} {worker.strength}"
    if worker.strength == STRONGEST:
        return f"{bumps} into hibernation"
    return bumps + f", which can come home as a {worker.strength + 1}" * own


def _of_passing(trial: Trial) -> str:
    match trial.task:
        case tasks.Offer(_, pay):
            return f"Turns the trade down, so you keep your {goods.in_words(pay)}"
        case tasks.Grow() | tasks.Convert():
            held = goods.in_words(goods.stock_text(trial.me.stock))
            return "Stops here" + f", and keeps your {held} for later" * any(trial.me.stock)
        case tasks.Sow():
            return "Plants nothing, so your cards can still be played"
        case tasks.Train():
            return "Leaves your workers as they are, no nearer to hibernating"
        case tasks.Buy():
            return "Builds nothing, which saves your resources and your empty hexes"
        case tasks.Attach():
            return "Adds no frame, so your hive stays the size that it is"
        case tasks.Flip():
            return "Keeps your faction on its plain side"
    return "Leaves the planet without its benefit"


def _of_workers(trial: Trial, move: Move) -> Clauses:
    box, task = trial.box, trial.task
    match move:
        case moves.Promote() if isinstance(task, tasks.Bumped):
            return [
                f"Puts your {task.strength} in your pool as a {task.strength + 1}, ready to use"
            ]
        case moves.Land() if isinstance(task, tasks.Bumped):
            farms = any(name in box.farms for _, name in trial.me.tiles)
            later = "where it can take a farm’s income when" if farms else "until"
            return [f"Rests your {task.strength} in the landing area, {later} you retrieve"]
        case moves.Bring(strength) | moves.Strengthen(strength) if strength == STRONGEST:
            return ["Sends your 4 to hibernate now"]
        case moves.Bring(strength):
            return [f"Brings your {strength} home as a {strength + 1}, before your 4 hibernates"]
        case moves.Strengthen(strength, where):
            place = "pool" if where == "pool" else "landing area"
            return [f"Makes the {strength} in your {place} a {strength + 1}"]
        case moves.Reap(farm):
            return [f"Takes the income of {name_of(box, farm)}: {_to(box.farms[farm].income)}"]
        case moves.Sleep(spot):
            sector, benefit = box.comb_spots[spot - 1]
            after = Work.on_copy(box, trial.before.state).board
            after.comb = changed(after.comb, spot - 1, trial.seat)
            now, then = (
                scoring.sector_prizes(box, b)[sector][trial.seat] for b in (trial.board, after)
            )
            return [
                f"Hibernates in {box.comb[sector].name}, to {_to(benefit)}",
                f"; your prize there rises from {now} to {then} VP, for now" * (then > now),
                "; it sets off the end" * any(isinstance(e, events.Closing) for e in trial.events),
            ]
        case moves.Hatch():
            number = counting.workers(trial.board, trial.seat) + 1
            return [f"Adds a new 1 to your pool, which gives you {count(number, 'worker')}"]
    return []


def _of_exploring(trial: Trial, move: Move) -> Clauses:
    box, board = trial.box, trial.board
    if isinstance(move, moves.Fly):
        site = next(site for site in board.sites if site.at == move.site)
        if site.token is not None:
            token = _to(box.explore_tokens[site.token])
            return ["Discovers a planet", f", and its token lets you {token}"]
    elif isinstance(move, moves.Put | moves.Harvest | moves.Bonus):
        site = exploring.under_ship(board)
    else:
        return []
    planet = box.planets[site.planet or ""]
    shown = [
        *planet.printed,
        *site.placed,
        *([move.resource] if isinstance(move, moves.Put) else []),
    ]
    haul = goods.in_words(goods.stock_text(goods.stock_of(shown)))
    match move:
        case moves.Put(kind):
            return [f"Puts {kind} on {planet.name}, which then gives you {haul}"]
        case moves.Harvest():
            return [f"Takes {haul} from {planet.name}"]
        case moves.Bonus() if planet.bonus:
            return [f"Uses your 4 on {planet.name}, to {_to(planet.bonus)}"]
    parts = [haul] * bool(shown)
    parts += ["a basic resource of your choice"] * (len(site.placed) < planet.slots)
    four = isinstance(trial.task, tasks.Explore) and trial.task.four
    return [
        f"Flies to {planet.name}, for {', plus '.join(parts)}",
        f"; your 4 may also {_to(planet.bonus)}" if four and planet.bonus else "",
    ]


def _of_hive(trial: Trial, move: Move) -> Clauses:
    box, me = trial.box, trial.me
    match move:
        case moves.Build(name, cell):
            return _of_building(trial, name, cell)
        case moves.Expand() | moves.Frame():
            verb = "Buys a frame" if isinstance(move, moves.Expand) else "Lays the frame"
            return [
                f"{verb}, for 4 more hexes that score {box.numbers.full_frame} VP when full",
                ", and opens a seed slot" * (len(me.frames) < box.numbers.frame_slots),
            ]
        case moves.Upgrade():
            faction = box.factions[me.faction or ""]
            return [f"Upgrades {faction.name}", _aside(wording.of_ability(faction.upgraded))]
        case moves.Repeat(name):
            return [f"Repeats {name_of(box, name)}", f", to {_to(box.developments[name].benefit)}"]
        case moves.Redeal(row):
            gone = [name_of(box, n) for n in trial.board.market[language.ROWS.index(row)] if n]
            return [f"Deals new {row}s", f" in place of {listed(gone)}" * bool(gone)]
    return []


def _of_building(trial: Trial, name: str, cell: Cell) -> Clauses:
    box, me = trial.box, trial.me
    tile, tiles = box.tiles[name], (*me.tiles, (cell, name))
    points, covered = trial.scores(tiles=tiles), dict(tiles)
    areas = [("your mat", hive.mat_cells(box, me)), *(("a frame", f) for f in me.frames)]
    filled = [area for area, cells in areas if cell in cells and set(cells) <= set(covered)]
    under = next((one.benefit for one in box.mats[me.mat or ""].hexes if one.at == cell), None)
    match tile:
        case Farm():
            does = f" (it stores {len(tile.spots)} more; income: {_to(tile.income)})"
        case Recruit():
            does = _aside(wording.of_ability(tile))
        case Development():
            does = f" (at once, {_to(tile.benefit)})"
        case _:
            does = ""
    return [
        f"Builds {tile.name}{''.join(f' and fills {a}' for a in filled)}: {signed(points)} VP",
        does,
        f", on a hex that lets you {_to(under)}" if under else "",
    ]


def _of_cards(trial: Trial, move: Move) -> Clauses:
    seeds = trial.box.seeds
    match move:
        case moves.Play(card):
            benefit = seeds[card].benefit
            if isinstance(benefit, language.Gain) and trial.gained:
                return [f"Plays {seeds[card].name}, for {trial.gained}"]
            return [f"Plays {seeds[card].name}", f", to {_to(benefit)}"]
        case moves.Cash(card, kind):
            return [f"Cashes {seeds[card].name} for 1 {kind}", _opened(trial)]
        case moves.Keep(card):
            goal = wording.of_goal(seeds[card].goal).removesuffix(".")
            return [
                f"Keeps {seeds[card].name}",
                f", which lets you {_to(seeds[card].benefit)}",
                f", or plant it for {goal}",
            ]
        case moves.Plant(card):
            goal = wording.of_goal(seeds[card].goal).removesuffix(".")
            points = trial.scores(planted=(*trial.me.planted, card))
            so_far = f": {signed(points)} so far" * bool(seeds[card].goal.per)
            return [f"Plants {seeds[card].name}, to score {goal}", so_far]
        case moves.Discard(card) if isinstance(trial.task, tasks.Convert):
            return [f"Swaps {seeds[card].name} for a new card from the deck"]
        case moves.Discard(card):
            return [f"Pays with {seeds[card].name}, and keeps your other cards"]
    return []


def _opened(trial: Trial) -> str:
    """The actions that a gain has brought within reach."""
    if not (after := trial.after) or after.board.agenda[0] != trial.task:
        return ""
    then, now = (
        {m.space.removesuffix("-2") for m in _options(w, trial.task) if isinstance(m, moves.Place)}
        for w in (after, trial.before)
    )
    opened = listed((space.title() for space in sorted(then - now)), "or")
    return f", which lets you use {opened}" if then - now else ""


def _of_trades(trial: Trial, move: Move) -> Clauses:
    box, task, me = trial.box, trial.task, trial.me
    match move:
        case moves.Take(kind):
            stock = goods.plus(me.stock, goods.stock_of([kind]))
            spots = storage.spots_of(box, me)
            fits = sum(storage.kept(stock, spots)) > sum(storage.kept(me.stock, spots))
            room = "your hive has room for it" if fits else "what you cannot store becomes favor"
            return [f"Takes 1 {kind}; {room}"]
        case moves.Spend(stock):
            left = goods.stock_text(goods.plus(me.stock, stock, -1))
            paid = goods.in_words(goods.stock_text(stock))
            return [f"Pays {paid}, which leaves you {goods.in_words(left)}"]
        case moves.Swap(give, take):
            held = me.stock[goods.RESOURCES.index(take)] + 1
            return [f"Swaps 1 {give} for 1 {take}, so that you hold {held} {take}"]
        case moves.Make(name):
            recipe = converting.recipes(box, trial.board)[name]
            teachers = {one.teacher for one in trial.board.dances if one.dance == name}
            return [
                f"Turns {goods.in_words(recipe.pay)} into {goods.in_words(recipe.get)}",
                "; the dance’s teacher gains 1 favor" * bool(teachers - {trial.seat}),
            ]
        case moves.Teach(dance):
            return [
                f"Teaches the {name_of(box, dance)}, a new conversion",
                " that earns you 1 favor whenever a rival uses it",
            ]
        case moves.Use(token) if isinstance(task, tasks.Fill):
            taught = next(one for one in trial.board.dances if one.dance == task.dance)
            dance, added = box.dances[task.dance], goods.in_words(box.dance_tokens[token])
            side = "costs" if dance.blanks[len(taught.tokens)] == "pay" else "gives"
            return [f"Adds {added} to what the {dance.name} {side}"]
        case moves.Accept() if isinstance(task, tasks.Offer):
            return [f"Pays {goods.in_words(task.pay)}", f", to {_to(task.get)}"]
        case moves.Choose(option) if isinstance(task, tasks.Either):
            return ["Chooses one benefit", f": {_to(task.options[option - 1])}"]
    return []
