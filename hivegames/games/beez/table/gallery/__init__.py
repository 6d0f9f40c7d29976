"""The cards, the meadow's tiles, the nectar and the bees, for the gallery."""

import functools
from collections.abc import Iterator

from pygame import FRect

from hivegames.core.parts import COLOURS
from hivegames.core.text.words import capital
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.editing import with_public
from hivegames.games.beez.rules.patterns import Card
from hivegames.games.beez.table import comb_art
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import diagrams
from hivegames.games.beez.table.gallery.card_editor import CardEditor
from hivegames.games.beez.text.components import card_text, flights_text
from hivegames.storage.packs.pack import Pack
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Component, GallerySpec, Trial, bees, pictured
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements

_MEADOW = "The meadow"


def _components(pack: Pack) -> Iterator[Component]:
    art = Art(pack, COLOURS)
    components: Components = pack.components
    for name, card in components.cards.items():
        arrange = functools.partial(with_public, components, name)
        yield Component(
            ("cards", name),
            "Cards",
            card.name,
            card_text(card),
            functools.partial(_draw_card, art, card),
            (("Family", card.family),),
            ((card.name, ("cards", name)),),
            Trial(f"{card.name} is one of the cards that everyone scores.", arrange),
        )
    for colour, bloom in components.colours.items():
        for part, group, title, words in (
            ("flower", _MEADOW, f"{colour} flower", "Nectar lies on its petals and in its centre."),
            ("small", "Nectar", f"{colour} nectar", "It starts on a flower’s petal."),
            ("large", "Nectar", f"Large {colour}", _LARGE),
        ):
            sprite = getattr(bloom, part).sprite
            yield pictured(pack, ("colours", colour, part), group, capital(title), words, sprite)
    for key, title, words in (
        ("start", "Starting tile", "The bees start on it."),
        ("leaf", "Leaf", "It has no nectar, and a water drop in its centre."),
        ("drop", "Water drop", "A bee that lands on it may fly again."),
    ):
        yield pictured(pack, (key,), _MEADOW, title, words, getattr(components, key).sprite)
    words = "Each row takes nectar from a flight of the distances beside it."
    draw, behind = functools.partial(_draw_comb, art), ("Behind the comb", ("board",))
    yield Component(("rows",), "The comb", "Comb", words, draw, pictures=(behind,))
    yield from bees(pack, components.bees, flights_text(components.flights))


_LARGE = "It starts in a flower’s centre. The most large nectar breaks a tie."


def _draw_card(art: Art, card: Card, canvas: Canvas, rect: FRect) -> None:
    diagrams.draw(
        canvas, around(rect.center, min(rect.width, rect.height * 1.3), rect.height), art, card
    )


def _draw_comb(art: Art, canvas: Canvas, rect: FRect) -> None:
    lens = comb_art.lens_for(rect.inflate(-20, 0).move(8, 0))
    elements.backdrop(canvas, art.board, rect)
    comb_art.wax(canvas, lens)
    comb_art.row_labels(canvas, lens, art, 17)


GALLERY = GallerySpec(_components, CardEditor)
