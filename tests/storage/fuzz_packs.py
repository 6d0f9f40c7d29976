"""Spoils the built-in components at random: `python -m tests.storage.fuzz_packs CASES [FIRST]`.

Each case must be refused with a clear message, or else play to the end on seeds that the check
did not try. A case's number is its seed.
"""

import faulthandler
import random
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from hivegames import catalogue
from hivegames.bots import pack_trial
from hivegames.bots.autoplay import play_out
from hivegames.bots.bot import RANDOM, Bot
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.problem import FileProblem
from tests.storage.packing import built_in, pack_of

MOST_SECONDS = 20  # Of processor time, for one case.
# More of those that are quick.
_WEIGHTS = dict.fromkeys(catalogue.GAMES, 2) | {"beez": 5, "nectar": 4}
_BUILT_IN = {game: built_in(game) for game in catalogue.GAMES}
_WORD = re.compile(r"-?[\w./][\w./-]*")
_ODD = (
    *("", "0", "-1", "1", "99", "1000", "010", "1,5", "1e999", "9" * 5000, ".nan", "0x10", "²"),
    *("null", "~", "no", "[]", "{}", "[[1]]", "{a: b}", "{[a]: b}", "*a", "&a", "!!set", "<<"),
    *("{0}", "%s", "a: b", "a #1", "“x”", '"\\0"', '"\\ud800"', "蜂", "x" * 300, "|", "? x", "---"),
    *("../x.svg", "/x.png", "C:\\x.svg", "title/logo.png", "99 any", "{do: repeat}", "[" * 99),
)


def _spoil_bytes(raw, rng):
    at = rng.randrange(len(raw) + 1)
    noise = rng.choice([rng.randbytes(rng.randint(1, 4)), bytes([rng.choice(b":,[]{}#'\"\t\n -")])])
    way = rng.randrange(8)
    if way == 0:
        return raw[:at]
    return raw[:at] + noise * (way > 2) + raw[at + rng.choice([1, 1, 1, 5, 40]) * (way != 7) :]


def _spoil_line(lines, rng):
    at, other = _meaningful(lines, rng), _meaningful(lines, rng)
    line = lines[at]
    lines[at : at + 1] = rng.choice(
        [[], [line, line], [lines[other]], [f" {line}"], [line[1:]], [f"\t{line}"], [line + line]]
    )


def _spoil_value(lines, rng):
    at = _meaningful(lines, rng)
    if words := list(_WORD.finditer(lines[at].partition("#")[0])):
        word = rng.choice(words)
        others = _WORD.findall(lines[_meaningful(lines, rng)]) or _ODD
        new = rng.choice([rng.choice(_ODD), rng.choice(others), word[0][1:] + word[0][0]])
        if word[0].isdigit() and len(word[0]) < 9 and rng.random() < 0.7:
            new = str(rng.choice([0, 1, 2, 4, 6, 9, 19, 40, 99, int(word[0]) + 1]))
        lines[at] = lines[at][: word.start()] + new + lines[at][word.end() :]


def _meaningful(lines, rng):
    return rng.choice([n for n, line in enumerate(lines) if line.strip()[:1] not in "#"])


def mutant(rng):
    (game,) = rng.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
    lines = _BUILT_IN[game].split("\n")
    ways = rng.choices([_spoil_value, _spoil_line, _spoil_bytes], [2, 1, 1], k=rng.randint(1, 4))
    for way in (way for way in ways if way is not _spoil_bytes):
        way(lines, rng)
    raw = "\n".join(lines).encode(rng.choice(["utf-8"] * 19 + ["utf-16"]))
    for _ in range(ways.count(_spoil_bytes)):
        raw = _spoil_bytes(raw, rng)
    return game, raw


def run_case(number, folder):
    """Says what became of it."""
    rng = random.Random(number)
    game, raw = mutant(rng)
    spec = catalogue.spec(game)
    try:
        pack = load_pack(spec, pack_of(folder, raw))
        if repr(pack.components) == repr(load_pack(spec).components):
            return "unchanged"
        pack_trial.try_out(pack)
    except FileProblem as problem:
        form = re.escape(str(folder / "components.yaml")) + r":[1-9]\d*: .+: .+\. [A-Z].+[.?]"
        for line in str(problem).split("\n"):
            assert re.fullmatch(form, line) and len(line) < 900, line
        return "refused"
    setup, seed = rng.choice(pack_trial.setups(pack)), 1 + number
    match, bots = pack.deal(setup, seed), [Bot(spec, pack.components, RANDOM)] * setup.players
    play_out(match, bots, spec.variant(setup.variant).racing, seed)
    return "played"


def fuzz(numbers, folder):
    """The count of each outcome, and the slowest case with its seconds."""
    outcomes, slowest = Counter(), (0, 0)
    for number in numbers:
        began = time.process_time()
        try:
            outcomes[run_case(number, folder)] += 1
            seconds = time.process_time() - began
            assert seconds < MOST_SECONDS
        except Exception as error:
            error.add_note(f"in case {number}")
            raise
        slowest = max(slowest, (seconds, number))
    return outcomes, slowest


def _watched(numbers):
    """A case that hangs ends the run, and shows where it was."""
    for number in numbers:
        faulthandler.dump_traceback_later(10 * MOST_SECONDS, exit=True)
        yield number


if __name__ == "__main__":
    cases, first = map(int, [*sys.argv[1:], 0][:2] if sys.argv[1:] else (1000, 0))
    with tempfile.TemporaryDirectory() as scratch:
        counts, (longest, case) = fuzz(_watched(range(first, first + cases)), Path(scratch))
    print(
        dict(counts), f"in {time.process_time():.0f} s; the slowest, {case}, took {longest:.2f} s"
    )
