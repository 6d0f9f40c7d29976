"""Every name that a save can hold. `python -m tests.saves.pinning` pins the new ones."""

import json
from collections import defaultdict
from pathlib import Path

from msgspec import inspect

from hivegames import catalogue
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.saves.layout import Save

PINNED = Path(__file__).with_name("pinned-names.json")


def roots():
    """The types that saves hold, by where they lie."""
    yield "save", Save
    for game in catalogue.GAMES:
        spec = catalogue.spec(game)
        components = load_pack(spec).components
        yield f"{game} components", spec.components_type
        yield from ((f"{game} events", event) for event in spec.events)
        for variant in spec.variants:
            setup = spec.setup(components, variant.players[0], variant.name)
            yield f"{game} {variant.name} state", spec.rules(components, setup).state_type


def survey():
    """The names at each place, and the tagged classes. No class's own name comes into a place."""
    names, tagged = defaultdict(set), set()

    def visit(kind, place, game):
        if isinstance(kind, inspect.StructType) and kind.tag:
            tag = f"{kind.tag_field}={kind.tag}"
            names[place].add(tag)
            if kind.cls in tagged:
                return
            tagged.add(kind.cls)
            place = f"{game} <{tag}>"  # Once, wherever it is used, since effects nest without end.
        if isinstance(kind, inspect.LiteralType):
            names[place].update(f"={value}" for value in kind.values)
        by_position = isinstance(kind, inspect.NamedTupleType) or getattr(kind, "array_like", False)
        for index, field in enumerate(getattr(kind, "fields", ())):
            name = f"{index}:{field.encode_name}" if by_position else field.encode_name
            names[place].add(name)
            visit(field.type, f"{place}.{name}", game)
        for one in ("type", "item_type", "key_type", "value_type"):
            if hasattr(kind, one):
                visit(getattr(kind, one), place if one == "type" else f"{place}[]", game)
        for inner in getattr(kind, "types", ()):
            visit(inner, place, game)
        for index, inner in enumerate(getattr(kind, "item_types", ())):
            visit(inner, f"{place}[{index}]", game)

    for place, kind in roots():
        visit(inspect.type_info(kind), place, place.split()[0])
    for game in catalogue.GAMES:
        spec = catalogue.spec(game)
        for variant in spec.variants:
            setup = spec.setup(load_pack(spec).components, variant.players[0], variant.name)
            names[f"{game} {variant.name} options"].update(setup.options)
    return {(place, name) for place in names for name in names[place]}, tagged


def pinned():
    places = json.loads(PINNED.read_text("utf-8"))
    return {(place, name) for place in places for name in places[place]}


if __name__ == "__main__":
    places = defaultdict(list)
    for place, name in sorted(pinned() | survey()[0]):
        places[place].append(name)
    lines = (f"{json.dumps(place)}: {json.dumps(names)}" for place, names in places.items())
    PINNED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
