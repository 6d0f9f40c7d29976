"""Turns the effect language into phrases of icons, as `text/components.py` turns it into words.

A phrase reads: when, what is paid, an arrow, how many of what is got, for each what, how often.
"""

import enum
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from hivegames.games.apiary.rules.schema import goods, language
from hivegames.games.apiary.rules.schema.goods import VP, Kinds
from hivegames.games.apiary.rules.schema.language import Count, Effect, Goal, Modifier, Trigger
from hivegames.games.apiary.rules.schema.pieces import (
    Carving,
    Development,
    FactionSide,
    Farm,
    Recruit,
    Tile,
)
from hivegames.games.apiary.table import icons
from hivegames.games.apiary.text import prices

_UNCOUNTABLE = {*goods.RESOURCES, "basic", "valuable", "favor"}
_MOMENTS = {"plant": "planting", "frame": "new frame"}
_LONGEST_BESIDE = 9  # Letters. A longer label may go under its icon.


class Detail(enum.Enum):
    TERSE = enum.auto()  # With the linking words shortened.
    PLAIN = enum.auto()
    WORDED = enum.auto()  # With each icon's name beside it.


class Icon(Struct, frozen=True):
    name: str


class Word(Struct, frozen=True):
    text: str
    strong: bool = False


class Arrow(Struct, frozen=True):
    """From what is paid to what is got."""


class Strength(Struct, frozen=True):
    """On a disc, as it is on a worker."""

    text: str


class Price(Struct, frozen=True):
    """On a tag."""

    marks: "tuple[Mark, ...]"
    reduced: bool = False  # By the viewer's discounts.


class Spot(Struct, frozen=True):
    kinds: Kinds


Mark = Icon | Word | Arrow | Strength | Price | Spot
Banner = Literal["own", "rival"]
# How much it harms a phrase to start a new row at a run, in units of icon size.
NEW_LINE, CLAUSE, LOOSE, TIGHT = -1, 0, 3, 8


class Run(Struct, frozen=True, cache_hash=True):
    """Marks that stay together in a row."""

    marks: tuple[Mark, ...]
    bond: int = LOOSE
    banner: Banner | None = None  # It says when, and so lies on a banner.


Phrase = tuple[Run, ...]


def run(*marks: Mark, bond: int = LOOSE) -> Phrase:
    return (Run(marks, bond),)


def _led(phrase: Phrase, *marks: Mark, bond: int = LOOSE) -> Phrase:
    first = phrase[0] if phrase else Run(())
    return (replace(first, marks=(*marks, *first.marks), bond=bond), *phrase[1:])


def _joined(phrases: Iterable[Phrase], *link: Mark, bond: int = LOOSE) -> Phrase:
    whole: Phrase = ()
    for phrase in filter(None, phrases):
        whole += _led(phrase, *link, bond=bond) if whole else phrase
    return whole


def lines(*phrases: Phrase) -> Phrase:
    return _joined(phrases, bond=NEW_LINE)


def spots(written: tuple[str, ...]) -> Phrase:
    return run(*(Spot(goods.kinds_in(spot)) for spot in written)) if written else ()


def _number(text: object) -> Word:
    return Word(str(text), strong=True)


def _bracketed(phrase: Phrase) -> Phrase:
    *most, last = _led(phrase, Word("("))
    return (*most, replace(last, marks=(*last.marks, Word(")"))))


def _has_parts(effect: Effect) -> bool:
    """Unbracketed, its "or", "+" or "per" would seem to take in its neighbours."""
    several = isinstance(effect, tuple) and len(effect) > 1
    return several or isinstance(effect, language.Choose | language.Gain)


class Grammar:
    def __init__(self, detail: Detail = Detail.PLAIN) -> None:
        self._terse, self._worded = detail is Detail.TERSE, detail is Detail.WORDED

    def _thing(self, word: str, number: int | None = None, label: str | None = None) -> Phrase:
        name = icons.of_word(word)
        label = label or icons.MEANINGS[name].label
        label += "s" * (bool(number) and number != 1 and name not in _UNCOUNTABLE)
        return self._labelled(label, *[_number(number)] * bool(number), Icon(name))

    def _labelled(self, label: str, *marks: Mark) -> Phrase:
        if self._worded and len(label) <= _LONGEST_BESIDE:
            return run(*marks, Word(label))
        return run(*marks) + self._words(label, TIGHT)

    def _words(self, words: str, bond: int = LOOSE) -> Phrase:
        return run(Word(words), bond=bond) if self._worded and words else ()

    def _points(self, number: int) -> Phrase:
        return run(_number(number), Icon(VP))

    def _lot(self, number: int, kinds: Kinds, numbered: bool) -> Phrase:
        if kinds == (VP,):
            return self._points(number)
        first, *others = icons.of_kinds(kinds)
        either = [
            self._thing(first, number if numbered or number > 1 else None),
            *map(self._thing, others),
        ]
        phrase = _joined(either, Word("or"))
        return _bracketed(phrase) if others and number > 1 else phrase

    def goods(self, written: str) -> Phrase:
        lots = goods.lots(written)
        chosen = any(len(icons.of_kinds(lot.kinds)) > 1 for lot in lots)
        # A bare icon would seem to own the number that follows it.
        numbered = not self._terse and any(lot.number > 1 or lot.kinds == (VP,) for lot in lots)
        return _joined((self._lot(*lot, numbered) for lot in lots), *[_number("+")] * chosen)

    def price(self, written: str, less: int = 0) -> Phrase:
        left, chosen = prices.reduced(written, less)
        words = Grammar(Detail.TERSE if chosen else Detail.PLAIN)
        marks = [mark for one in words.goods(left) for mark in one.marks]
        marks += [_number(f"−{chosen}")] * bool(chosen)
        return run(Price(tuple(marks) or (Word("free"),), bool(less and goods.units(written))))

    def _limit(self, times: int) -> Phrase:
        return run(Word(f"≤{times}×" if self._terse else f"max {times}×"), bond=CLAUSE)

    def count(self, count: Count) -> Phrase:
        link = "if no" if count.absent else "if" if count.most == 1 else "per"
        phrase = run(Word(link))
        if count.adjacent:
            phrase += run(Word("adj." if self._terse else "adjacent"))
        if len(count.things) == 1:
            thing = self._thing(count.things[0], count.every if count.every > 1 else None)
            phrase += _led(thing, bond=TIGHT if count.adjacent else LOOSE)
        elif count.absent:
            phrase += _joined(map(self._thing, count.things), Word("or"))
        else:
            phrase += run(_number(count.every)) * (count.every > 1)
            phrase += run(Word("set")) * (not self._terse or count.every > 1)
            if self._worded:
                phrase += _joined(map(self._thing, count.things))
            else:
                phrase += run(*(Icon(icons.of_word(thing)) for thing in count.things))
        return phrase + (self._limit(count.most) if count.most and count.most > 1 else ())

    def _part(self, effect: Effect) -> Phrase:
        phrase = self.effect(effect)
        return _bracketed(phrase) if _has_parts(effect) else phrase

    def exchange(self, pay: Phrase, get: Phrase) -> Phrase:
        return _led(pay, *[Word("pay")] * self._worded) + _led(get, Arrow(), bond=CLAUSE + 1)

    def effect(self, effect: Effect) -> Phrase:
        match effect:
            case str():
                return self.goods(effect)
            case (first, second) if first == second:
                return self._part(first) + run(Word("twice"))
            case tuple():
                return _joined(map(self._part, effect), _number("+"), bond=CLAUSE)
            case language.Gain(gained, per):
                return self.goods(gained) + self.count(per)
            case language.Trade(pay, get, times):
                trade = self.exchange(self.goods(pay), self._part(get))
                return trade + self._limit(times) * (times > 1)
            case language.Choose(options):
                return _joined(map(self._part, options), Word("or"), bond=CLAUSE + 1)
            case language.Build():
                return self._build(effect)
            case language.Plant():
                return self._thing("plant", label="plant a card")
            case language.Worker(strength):
                return self._labelled("worker", Icon("worker"), Strength(str(strength)))
            case language.Strengthen():
                return self._labelled("stronger", Icon("worker"), Icon("up"))
            case language.Income(farms):
                return self._thing("income", farms if farms > 1 else None)
            case language.Frame():
                return self._thing("frame", label="new frame")
            case language.Upgrade():
                return self._labelled("upgrade", Icon("faction"), Icon("up"))
            case language.Redeal(row):
                return self._thing("redeal") + (_led(self._thing(row), bond=TIGHT) if row else ())
            case language.Repeat():
                return self._thing("repeat") + self._thing("development")

    def _build(self, build: language.Build) -> Phrase:
        kinds = ("market-tile",) if build.kinds == language.ROWS else build.kinds
        phrase = self._thing("build") + _led(
            _joined(map(self._thing, kinds), Word("or")), bond=LOOSE if self._worded else TIGHT - 2
        )
        if build.free or build.discount:
            off = Word("free") if build.free else _number(f"−{build.discount}")
            phrase += run(Price((off,)), bond=LOOSE if self._worded else TIGHT)
        return phrase + run(Word("reserve")) * build.reserve

    def goal(self, goal: Goal) -> Phrase:
        if goal.per is None:
            return self._points(goal.vp + goal.plus)
        counted = self._points(goal.vp) + self.count(goal.per)
        if not goal.plus:
            return counted
        return self._points(goal.plus) + _led(counted, _number("+"), bond=CLAUSE + 1)

    def _when(self, moment: Phrase, then: Phrase, banner: Banner = "own") -> Phrase:
        return (*(replace(one, banner=banner) for one in moment), *_led(then, bond=CLAUSE))

    def trigger(self, trigger: Trigger) -> Phrase:
        name, built = icons.of_word(trigger.when), trigger.when in language.TILE_KINDS
        who = Word("rival" if trigger.rival else "after")
        least = [Strength(f"{trigger.least}{'+' * (trigger.least < 4)}")] * (trigger.least > 1)
        if self._worded:
            label = _MOMENTS.get(trigger.when, icons.MEANINGS[name].label)
            moment = run(who, *[Word("new")] * built) + run(Word(label), *least, bond=TIGHT)
        elif self._terse:
            moment = run(*[Icon("rival")] * trigger.rival, *[Icon("build")] * built, Icon(name))
            moment += run(*least, bond=TIGHT) if least else ()
        else:
            moment = run(who, *[Icon("build")] * built, Icon(name), *least)
        return self._when(moment, self.effect(trigger.then), "rival" if trigger.rival else "own")

    def modifier(self, modifier: Modifier) -> Phrase:
        match modifier:
            case language.Cost(of, less):
                return self._thing(of) + self._words("costs") + run(Price((_number(f"−{less}"),)))
            case language.Might(at, more):
                return self._thing(at) + self._labelled("strength", Strength(f"+{more}"))
            case language.Draw(more) | language.Keep(more):
                verb = "draw" if isinstance(modifier, language.Draw) else "keep"
                cards = run(_number(f"+{more}"), Icon("seed"), bond=CLAUSE + 1)
                return (
                    self._thing("research")
                    + run(Word(verb))
                    + cards
                    + self._words("card" + "s" * (more > 1), TIGHT)
                )
            case language.Conversions(more):
                uses = Word("×" if self._terse else "use" + "s" * (more > 1))
                return self._thing("convert") + run(_number(f"+{more}"), uses)
            case language.StandIn(spend, like):
                return self._words("spend") + _joined(map(self._thing, (spend, like)), Word("as"))

    def ability(self, ability: Recruit | FactionSide) -> Phrase:
        """All but a faction's goal."""
        poses = ability.counts_as if isinstance(ability, FactionSide) else None
        return lines(
            self.trigger(ability.trigger) if ability.trigger else (),
            self.modifier(ability.modifier) if ability.modifier else (),
            run(Word("is a")) + self._thing(poses) if poses else (),
        )

    def with_a_four(self, bonus: Effect) -> Phrase:
        return run(Strength("4"), _number(":")) + self.effect(bonus)

    def at_the_end(self, goal: Goal) -> Phrase:
        return _led(self.goal(goal), *[Icon("end")] * (not self._terse))

    def side(self, side: FactionSide) -> Phrase:
        """All that it does, for one long row."""
        row: Phrase = ()
        for one in lines(self.ability(side), self.at_the_end(side.goal) if side.goal else ()):
            row += _led((one,), Word("and"), bond=CLAUSE) if one.bond == NEW_LINE else (one,)
        return row

    def _income(self, farm: Farm) -> Phrase:
        moment = run(Word("income") if self._worded else Icon("income"))
        return self._when(moment, self.effect(farm.income))

    def tile(self, tile: Tile) -> Phrase:
        """Without a farm's spots, or the VP that any tile is worth by itself."""
        match tile:
            case Farm():
                return self._income(tile)
            case Recruit():
                return self.ability(tile)
            case Development():
                return self.effect(tile.benefit)
            case Carving(goal=goal) if goal.per:
                return self.goal(replace(goal, plus=0))
        return self.goal(tile.goal) + self._words("at the end", CLAUSE)
