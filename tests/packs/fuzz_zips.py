"""Spoils a pack's zip at random, then reads and imports it, under caps on memory and time.

`python -m tests.packs.fuzz_zips 20000` tries so many seeds. It needs Linux.
"""

import os
import random
import resource
import shutil
import signal
import sys
import tempfile
import time
import warnings
from collections import Counter
from pathlib import Path

from hivegames import FileProblem, catalogue
from hivegames.storage.packs import shelf
from hivegames.storage.packs.pack import load_pack
from tests.storage.packing import SQUARE, edited, zipped

MOST_MEMORY, MOST_SECONDS = 700_000_000, 5
STEPS = ["..", ".", "", "art", "a.svg", "C:", "nul", "x" * 300, "é\n", "~", "components.yaml"]
NUMBERS = [b"\0\0\0\0", b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f", b"\x01\0\0\0", b"\x0c\0\x0e\0"]
CHANGES = ("os.mkdir", "os.rename", "os.link", "os.symlink")


def spoil(path, rng):
    files = {"components.yaml": edited("honeycombs/crown.svg", "art/a.svg"), "art/a.svg": SQUARE}
    for _ in range(rng.choice((0, 0, 1, 3))):
        name = rng.choice("/\\").join(rng.choices(STEPS, k=rng.randint(1, 4)))
        files[name + rng.choice((".svg", ".svg", "/", "x"))] = SQUARE
    if rng.random() < 0.01:
        files[rng.choice([*files, "unused.png"])] = bytes(rng.choice((2, 30, 110)) * 1_000_000)
    within = rng.choice(("", "mine/"))
    data = bytearray(
        zipped(path, {within + name: text for name, text in files.items()}).read_bytes()
    )
    for _ in range(rng.choice((0, 1, 1, 2, 6))):
        headers = [n for n in range(len(data)) if data[n : n + 2] == b"PK"] or [0]
        at = rng.choice((rng.choice(headers) + rng.randrange(46), rng.randrange(len(data) + 1)))
        new = rng.choice((rng.randbytes(1), rng.choice(NUMBERS), b""))
        data[at : at + (len(new) or rng.choice((1, 40, 10**9)))] = new
    path.write_bytes(data)


def fuzz(seeds, folder):
    spec, path, written = catalogue.spec("honeycombs"), folder / "spoilt.hivepack", []
    sound, outcomes, slowest = load_pack(spec).components, Counter(), 0

    def watch(event, details):
        writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        if writes or event in CHANGES:
            written.extend(one for one in details[: 1 if writes else 2] if not isinstance(one, int))

    shelf.folder().mkdir(parents=True)
    sys.addaudithook(watch)
    for seed in seeds:
        spoil(path, random.Random(seed))
        written.clear()
        began = time.process_time()
        signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)  # Which ends the process.
        try:
            assert load_pack(spec, path).components.tiles == sound.tiles, seed
            outcomes["read"] += 1
        except FileProblem as problem:
            assert str(problem).startswith(str(path)) and str(problem)[-1] in ".?", (seed, problem)
            outcomes["refused"] += 1
        assert not written, (seed, written)
        try:
            shutil.rmtree(shelf.add_copy(path))
            outcomes["imported"] += 1
        except FileProblem as problem:
            assert str(problem).startswith(str(path)), (seed, problem)
        signal.setitimer(signal.ITIMER_PROF, 0)
        slowest = max(slowest, time.process_time() - began)
        assert all(Path(one).resolve().is_relative_to(shelf.folder()) for one in written), seed
        assert not list(shelf.folder().iterdir()), seed
    return outcomes, slowest


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    sys.dont_write_bytecode = True
    warnings.simplefilter("ignore")  # zipfile warns as it writes a name twice.
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HIVEGAMES_HOME"] = f"{scratch}/home"
        counts, seconds = fuzz(range(int(sys.argv[1])), Path(scratch))
    print(f"{dict(counts)}; the slowest took {seconds:.2f} s")
