"""Rebuilds the baked files: `python -m build_scripts.bake [JOB ...]`."""

import argparse

import pygame

from build_scripts.arguments import add_names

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
    portraits,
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
    "portraits": portraits.bake,
    "beez": beez.bake,
    "nectar": nectar.bake,
    "apiary": apiary.bake,
    "sounds": sounds.bake,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build_scripts.bake", description=__doc__)
    add_names(parser, JOBS, "JOB")
    names = parser.parse_args().names
    pygame.font.init()
    for name in names:
        JOBS[name]()


if __name__ == "__main__":
    main()
