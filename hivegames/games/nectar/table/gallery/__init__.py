"""The board, the tokens, the dice and the bees, for the gallery."""

import functools
from collections.abc import Collection, Iterator
from pathlib import Path

from pygame import FRect

from hivegames.core.hexes import Cell
from hivegames.core.parts import COLOURS
from hivegames.core.text.words import capital, count, listed
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.variants import VARIANTS
from hivegames.games.nectar.table import art as arts
from hivegames.games.nectar.table.art import Art
from hivegames.storage.packs.pack import Pack
from hivegames.ui.board.camera import Lens
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Component, GallerySpec, Trial, bees, pictured
from hivegames.ui.widgets import marks

_BOARD = "The board"


def _components(pack: Pack) -> Iterator[Component]:
    art = Art(pack, COLOURS)
    components: Components = pack.components
    starts = components.variants
    yield Component(
        ("meadow",),
        _BOARD,
        "Meadow",
        f"The open board, of {count(len(components.meadow.cells), 'cell')}.",
        functools.partial(_draw_board, art, ()),
        pictures=(("Every cell of the meadow", ("meadow",)),),
    )
    for name, field in components.fields.items():
        words = f"Nectar appears on its {count(len(field.cells), 'cell')}."
        yield pictured(
            pack, ("fields", name), _BOARD, capital(f"{name} field"), words, field.sprite
        )
    sprite = components.comb.sprite
    yield pictured(pack, ("comb",), _BOARD, "Comb cell", "Nectar is banked here.", sprite)
    for name, comb in components.combs.items():
        yield Component(
            ("combs", name),
            "Combs",
            f"Comb {name.upper()}",
            f"A player’s home, of {count(len(comb.cells), 'cell')}, by a {comb.faces} field.",
            functools.partial(_draw_board, art, comb.cells),
            pictures=(("Every cell of every comb", ("comb",)),),
            trial=_in_one_of([v for v, start in starts.items() if comb.faces in start.combs]),
        )
    for value, kind in components.tokens.items():
        yield Component(
            ("tokens", str(value)),
            "Tokens",
            title := f"Token of {value}",
            f"It is worth {count(value, 'point')} once it is banked.",
            functools.partial(_draw_token, art, value),
            (("In the box", str(kind.count)),),
            ((title, ("tokens", str(value))),),
        )
    for name, faces in components.dice.items():
        used = [variant for variant, start in starts.items() if start.die == name]
        titles = listed(variant.title for variant in VARIANTS if variant.name in used)
        for face, bloom in faces.items():
            yield Component(
                ("dice", name, str(face)),
                "Dice",
                capital(f"{name} die: {face}"),
                f"It brings a token of {bloom.token} to the {listed(bloom.fields)} cells.",
                functools.partial(_draw_die, face, pack.picture_of(bloom)),
                (("Rolled in", titles or "no game"),),
                (("This face of the die", ("dice", name, str(face))),),
                trial=_in_one_of(used),
            )
    yield from bees(pack, components.bees, "It flies out for nectar, and carries it home.")


def _in_one_of(variants: list[str]) -> Trial:
    return Trial(variant=next(iter(variants), None))


def _draw_board(art: Art, lit: Collection[Cell], canvas: Canvas, rect: FRect) -> None:
    components = art.components
    combs = (cell for comb in components.combs.values() for cell in comb.cells)
    lens = Lens.fitting(rect, [*components.meadow.cells, *combs], 60, 0)
    art.board(
        canvas, lens, {}, [n for n, comb in components.combs.items() if lit in ((), comb.cells)]
    )
    for cell in lit:
        marks.outline(canvas, lens.point(cell), lens.radius, "#FFFFFF", 6)


def _draw_token(art: Art, value: int, canvas: Canvas, rect: FRect) -> None:
    art.token(canvas, value, rect.center, min(rect.size) * 0.9)


def _draw_die(face: int, picture: Path | None, canvas: Canvas, rect: FRect) -> None:
    arts.die(canvas, face, rect.center, min(rect.size) * 0.7, picture=picture)


GALLERY = GallerySpec(_components)
