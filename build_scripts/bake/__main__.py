"""Rebuilds the baked files: `python -m build_scripts.bake [JOB ...]`."""

import argparse

import pygame

from . import (
    apiary,
    bees,
    beez,
    cover,
    logo,
    materials,
    meadow,
    nectar,
    ornaments,
    sounds,
    variants,
)

JOBS = {
    "materials": materials.bake,
    "meadow": meadow.bake,
    "logo": logo.bake,
    "cover": cover.bake,
    "ornaments": ornaments.bake,
    "variants": variants.bake,
    "bees": bees.bake,
    "beez": beez.bake,
    "nectar": nectar.bake,
    "apiary": apiary.bake,
    "sounds": sounds.bake,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build_scripts.bake", description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"{', '.join(JOBS)} (default: all)")
    names = parser.parse_args().jobs or list(JOBS)
    for name in names:
        if name not in JOBS:
            parser.error(f"no job is called {name!r}; choose from {', '.join(JOBS)}")
    pygame.font.init()
    for name in names:
        JOBS[name]()


if __name__ == "__main__":
    main()
