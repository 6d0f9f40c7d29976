"""Plays numbered games on every core, and keeps each as it ends, so that a run can be resumed.

The records are in build/ladder, under a name that changes with the game's code or components.
"""

import functools
import hashlib
import json
import multiprocessing
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tqdm import tqdm

from hivegames.bots.network import WEIGHTS_FILE

ROOT = Path(__file__).resolve().parents[2]
Record = dict[str, Any]


def kept(
    game: str, name: str, play: Callable[[int], Record], count: int, jobs: int | None, *also: str
) -> list[Record]:
    """`also` names more of the program's folders that the results depend on."""
    path = ROOT / "build/ladder" / f"{game}-{name}-{_fingerprint(game, also)}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    lines = [line for line in path.read_text().splitlines() if line.endswith("}")]
    done = {one["number"]: one for one in map(json.loads, lines)}
    to_play = [number for number in range(count) if number not in done]
    with multiprocessing.get_context("spawn").Pool(jobs) as pool, path.open("a") as file:
        results = pool.imap_unordered(functools.partial(_numbered, play), to_play)
        for one in tqdm(results, path.stem, len(to_play), disable=None, leave=False):
            done[one["number"]] = one
            print(f"\n{json.dumps(one)}", end="", file=file, flush=True)
    return [done[number] for number in range(count)]


def _numbered(play: Callable[[int], Record], number: int) -> Record:
    return {"number": number, **play(number)}


def _fingerprint(game: str, also: tuple[str, ...]) -> str:
    folders = ("bots", f"games/{game}/bots", f"games/{game}/rules", *also)
    files = sorted(p for folder in folders for p in (ROOT / "hivegames" / folder).rglob("*.py"))
    data = (ROOT / "data" / game / name for name in ("components.yaml", WEIGHTS_FILE))
    files += [path for path in data if path.exists()]
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]
