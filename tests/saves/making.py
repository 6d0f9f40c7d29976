"""Saved games for the tests."""

import json
import random
from pathlib import Path

import hivegames
from hivegames.storage.saves import checksums

# Players have files like these. Never edit them: a new format gets a folder of its own.
FIXTURES = sorted(Path(__file__).parent.glob("version-*/*.hivesave"))
FINISHED = [path for path in FIXTURES if not json.loads(path.read_bytes())["summary"]["to_move"]]
UNDER_WAY = [path for path in FIXTURES if path not in FINISHED]


def fixture(name):
    return next(path for path in FIXTURES if path.stem == name)


def play(match, moves=10**9, seed=0):
    rng = random.Random(seed)
    while match.result is None and (moves := moves - 1) >= 0:
        seat = match.to_move[0]
        match.play(seat, rng.choice(match.legal_moves(seat)))
    return match


def saved(path, game="beez", moves=12, **more):
    match = play(hivegames.new_match(game, 2, seed=5, **more), moves)
    match.save(path)
    return match


def edit(path, change, sign=False):
    """With `sign`, the checksum is made to agree, as if another version had written it."""
    plain = json.loads(path.read_bytes())
    change(plain)
    if sign:
        plain = checksums.signed(plain)
    path.write_text(json.dumps(plain))
