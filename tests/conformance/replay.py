"""The same seed gives the same game in a process that hashes strings differently."""

import hashlib
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path

import msgspec

from tests.conformance.playing import decisions, start


def check_replays(cases):
    other = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    elsewhere = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps(cases),
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": other},
        check=True,
    )
    for case, theirs in zip(cases, json.loads(elsewhere.stdout), strict=True):
        assert _fingerprint(case) == theirs, f"{case} goes differently in another process"


def _fingerprint(case):
    match, digest = start(case), hashlib.sha256()
    for decision in decisions(case, match):
        step = match.play(*decision)
        digest.update(msgspec.json.encode([step.played, step.events, match.state]))
    return digest.hexdigest()


if __name__ == "__main__":
    print(json.dumps([_fingerprint(case) for case in pickle.load(sys.stdin.buffer)]))
