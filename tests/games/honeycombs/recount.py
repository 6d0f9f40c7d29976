"""A second, plain count of Honeycombs scores, written from the rules text alone.

It imports nothing from the engine, so the two cannot share a mistake. A comb is a list of tiles in
the order placed, and a tile is `(cell, symbols)` with its symbols clockwise from the east edge.
"""

from itertools import combinations
from typing import NamedTuple

AROUND = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]


class Count(NamedTuple):
    mismatched: list  # the cells removed in step 1
    kept: list  # the cells of the comb that is scored
    cores: int
    matches: int
    unused: int
    # What the comb called for, so that a test can tell which rules it has exercised.
    met: set

    @property
    def lines(self):
        return {
            "mismatch-penalty": -2 * len(self.mismatched),
            "core": 5 * self.cores,
            "match": self.matches,
            "unused": -self.unused,
        }

    @property
    def total(self):
        return sum(self.lines.values())


def offset(a, b):
    return (b[0][0] - a[0][0], b[0][1] - a[0][1])


def touch(a, b):
    return offset(a, b) in AROUND


def matched(a, b):
    edge = AROUND.index(offset(a, b))
    mine, theirs = a[1][edge], b[1][(edge + 3) % 6]
    return mine == theirs or "bee" in (mine, theirs)


def touching(tile, comb):
    return [other for other in comb if touch(tile, other)]


def matches_of(tile, comb):
    return sum(matched(tile, other) for other in touching(tile, comb))


def mismatches_of(tile, comb):
    return len(touching(tile, comb)) - matches_of(tile, comb)


def joints(comb):
    return [(a, b) for a, b in combinations(comb, 2) if touch(a, b)]


def single_matches(comb):
    """The two cells beside a joint are the only ones that touch both of its tiles."""
    return [(a, b) for a, b in joints(comb) if not any(touch(c, b) for c in touching(a, comb))]


def cores(comb):
    return sum(matches_of(tile, comb) == 6 for tile in comb)


def matches(comb):
    return sum(matched(a, b) for a, b in joints(comb))


def pieces(comb):
    found = []
    for tile in comb:
        joined = [piece for piece in found if touching(tile, piece)]
        found = [piece for piece in found if piece not in joined]
        found.append([tile, *(other for piece in joined for other in piece)])
    return [sorted(piece, key=comb.index) for piece in found]


def would_pass_the_call(comb):
    return (
        len(pieces(comb)) == 1
        and not any(mismatches_of(tile, comb) for tile in comb)
        and len(single_matches(comb)) <= 1
    )


def pick(things, tests, met):
    """Keeps the best by each test in turn, and notes the one that settled it."""
    for name, measure in tests.items():
        if len(things) == 1:
            break
        values = [measure(thing) for thing in things]
        things = [thing for thing, v in zip(things, values, strict=True) if v == max(values)]
        if len(things) == 1:
            met.add(name)
    (best,) = things
    return best


def step_1(comb, met):
    left, removed = list(comb), []
    tests = {
        "1: most mismatches": lambda tile: mismatches_of(tile, left),
        "1: fewest matches": lambda tile: -matches_of(tile, left),
        "1: latest placed": comb.index,
    }
    while faulty := [tile for tile in left if mismatches_of(tile, left)]:
        removed.append(pick(faulty, tests, met))
        left.remove(removed[-1])
    return left, removed


def step_2(comb, met):
    tests = {
        "2: best alone": score_alone,
        "2: more tiles": len,
        "2: earliest tile": lambda piece: -comb.index(piece[0]),
    }
    return pick(pieces(comb), tests, met) if comb else []


def step_3(comb, met):
    left = list(comb)
    tests = {
        "3: fewest neighbours": lambda tile: -len(touching(tile, left)),
        "3: latest placed": comb.index,
    }
    while len(singles := single_matches(left)) > 1:
        left.remove(pick([tile for tile in left if any(tile in j for j in singles)], tests, met))
        if len(pieces(left)) > 1:
            met.add("3: split again")
        left[:] = step_2(left, met)
    return left


def score_alone(piece):
    kept = step_3(piece, set())
    return 5 * cores(kept) + matches(kept) - (len(piece) - len(kept))


def recount(comb, in_tray=0):
    met = set()
    sound, removed = step_1(comb, met)
    kept = step_3(step_2(sound, met), met)
    return Count(
        mismatched=[cell for cell, _ in removed],
        kept=[cell for cell, _ in kept],
        cores=cores(kept),
        matches=matches(kept),
        unused=in_tray + len(sound) - len(kept),
        met=met,
    )


def recount_shared(first, placed, held):
    """Every seat's score, from the first tile, each `(seat, tile)` placed, and the hand sizes."""
    scores = [-tiles for tiles in held]
    comb = [first]
    for seat, tile in placed:
        before = matches(comb) + 5 * cores(comb)
        comb.append(tile)
        scores[seat] += matches(comb) + 5 * cores(comb) - before
    return scores
