"""Each card against a brute-force scorer that shares no code with the rules."""

import functools
import itertools
import json
import random
from collections import Counter

import pytest
import yaml
from msgspec.structs import replace

import hivegames
from hivegames.games.beez.rules import patterns
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.spec import SPEC
from hivegames.games.beez.text.components import card_text
from hivegames.storage import folders
from hivegames.storage.packs.pack import load_pack
from tests.games.beez.making import BUILT_IN, comb_of

# Each slot's middle on paper, where neighbours are 1 apart.
POINTS = [
    complex(place - (length - 1) / 2, row * 3**0.5 / 2)
    for row, length in enumerate((3, 4, 5, 4, 3))
    for place in range(length)
]
ROWS = [range(0, 3), range(3, 7), range(7, 12), range(12, 16), range(16, 19)]
CENTRE = POINTS[9]


def gap(a, b):
    """Squared, so that it is a whole number."""
    return round(abs(POINTS[a] - POINTS[b]) ** 2)


@functools.cache
def figures(size, gaps):
    """Every set of slots with these gaps between them, which no turn or mirror changes."""
    return [
        slots
        for slots in itertools.combinations(range(19), size)
        if sorted(gap(*pair) for pair in itertools.combinations(slots, 2)) == list(gaps)
    ]


SHAPES = {
    "bend": (4, 3, (1, 1, 3), {1}),
    "line": (6, 3, (1, 1, 4), {1}),
    "triangle": (5, 3, (1, 1, 1), {1}),
    "diamond": (5, 4, (1, 1, 1, 1, 1, 3), {4}),
    "garland": (10, 6, (1,) * 6 + (3,) * 6 + (4,) * 3, {1, 2, 3, 4, 5}),
}


def kinds(comb, slots):
    """How many colours fill these slots; 0 if one is empty."""
    return len({comb[slot] for slot in slots}) * all(comb[slot] for slot in slots)


def shapes_in(name, comb):
    _, size, gaps, wanted = SHAPES[name]
    return [set(slots) for slots in figures(size, gaps) if kinds(comb, slots) in wanted]


def most_apart(groups):
    return max(
        (
            1 + most_apart([g for g in groups[n + 1 :] if not g & first])
            for n, first in enumerate(groups)
        ),
        default=0,
    )


def patch(comb, slot, seen):
    seen.add(slot)
    for near in range(19):
        if near not in seen and gap(slot, near) == 1 and comb[near] == comb[slot]:
            patch(comb, near, seen)
    return len(seen)


def brute_force(name, comb):
    counts = list(Counter(filter(None, comb)).values())
    if name in SHAPES:
        return SHAPES[name][0] * most_apart(shapes_in(name, comb))
    corners = [slot for slot in range(19) if gap(slot, 9) == 4]
    diagonals = [
        [
            s
            for s in range(19)
            if gap(s, 9) == 0 or abs(((POINTS[s] - CENTRE) / (POINTS[c] - CENTRE)).imag) < 0.01
        ]
        for c in (0, 2)
    ]
    in_rows = [[comb[slot] for slot in row if comb[slot]] for row in ROWS]
    return {
        "rainbow": 2 * len(counts),
        "pairs": 2 * sum(n // 2 for n in counts),
        "trios": 4 * sum(n // 3 for n in counts),
        "favourite": 2 * max(counts, default=0),
        "bouquet": 7 * min(counts) if len(counts) == 5 else 0,
        "twins": 3 * counts.count(2),
        "patch": 2 * max((patch(comb, s, set()) for s in range(19) if comb[s]), default=0),
        "heart": {0: 0, 5: 12}.get(kinds(comb, ROWS[2]), 7),
        "roof-and-floor": sum({0: 0, 1: 7}.get(kinds(comb, row), 4) for row in ROWS[::4]),
        "shelves": sum({0: 0, 4: 8}.get(kinds(comb, row), 5) for row in ROWS[1::2]),
        "stripes": 4 * sum(len(row) >= 2 and len(set(row)) == 1 for row in in_rows),
        "corners": 2 * sum(bool(comb[slot]) for slot in corners),
        "crossing": 6 * sum(kinds(comb, line) > 0 for line in diagonals),
    }[name]


@functools.cache
def random_combs():
    rng, combs = random.Random(0), []
    for _ in range(400):
        colours = rng.sample(list(BUILT_IN.colours), rng.choice([2, 2, 3, 5, 5, 5]))
        taken = rng.sample(range(19), rng.choice([0, 4, 9, 12, 13, 15, 17, 19]))
        combs.append([rng.choice(colours) if slot in taken else None for slot in range(19)])
    return combs


@pytest.mark.parametrize("name", BUILT_IN.cards)
def test_a_card_agrees_with_brute_force_on_random_combs(name):
    scores, overlaps = set(), 0
    for comb in random_combs():
        scored = earned(BUILT_IN.cards[name], tuple(c and Token((0, 0), c) for c in comb))
        assert scored.points == brute_force(name, comb), comb
        assert all(comb[slot - 1] for slot in scored.slots)
        scores.add(scored.points)
        if name in SHAPES:
            assert len(scored.slots) == sum(map(len, scored.groups)), "a token serves two shapes"
            overlaps += len(shapes_in(name, comb)) > len(scored.groups)
    # Two rings cannot lie apart in a comb, so the garland has only two scores.
    assert len(scores) >= (2 if name == "garland" else 3), (
        "the combs should reach several of the card's scores"
    )
    assert name not in SHAPES or overlaps >= 25


@pytest.mark.parametrize(
    ("name", "comb", "points"),
    [
        ("rainbow", "pp./o.../..B../..../...", 6),
        ("bend", "pp./..p./...../..../...", 4),
        ("bend", "ppp/..../...../..../...", 0),
        ("bend", "pp./.p../...../..../...", 0),
        ("bend", ".../.pp./.p.p./.pp./...", 8),
        ("line", ".../..../ppppp/..../...", 6),
        ("heart", ".../..../ppowb/..../...", 7),
        ("heart", ".../..../pvowb/..../...", 12),
        ("heart", "ppp/pppp/pv.wb/pppp/ppp", 0),
        ("triangle", "ppp/pppp/ppppp/pppp/ppp", 30),
    ],
)
def test_examples(name, comb, points):
    assert earned(BUILT_IN.cards[name], comb_of(comb)).points == points


def test_there_are_six_cards_in_each_family_and_no_two_say_the_same():
    assert list(map(len, BUILT_IN.families)) == [6, 6, 6]
    assert len(set(map(card_text, BUILT_IN.cards.values()))) == 18
    assert (
        card_text(BUILT_IN.cards["heart"])
        == "7 for the full middle row, or 12 with no colour twice."
    )


def pack_with(folder, change):
    data = yaml.safe_load((folders.DATA / "beez" / "components.yaml").read_text(encoding="utf-8"))
    change(data)
    (folder / "components.yaml").write_text(json.dumps(data), encoding="utf-8")
    return folder


def test_a_pack_can_invent_a_card(tmp_path):
    card = {"name": "Any", "points": 9, "each": {"kind": "set", "size": 1, "colours": "any"}}

    def all_alike(data):
        data["cards"] = {f"{f}{n}": card | {"family": f} for f in "abc" for n in range(5)}

    match, rng = (
        hivegames.new_match("beez", 2, seed=1, pack=pack_with(tmp_path, all_alike)),
        random.Random(1),
    )
    while match.result is None:
        match.play(match.to_move[0], rng.choice(match.legal_moves(match.to_move[0])))
    stored = [sum(m.seat == seat and "store" in m.text for m in match.history) for seat in (0, 1)]
    assert match.result.scores == [5 * 9 * tokens for tokens in stored]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda d: d["cards"]["bend"]["each"].update(slots=[1, 20]), "a whole number from 1 to 19"),
        (lambda d: d["cards"]["bend"]["each"].update(slots=[1, 1]), "twice"),
        (lambda d: d["cards"]["bend"]["each"].update(kind="spiral"), "spiral"),
        (lambda d: d["cards"]["twins"]["each"].update(least=3), "more than `most`"),
        (lambda d: d["cards"]["bend"].update(family="odd"), "3 families"),
        (lambda d: [d["cards"].pop(name) for name in ("bend", "line")], "four players need 5"),
        (lambda d: d["rows"].__setitem__(2, [8]), "row 3 takes 8, which no bee can fly"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(tmp_path, change, said):
    with pytest.raises(hivegames.FileProblem, match=said):
        hivegames.new_match("beez", 2, pack=pack_with(tmp_path, change))


def test_a_better_score_must_be_better():
    heart = BUILT_IN.cards["heart"]
    with pytest.raises(ValueError, match="`better` pays 12, which is no more than the card's 20"):
        type(heart)(heart.name, heart.family, 20, heart.each)


@pytest.mark.parametrize(
    ("each", "hopeless"),
    [
        (patterns.Set(5, "different"), False),
        (patterns.Set(6, "different"), True),
        (patterns.Set(6, "same"), False),
        (patterns.Shape("ring", (5, 6, 9, 11, 14, 15), "different"), True),
        (patterns.Place("ring", ((5, 6, 9, 11, 14, 15),), "different"), True),
        (patterns.Place("ring", ((5, 6, 9, 11, 14, 15),), "different", least=5), False),
    ],
)
def test_a_card_that_needs_more_colours_than_there_are_is_warned_of(each, hopeless):
    ours = load_pack(SPEC).components
    card = patterns.Card(name="Mine", family="shapes", points=3, each=each)
    said = [*SPEC.warnings(replace(ours, cards=ours.cards | {"mine": card}))]
    assert ["“Mine” can never score" in one for one in said] == [True] * hopeless
