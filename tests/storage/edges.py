"""Boxes at the edges of the limits. Each function changes the plain data of a built-in one."""

import itertools
import json
import random
import re

import yaml

from tests.storage.packing import built_in, pack_of

LONG = "Wonderfully Wide {0} Worker’s Waggle-Dance of 100% Wax"[:54] + " WWWWW"


def _renamed(data, names):
    """Each id grows to the longest that is allowed. Sprites keep their names."""
    text = json.dumps(data)
    for name in names:
        text = re.sub(f'"{name}"', f'"{name.ljust(30, "w")}"', text)
    data.clear()
    data.update(json.loads(text))


def _many(group, size):
    pieces = itertools.cycle(list(group.items()))
    while len(group) < size:
        name, piece = next(pieces)
        group[f"{name}-{len(group)}"] = piece


def _new_ids(group):
    for name in list(group):
        group[f"new-{name}".ljust(30, "w")] = group.pop(name)


def _keep(group, size):
    for name in list(group)[size:]:
        del group[name]


def honeycombs_most(data):
    rng, tiles = random.Random(1), {}
    while len(tiles) < 120:
        tile = rng.choices(list(data["symbols"]), k=6)
        tiles[min(tuple(tile[n:] + tile[:n]) for n in range(6))] = tile
    data.update(tiles=list(tiles.values()), shared={"hand": 6})
    data["points"] = {"match": 1000, "core": 1000, "unused": -1000, "mismatch": -1000}
    data["race"].update(rounds=9, short_hands=[1, 2, 3, 4], head_starts=[1, 2, 3, 200])
    data["puzzle"]["short_hands"] = [1, 2, 3, 119]
    _renamed(data, list(data["symbols"]))


def honeycombs_least(data):
    data.update(tiles=data["tiles"][:5], shared={"hand": 1})
    data["points"] = {"match": -1, "core": 0, "unused": 5, "mismatch": 0}
    data["race"].update(rounds=1, short_hands=[], head_starts=[])
    data["puzzle"]["short_hands"] = []
    for symbol in data["symbols"].values():
        symbol["wild"] = True


def beez_most(data):
    for card in data["cards"].values():
        card.update(name=LONG, points=98)
        card["each"].get("better", {})["points"] = 99
        if "called" in card["each"]:
            card["each"]["called"] = LONG
        if "places" in card["each"]:
            card["each"]["places"] = [list(range(1, n + 2)) for n in range(19)]
    for name, size in (("bend", 19), ("line", 1), ("triangle", 9)):
        data["cards"][name]["each"]["slots"] = list(range(1, size + 1))
    data["cards"]["bouquet"]["each"]["size"] = data["cards"]["trios"]["each"]["size"] = 19
    _many(data["cards"], 90)
    data.update(goal=19, stall=10, flights={"gentle": [1, 9], "sharp": [2, 8], "back": [3, 7]})
    _renamed(data, [*data["colours"], "shapes"])
    _new_ids(data["cards"])


def beez_least(data):
    data.update(goal=1, stall=3, rows=[[9]] * 5, flights=dict.fromkeys(data["flights"], (9,)))


def nectar_most(data):
    data["meadow"]["cells"] += [[q, r] for q in range(5, 13) for r in range(-9, 10)] + [[4, -2]]
    data["tokens"] = dict(zip((7, 8, 9), data["tokens"].values(), strict=True))
    data["tokens"][9]["count"] = 300
    everywhere = {face: {"token": 9, "fields": list(data["fields"])} for face in range(1, 7)}
    data.update(dice=dict.fromkeys(data["dice"], everywhere), target=99, stall=5)
    _renamed(data, [*data["fields"], *data["dice"]])


def nectar_least(data):
    data["meadow"]["cells"] = [[0, 0]]
    data["fields"] = {"only": {"sprite": "nectar/field-gold.svg", "cells": [[0, 0]]}}
    ring = ([1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1])
    data["combs"] = {f"c{n}": {"faces": "only", "cells": [cell]} for n, cell in enumerate(ring)}
    data["tokens"] = {3: {"sprite": "nectar/token-1.svg", "count": 1}}
    data["dice"] = {"one": {6: {"token": 3, "fields": ["only"]}}}
    start = {"die": "one", "combs": ["only"], "bees": [1]}
    data.update(variants=dict.fromkeys(data["variants"], start), target=1, stall=8)


def apiary_most(data):
    groups = ("dances", "planets", "mats", "factions", "farms", "recruits", "developments")
    for group in (*groups, "carvings", "seeds"):
        for piece in data[group].values():
            piece["name"] = LONG
        _many(data[group], 200)
        _new_ids(data[group])
    much = "3 any + 3 fiber/wax + 6 seed + 99 vp + 99 favor"
    for piece in data["developments"].values():
        piece["benefit"] = [much, {"do": "choose", "options": [much] * 4}]
    for piece in (*data["farms"].values(), *data["factions"].values()):
        piece["spots"] = ["any"] * 6
    for faction in data["factions"].values():
        faction.update(resources=["wax"] * 9, workers=[4] * 4, reserve={"kind": "farm", "tiles": 4})
    for mat in data["mats"].values():
        mat["hexes"] = [{"at": [q, 0]} for q in (-4, -3, -2, -1, *range(2, 10))]
    for planet in data["planets"].values():
        planet.update(printed=["wax"] * 3, slots=3)
    _many(data["recipes"], 4)
    _many(data["dance_tokens"], 16)
    data["comb"] = [{"name": LONG, "prizes": [99, 99], "spots": ["1 vp"] * 9}] * 9
    data["explore_tokens"] *= 3
    data["numbers"].update(seed_slots=9, frame_slots=9, frames=40, favor=list(range(99)))
    for size in data["sizes"]:
        size.update(grid=[6, 6], advance=2, sectors=5, carvings=9, dances=4)


def apiary_least(data):
    for group in ("recipes", "dances", "dance_tokens", "icons"):
        data[group] = {}
    for group in ("farms", "recruits", "developments", "carvings", "seeds"):
        data[group] = {}
    idle = {"name": "A", "cost": "", "vp": 0}
    data["farms"]["a"] = idle | {"spots": [], "income": []}
    data["recruits"]["b"] = idle
    data["developments"]["c"] = idle | {"benefit": {"do": "choose", "options": [[], []]}}
    data["seeds"]["d"] = {"name": "A", "benefit": [], "goal": {"vp": 0}}
    data["explore_tokens"] = [[]] * 3
    for faction in data["factions"].values():
        faction.update(spots=[], resources=[], workers=[1], plain={}, upgraded={})
    for mat in data["mats"].values():
        mat["hexes"] = [{"at": [1, 1]}]
    _keep(data["planets"], 3)
    data["comb"] = [{"name": "A", "prizes": [0, 0], "spots": [[]]}]
    data["numbers"].update(frames=0, frame_slots=0, hibernation_tokens=1, favor=[0, 0])
    for size in data["sizes"]:
        size.update(grid=[2, 2], advance=1, sectors=1, carvings=1, dances=1)


EDGES = (
    *(honeycombs_most, honeycombs_least, beez_most, beez_least),
    *(nectar_most, nectar_least, apiary_most, apiary_least),
)


def write_edge(edge, folder):
    """Returns its game."""
    game = edge.__name__.partition("_")[0]
    data = yaml.load(built_in(game), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    edge(data)
    pack_of(folder, json.dumps(data, ensure_ascii=False))
    return game
