"""A component's words, made from its effect, so that the two cannot disagree."""

import functools
from collections.abc import Sequence

from hivegames.core.text.words import capital, count, listed, one
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.schema import goods, language
from hivegames.games.apiary.rules.schema.goods import BASICS, RESOURCES, SEED, VP, Kinds, Lot, Stock
from hivegames.games.apiary.rules.schema.language import (
    ACTIONS,
    ROWS,
    TILE_KINDS,
    Count,
    Effect,
    Goal,
    Modifier,
    Trigger,
)
from hivegames.games.apiary.rules.schema.pieces import (
    Carving,
    Development,
    Faction,
    FactionSide,
    Farm,
    Mat,
    Planet,
    Recruit,
    Seed,
    Tile,
)

# For each thing that is counted: one of it, and several.
_THINGS = {
    "tile": ("farm, recruit, development or carving", "farms, recruits, developments or carvings"),
    "full-frame": ("full frame", "full frames"),
    "planted": ("planted seed", "planted seeds"),
    "card": ("card in your hand", "cards in your hand"),
    "explore-token": ("explore token", "explore tokens"),
    "hibernation": ("token of yours in the comb", "tokens of yours in the comb"),
    "sector": ("comb sector with a token of yours", "comb sectors with a token of yours"),
    "resource": ("stored resource", "stored resources"),
    "spot": ("storage spot", "storage spots"),
    "favor": ("favor", "favor"),
    **{kind: (f"stored {kind}",) * 2 for kind in RESOURCES},
}
_IN_SHORT = {
    "tile": ("tile", "tiles"),
    "card": ("card held", "cards held"),
    "hibernation": ("comb token", "comb tokens"),
    "sector": ("comb sector", "comb sectors"),
}
_WHERE = {
    **dict.fromkeys((*TILE_KINDS, "tile", "frame"), " in your hive"),
    **dict.fromkeys(("worker", "explore-token", "favor"), " you have"),
}
_MOMENTS = {
    "bumped": "a worker of yours is bumped",
    "bump": "you bump a worker",
    "retrieve": "you retrieve",
    "hibernate": "you hibernate a worker",
    "frame": "you add a frame",
    "plant": "you plant a seed",
}
ABOUT_ACTIONS = {
    "explore": "Fly the ship as far as the workers here add up to, for a planet’s resources.",
    "advance": "Buy from a column that this pair adds up to. An empty second space adds 1.",
    "grow": "Spend the worker’s strength on new workers and frames. A 4 may upgrade your faction.",
    "research": "Draw as many seed cards as the strength, and keep one. A 4 may plant a card.",
    "convert": "Make as many conversions as the worker’s strength. A 4 may first teach a dance.",
    "carve": "Buy a carving with honey. Only a 4 may come here.",
}
ABOUT_ROWS = {
    "farm": "A farm stores resources, and pays an income when you retrieve.",
    "recruit": "A recruit has an ability that lasts.",
    "development": "A development gives a benefit once, when you build it.",
}
ABOUT_RESOURCES = {
    "fiber": "A basic resource. It pays for farms and frames.",
    "pollen": "A basic resource. It pays for recruits, workers and frames.",
    "water": "A basic resource. It pays for farms and frames.",
    "wax": "A valuable resource. It pays for developments.",
    "honey": "A valuable resource. It pays for carvings.",
}
_GOODS = {BASICS: "basic resource", RESOURCES[3:]: "valuable resource", (SEED,): "seed card"}
_STRENGTH_GIVES = {
    "explore": "Your ship flies {} further.",
    "advance": "Your sum at Advance is {} higher.",
    "grow": "You have {} more strength at Grow.",
}


def name_of(components: Components, source: str) -> str:
    for group in (
        components.tiles,
        components.seeds,
        components.factions,
        components.mats,
        components.planets,
        components.dances,
    ):
        if source in group:
            return group[source].name
    return {"explore": "An explore token", "comb": "The comb"}.get(source, source.title())


def _of_lot(number: int, kinds: Kinds) -> str:
    if kinds in _GOODS:
        return count(number, _GOODS[kinds])
    if kinds == RESOURCES:
        return f"{count(number, 'resource')} of any kind"
    return f"{number} {listed(kinds, 'or').replace(VP, 'VP')}"


def of_goods(written: str | Sequence[Lot]) -> str:
    return _of_lots(goods.lots(written) if isinstance(written, str) else tuple(written))


@functools.lru_cache(maxsize=1024)  # The table's tips ask in every frame.
def _of_lots(parts: tuple[Lot, ...]) -> str:
    return listed(_of_lot(*lot) for lot in parts) or "nothing"


def of_stock(stock: Stock) -> str:
    return of_goods(goods.stock_text(stock))


def _thing(thing: str) -> tuple[str, str]:
    return _THINGS.get(thing, (thing, f"{thing}s"))


def of_count(what: Count) -> str:
    """To follow an amount: "for each farm in your hive"."""
    first, *others = what.things
    where = " next to this" if what.adjacent else "" if others else _WHERE.get(first, "")
    if what.absent:
        missing = listed((_thing(thing)[1] for thing in what.things), "or")
        return f"if you have no {missing}{where.removesuffix(' you have')}"
    if others:
        sets = "each set" if what.every == 1 else f"every {what.every} sets"
        parts = (f"({_thing(t)[0]})" if t == "tile" else _thing(t)[0] for t in what.things)
        return f"for {sets} of {listed(parts)}{where}"
    single, many = _thing(first)
    return (
        f"for each {single}{where}" if what.every == 1 else f"for every {what.every} {many}{where}"
    )


def goal_as_sum(goal: Goal, times: int) -> str:
    """As in "14 + 3 VP × 2 farms", of one whose count stands at `times`."""
    assert goal.per is not None
    what, plus = goal.per, f"{goal.plus} + " * bool(goal.plus)
    first, *others = what.things
    beside, names = "adjacent " * what.adjacent, _IN_SHORT.get(first, _thing(first))
    if what.absent:
        kinds = beside + listed((_IN_SHORT.get(t, _thing(t))[1] for t in what.things), "or")
        return f"{plus}{goal.vp} VP for no {kinds}" if times else f"{plus}0, for having {kinds}"
    if others:
        names = ("set", "sets")
    if what.every > 1:
        return f"{plus}{goal.vp} VP × {count(times, 'lot')} of {what.every} {beside}{names[1]}"
    return f"{plus}{goal.vp} VP × {times} {beside}{names[times != 1]}"


def of_goal(goal: Goal) -> str:
    if goal.per is None:
        return f"{goal.vp + goal.plus} VP."
    limit = (
        f", up to {goal.plus + goal.vp * goal.per.most} VP{' in all' * bool(goal.plus)}"
        if goal.per.most
        else ""
    )
    return f"{f'{goal.plus} VP, plus ' * bool(goal.plus)}{goal.vp} VP {of_count(goal.per)}{limit}."


def of_effect(effect: Effect) -> str:
    """An order with no capital or full stop: "gain 2 fiber"."""
    match effect:
        case str():
            return f"gain {of_goods(effect)}"
        case tuple():
            if len(effect) == 2 and effect[0] == effect[1]:
                return f"{of_effect(effect[0])}, twice"
            return ", then ".join(map(of_effect, effect))
        case language.Gain(gained, per):
            return f"gain {of_goods(gained)} {of_count(per)}" + (
                _at_most(per.most) if per.most else ""
            )
        case language.Trade(pay, get, times):
            bought = of_effect(get).removeprefix("you may ")
            return f"you may pay {of_goods(pay)} to {bought}" + _at_most(times) * (times > 1)
        case language.Choose(options):
            if all(isinstance(option, str) for option in options):
                return f"gain {listed((of_goods(str(option)) for option in options), 'or')}"
            return "either " + ", or ".join(map(of_effect, options))
        case language.Build(kinds, discount, free, reserve):
            what = "a tile" if kinds == ROWS else one(listed(kinds, "or"))
            shop = "those on offer" if "carving" in kinds else "the market"
            source = "your reserve" if reserve else shop
            price = "for free" if free else f"for {discount} less" if discount else "at its cost"
            return f"you may build {what} from {source} {price}"
        case language.Plant():
            return "you may plant a seed card"
        case language.Worker(strength):
            return f"gain a worker of strength {strength}"
        case language.Strengthen():
            return "you may strengthen a worker that is off the board"
        case language.Income(farms):
            return f"take the income of {'one farm' if farms == 1 else f'{farms} different farms'}"
        case language.Frame():
            return "you may add a frame"
        case language.Upgrade():
            return "you may upgrade your faction"
        case language.Redeal(row):
            return f"redeal the market’s {row}s" if row else "redeal a row of the market"
        case language.Repeat():
            return "repeat the benefit of another of your developments"


def _at_most(times: int) -> str:
    return {1: ", once at most", 2: ", twice at most"}.get(times, f", up to {times} times")


def sentence(effect: Effect) -> str:
    return f"{capital(of_effect(effect))}."


def of_trigger(trigger: Trigger) -> str:
    when = trigger.when
    if when in ACTIONS:
        ending = "es" if when == "research" else "s"
        moment = f"a rival {when}{ending}" if trigger.rival else f"you {when}"
        if trigger.least > 1:
            moment += f" with a {trigger.least}{' or stronger' * (trigger.least < 4)}"
    else:
        moment = _MOMENTS.get(when, f"you build {one(when)}")
    return f"After {moment}, {of_effect(trigger.then)}."


def of_modifier(modifier: Modifier) -> str:
    match modifier:
        case language.Cost(of, less):
            return f"{of.title()}s cost you {count(less, 'resource')} less."
        case language.Might(at, more):
            usual = f"Your workers count as {{}} stronger at {at.title()}."
            amount = count(more, "step") if at == "explore" else more
            return _STRENGTH_GIVES.get(at, usual).format(amount)
        case language.Draw(more):
            return f"At Research, draw {count(more, 'more card')}."
        case language.Keep(more):
            return f"At Research, keep {count(more, 'more card')}."
        case language.Conversions(more):
            return f"At Convert, you may make {count(more, 'more conversion')}."
        case language.StandIn(spend, like):
            return f"You may spend {spend} as if it were {like}."


def of_ability(ability: Recruit | FactionSide) -> str:
    parts = [of_trigger(ability.trigger)] if ability.trigger else []
    parts += [of_modifier(ability.modifier)] if ability.modifier else []
    if isinstance(ability, FactionSide):
        parts += [f"This counts as {one(ability.counts_as)}."] if ability.counts_as else []
        parts += [f"At the end: {of_goal(ability.goal)}"] if ability.goal else []
    return " ".join(parts) or "No ability."


def of_sides(faction: Faction) -> tuple[str, str]:
    """Its plain ability with any reserve, and its upgraded one."""
    plain = of_ability(faction.plain)
    if faction.reserve:
        plain += f" A reserve of {count(faction.reserve.tiles, faction.reserve.kind)}."
    return plain, of_ability(faction.upgraded)


def of_storage(spots: tuple[str, ...]) -> str:
    return of_goods([Lot(spots.count(spot), goods.kinds_in(spot)) for spot in dict.fromkeys(spots)])


def of_spots(spots: tuple[str, ...]) -> str:
    return f"Stores {of_storage(spots)}."


def of_mat(mat: Mat) -> str:
    benefits = "; ".join(of_effect(one.benefit) for one in mat.hexes if one.benefit)
    return f"Covering its icons lets you: {benefits}." if benefits else ""


def of_income(farm: Farm) -> str:
    return f"Income: {of_effect(farm.income)}."


def describe(piece: Tile | Seed | Faction | Planet) -> str:
    match piece:
        case Farm():
            return f"{of_spots(piece.spots)} {of_income(piece)}"
        case Recruit():
            return of_ability(piece)
        case Development():
            return f"When you build this, {of_effect(piece.benefit)}."
        case Carving():
            return f"At the end: {of_goal(piece.goal)}"
        case Seed():
            return f"{sentence(piece.benefit)} If planted: {of_goal(piece.goal)}"
        case Faction():
            words = of_ability(piece.plain)
            if piece.reserve:
                tiles = count(piece.reserve.tiles, piece.reserve.kind)
                words += f" It starts with a reserve of {tiles}."
            return f"{words} Upgraded: {of_ability(piece.upgraded)}"
        case Planet():
            printed = of_stock(goods.stock_of(piece.printed))
            shows = [f"Gives {printed}."] * bool(piece.printed) + [
                f"Has {count(piece.slots, 'slot')}."
            ] * bool(piece.slots)
            return " ".join(shows) + (
                f" With a 4, {of_effect(piece.bonus)}." if piece.bonus else ""
            )


def facts(tile: Tile) -> tuple[tuple[str, str], ...]:
    """What stands apart from a tile's effect, each with its label."""
    stores = [("Stores", of_storage(tile.spots))] if isinstance(tile, Farm) else []
    worth = _range_of(tile.goal) if isinstance(tile, Carving) else f"{tile.vp} VP"
    return (*stores, ("Cost", of_goods(tile.cost)), ("Scores", f"{worth} at the end"))


def _range_of(goal: Goal) -> str:
    if goal.per is None:
        return f"{goal.vp + goal.plus} VP"
    if goal.per.absent:
        return f"{goal.plus} or {goal.plus + goal.vp} VP"
    if goal.per.most:
        return f"{goal.plus} to {goal.plus + goal.vp * goal.per.most} VP"
    return f"{goal.plus} VP or more"


def of_discount(less: int) -> str:
    return f"You pay {count(less, 'resource')} less." if less else ""
