"""Spoils saves at random. `python -m tests.saves.fuzz N` tries N cases, and sums them up."""

import functools
import json
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import hivegames
from hivegames import catalogue
from hivegames.storage.saves import checksums
from hivegames.storage.saves.key_order import order_of
from hivegames.storage.saves.reading import read_save
from hivegames.storage.saves.reordered import was_reordered
from hivegames.storage.saves.writing import encode
from tests.saves.making import FIXTURES, play

ODD = [None, True, -1, 0, 1, 7, 99, 2**40, 2**70, 0.5, "", "x", "\0", [], {}, [[]], [0], {"a": 1}]


def spoil_bytes(raw, rng):
    at = rng.randrange(len(raw))
    end = at + rng.choice([0, 1, 1, 4, 200, len(raw)])
    return raw[:at] + rng.choice([b"", b"0", b"9", rng.randbytes(1), raw[at:end] * 2]) + raw[end:]


def spoil_value(plain, rng):
    holder, key = plain, rng.choice(list(plain))
    while isinstance(inner := holder[key], dict | list) and inner and rng.random() < 0.85:
        holder, key = (
            inner,
            rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner))),
        )
    if rng.random() < 0.2:
        del holder[key]
    elif type(holder[key]) is int and rng.random() < 0.5:
        holder[key] += rng.choice([-1, 1])
    else:
        holder[key] = rng.choice(ODD)


@functools.cache
def forms(fixture):
    """As it was released and as it is written today, each also with its keys sorted."""
    today = json.loads(encode(read_save(fixture, catalogue.spec))) | {"saved_at": 1_700_000_000_000}
    released = json.loads(fixture.read_bytes())
    return [
        fixture.read_bytes(),
        json.dumps(today).encode(),
        *(json.dumps(plain, sort_keys=True).encode() for plain in (released, today)),
    ]


def game_in(path):
    record = read_save(path, catalogue.spec)
    events = [step.events for step in record.match.steps]
    return record.pack.components, record.setup, record.match.state, events


def ids(components):
    return {(path, name) for path, names in order_of(components).items() for name in names}


def try_case(number, path):
    """A file is refused, or opens as the game that was saved. One whose checksum has been forged
    may open as another game, but then each seat must have its view and its moves."""
    rng, fixture = random.Random(number), FIXTURES[number % len(FIXTURES)]
    raw = form = rng.choice(forms(fixture))
    forged = False
    if rng.random() < 0.4:
        raw = spoil_bytes(raw, rng)
    else:
        plain = json.loads(raw)
        spoil_value(plain, rng)
        try:
            if forged := rng.random() < 0.4:
                plain = checksums.signed(plain)
        except (LookupError, TypeError, OverflowError):
            forged = False
        raw = json.dumps(plain).encode()
    path.write_bytes(raw)
    try:
        match = hivegames.load_match(path)
    except hivegames.FileProblem as problem:
        assert str(problem).startswith(f"{path}: ") and len(str(problem)) < len(str(path)) + 600
        return "refused"
    for seat in match.to_move:
        assert match.view(seat) and match.legal_moves(seat)
    if not forged:
        assert match.view(0) == ORIGINAL[fixture], f"case {number} opened as another game"
        (components, *game), (original, *saved) = game_in(path), game_in(fixture)
        assert game == saved, f"case {number} opened as another game"
        # In a released save with sorted keys, a garbled id cannot always be told from a pack's own.
        unknowable = b'"sorted_checksum"' not in form and ids(components) - ids(original)
        unknowable = unknowable and was_reordered(json.loads(form))
        assert unknowable or repr(components) == repr(original), f"case {number} has other parts"
        play(match, 5)
    return "opened"


ORIGINAL = {fixture: hivegames.load_match(fixture).view(0) for fixture in FIXTURES}


def run(cases):
    outcomes, slowest = Counter(), 0.0
    with tempfile.TemporaryDirectory() as folder:
        for number in range(cases):
            began = time.process_time()
            try:
                outcomes[try_case(number, Path(folder) / "spoilt.hivesave")] += 1
            except Exception as error:
                error.add_note(f"in case {number}")
                raise
            slowest = max(slowest, time.process_time() - began)
    return outcomes, slowest


if __name__ == "__main__":
    counts, seconds = run(int(sys.argv[1]))
    print(f"{dict(counts)}; the slowest took {seconds:.2f} s")
