"""The icon that stands for an effect, chosen from what it does."""

from hivegames.games.apiary.rules.schema import goods, language
from hivegames.games.apiary.rules.schema.goods import BASICS, RESOURCES, Kinds
from hivegames.games.apiary.rules.schema.language import Effect, Goal
from hivegames.games.apiary.rules.schema.pieces import Carving, Development, Farm, Recruit, Tile

# The words of the language that have no icon of their own name.
_LIKE = {
    "development": "advance",
    "carving": "carve",
    "tile": "mat",
    "full-frame": "frame",
    "worker": "recruit",
    "bump": "recruit",
    "bumped": "recruit",
    "planted": "grow",
    "plant": "grow",
    "card": "seed",
    "explore-token": "explore",
    "hibernation": "hibernate",
    "sector": "hibernate",
    "resource": "any",
    "spot": "farm",
    "retrieve": "mat",
}
_STEPS = {
    language.Plant: "grow",
    language.Worker: "recruit",
    language.Strengthen: "recruit",
    language.Income: "farm",
    language.Frame: "frame",
    language.Upgrade: "faction",
    language.Redeal: "convert",
    language.Repeat: "advance",
}


def of_word(word: str) -> str:
    return _LIKE.get(word, word)


def of_kinds(kinds: Kinds) -> list[str]:
    """One icon, or two that are drawn as halves."""
    whole = {BASICS: "basic", RESOURCES[3:]: "valuable"}.get(kinds)
    return [whole] if whole else [*kinds] if len(kinds) < 3 else ["any"]


def of_effect(effect: Effect) -> list[str]:
    match effect:
        case str():
            return of_kinds(goods.lots(effect)[0].kinds)
        case tuple():
            return of_effect(effect[0]) if effect else ["mat"]
        case language.Gain(gained):
            return of_effect(gained)
        case language.Trade(_, get):
            return of_effect(get)
        case language.Choose(options):
            return of_effect(options[0])
        case language.Build(kinds):
            return [of_word(kinds[0]) if len(kinds) == 1 else "mat"]
    return [_STEPS[type(effect)]]


def of_goal(goal: Goal) -> list[str]:
    return [of_word(goal.per.things[0])] if goal.per else ["vp"]


def of_tile(tile: Tile) -> list[str]:
    match tile:
        case Farm():
            return of_effect(tile.income)
        case Development():
            return of_effect(tile.benefit)
        case Carving():
            return of_goal(tile.goal)
        case Recruit(trigger=trigger) if trigger:
            return [of_word(trigger.when)]
    match tile.modifier:
        case language.Cost(word) | language.Might(word) | language.StandIn(word):
            return [of_word(word)]
        case language.Conversions():
            return ["convert"]
        case None:
            return ["recruit"]
    return ["research"]
