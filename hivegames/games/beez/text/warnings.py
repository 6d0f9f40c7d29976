"""What `check` says of a pack that can be played, but is likely not as it was meant."""

from collections import Counter
from collections.abc import Iterator

from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.patterns import Pattern, Place, Set, Shape


def warnings(components: Components) -> Iterator[str]:
    colours = len(components.colours)
    for name, times in Counter(card.name for card in components.cards.values()).items():
        if times > 1:
            yield f"{times} cards are called “{name}”, so players cannot tell them apart."
    for card in components.cards.values():
        if (needed := _colours_needed(card.each)) > colours:
            yield (
                f"the card “{card.name}” can never score. It asks for {needed} different colours, "
                f"and there are {colours}."
            )


def _colours_needed(each: Pattern) -> int:
    match each:
        case Set(size, "different"):
            return size
        case Shape(slots=slots, colours="different"):
            return len(slots)
        case Place(places=places, colours="different", least=least):
            return least or min(map(len, places))
    return 1
