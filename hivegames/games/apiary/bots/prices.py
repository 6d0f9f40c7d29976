"""A bot's rough prices, in VP, for anything that the effect language can say."""

import functools
import math

from hivegames.games.apiary.rules.schema import goods, language
from hivegames.games.apiary.rules.schema.language import Effect, Goal, Modifier, Trigger
from hivegames.games.apiary.rules.schema.pieces import FactionSide, Recruit

PRICES = {
    "fiber": 1.25,
    "pollen": 1.4,
    "water": 1.25,
    "wax": 4.6,
    "honey": 6.6,
    "vp": 1,
    "favor": 1,
    "seed": 2.2,
}
# How often each thing happens to a player, for each of their turns.
_HOW_OFTEN = {
    "explore": 0.24,
    "advance": 0.26,
    "grow": 0.12,
    "research": 0.1,
    "convert": 0.08,
    "carve": 0.04,
    "retrieve": 0.14,
    "bump": 0.5,
    "bumped": 0.5,
    "hibernate": 0.18,
    "farm": 0.13,
    "recruit": 0.1,
    "development": 0.08,
    "carving": 0.04,
    "frame": 0.05,
    "worker": 0.12,
    "plant": 0.06,
}
# How much of each counted thing a player gains in a turn.
_GROWTH = {
    **{kind: _HOW_OFTEN[kind] for kind in (*language.TILE_KINDS, "frame")},
    "tile": 0.35,
    "planted": 0.06,
    "explore-token": 0.12,
    "hibernation": 0.18,
    "sector": 0.08,
    "spot": 0.25,
    "favor": 0.5,
    "full-frame": 0.02,
}
_PLAIN = {
    language.Plant: 2.5,
    language.Strengthen: 1.2,
    language.Frame: 2.5,
    language.Upgrade: 4,
    language.Redeal: 0,
    language.Repeat: 3,
}


@functools.lru_cache(maxsize=4096)
def of_effect(effect: Effect) -> float:
    match effect:
        case str():
            return sum(
                number * max(PRICES[kind] for kind in kinds) for number, kinds in goods.lots(effect)
            )
        case tuple():
            return sum(map(of_effect, effect))
        case language.Gain(gained, per):
            return of_effect(gained) * (0.5 if per.absent else min(per.most or 9, 2.5 / per.every))
        case language.Trade(pay, get, times):
            return max(0, of_effect(get) - of_effect(pay)) * 0.75 * math.sqrt(times)
        case language.Choose(options):
            return max(map(of_effect, options))
        case language.Build(_, discount, free, _):
            return 2 + 1.3 * (2 if free else discount)
        case language.Worker(strength):
            return 1.5 + strength
        case language.Income(farms):
            return 1.8 * math.pow(farms, 0.8)
    return _PLAIN[type(effect)]


@functools.lru_cache(maxsize=1024)
def each_turn(ability: Recruit | FactionSide) -> float:
    return of_trigger(ability.trigger) + of_modifier(ability.modifier)


def of_trigger(trigger: Trigger | None) -> float:
    if trigger is None:
        return 0
    often = _HOW_OFTEN[trigger.when] * (2 if trigger.rival else 1) * (5 - trigger.least) / 4
    return often * of_effect(trigger.then)


def of_modifier(modifier: Modifier | None) -> float:
    match modifier:
        case language.Cost(of, less):
            saved = {"development": PRICES["wax"], "carving": PRICES["honey"]}.get(of, 1.4)
            return _HOW_OFTEN[of] * less * saved * 1.3
        case language.Might(at, more):
            return _HOW_OFTEN[at] * more * 0.35
        case language.Draw(more) | language.Conversions(more):
            return 0.04 * more
        case language.Keep(more):
            return _HOW_OFTEN["research"] * more * PRICES["seed"]
        case language.StandIn(spend, like):
            return 0.05 + 0.1 * max(0, PRICES[like] - PRICES[spend])
    return 0


def of_goal(goal: Goal, now: int, turns: float) -> float:
    """What a goal that scores `now` may score with so many turns still to play."""
    per = goal.per
    if per is None:
        return now
    if per.absent:
        return goal.plus + (now - goal.plus) * math.pow(0.95, turns)
    growth = min(_GROWTH.get(thing, 0) for thing in per.things) * (0.35 if per.adjacent else 0.8)
    return min(now + goal.vp * growth * turns / per.every, goal.plus + goal.vp * (per.most or 99))
