"""What drawing on the comb does to a card's pattern."""

from msgspec.structs import replace

from hivegames.core.text.words import spelt
from hivegames.games.beez.rules import patterns
from hivegames.games.beez.rules.comb import Group, placings
from hivegames.games.beez.rules.patterns import Pattern, Place, Shape

_NOUNS = {
    (10,): "token",
    (9, 10): "pair",
    (6, 9, 10): "bent trio",
    (9, 10, 11): "straight line of three",
    (5, 9, 10): "triangle",
    (5, 6, 9, 10): "diamond of four",
    (8, 9, 10, 11): "straight line of four",
    (8, 9, 10, 11, 12): "straight line of five",
    (5, 6, 9, 11, 14, 15): "ring of six",
}
_PLACE = "marked place"


def groups_of(each: Shape | Place) -> tuple[Group, ...]:
    return (each.slots,) if isinstance(each, Shape) else each.places


def first(kind: type[Pattern], before: Pattern | None) -> Pattern:
    """A pattern of this kind to start from. It keeps what was drawn."""
    slots = groups_of(before)[0] if isinstance(before, Shape | Place) else (9, 10)
    starts: tuple[Pattern, ...] = (
        Shape(_noun(slots), slots, "same"),
        Place(_PLACE, (slots,)),
        patterns.Single(next_to="large"),
        patterns.Set(2, "same"),
        patterns.Colour(),
        patterns.Commonest(),
        patterns.Cluster(),
    )
    return next(start for start in starts if isinstance(start, kind))


def toggled(each: Shape | Place, group: int, slot: int) -> Shape | Place:
    """It is named anew, as its old name would now mislead. The last slot of all stays."""
    groups = [*groups_of(each), ()]
    groups[group] = tuple(sorted({*groups[group]} ^ {slot}))
    if not (left := tuple(filter(None, groups))):
        return each
    if isinstance(each, Shape):
        return replace(each, slots=left[0], called=_noun(left[0]))
    least = each.least if (each.least or 0) < max(map(len, left)) else None
    return replace(each, places=left, called=_PLACE, least=least)


def _noun(slots: Group) -> str:
    known = (noun for shape, noun in _NOUNS.items() if shape in placings(slots))
    return next(known, f"shape of {spelt(len(slots))} like this")
