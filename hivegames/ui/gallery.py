"""The contract between a game and the gallery of its components."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import pygame
from pygame import FRect, Surface
from pygame.typing import Point

from hivegames.core.parts import COLOURS, InEachColour
from hivegames.storage.packs.pack import Pack
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Illustration
from hivegames.ui.render.art import Art
from hivegames.ui.render.drawing import around
from hivegames.ui.render.painter import Painter
from hivegames.ui.widgets import elements

Place = tuple[str | int, ...]  # The keys and indices that lead to something in components.yaml.


class Trial(NamedTuple):
    """A practice game with a component in play. The person has the first seat, and starts."""

    where: str = ""  # To find it, if that is not plain.
    arrange: Callable[[Any], Any] | None = None  # Changes the state that was dealt.
    variant: str | None = None  # By default the first that is played in turns.
    players: int | None = None  # By default the fewest.


ANY_GAME = Trial()


@dataclass(frozen=True)
class Component:
    place: Place
    group: str
    title: str
    words: str
    draw: Illustration  # As large as fits, on felt or on white paper.
    facts: tuple[tuple[str, str], ...] = ()
    # What a dropped picture may stand for: a few words, and the place of the part with a sprite.
    pictures: tuple[tuple[str, Place], ...] = ()
    trial: Trial = ANY_GAME


def pictured(
    pack: Pack,
    place: Place,
    group: str,
    title: str,
    words: str,
    sprite: str,
    trial: Trial = ANY_GAME,
) -> Component:
    """One that is no more than its picture."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        elements.picture(canvas, pack.sprite(sprite), rect)

    return Component(place, group, title, words, draw, (), ((title, place),), trial)


def enlarged(canvas: Canvas, rect: FRect, size: Point, key: Hashable, draw: Illustration) -> None:
    """For a face that is laid out for one size: all of it grows to fit, its words too."""
    scale = canvas.scale * min(rect.width / size[0], rect.height / size[1])

    def make() -> Surface:
        surface, art = Surface(pygame.Vector2(size) * scale, pygame.SRCALPHA), Art()
        art.reset(canvas.size)
        large = Canvas(Painter(surface), art, canvas.motion, canvas.controls)
        large.scale = scale
        draw(large, FRect((0, 0), size).inflate(-8, -8))
        return large.painted()

    if scale > canvas.scale:
        canvas.blit(canvas.art.get((key, scale), make), rect.center)
    else:
        draw(canvas, around(rect.center, min(rect.width, size[0]), min(rect.height, size[1])))


def bees(pack: Pack, each: InEachColour, words: str) -> Iterator[Component]:
    for colour in COLOURS:
        yield pictured(
            pack, ("bees", colour), "Bees", f"{colour.title()} bee", words, each.sprite(colour)
        )


class Bench(Protocol):
    """What a component's editor may ask of the scene that hosts it."""

    dropdown: Callable[..., None]  # As `elements.segments`, but its choices open in a list.

    @property
    def pack(self) -> Pack: ...

    def change(self, place: Place, value: Any, joined: bool = False) -> None:
        """Writes plain data there, in the pack's file. None removes what is there.

        If `joined`, it is undone together with the change before it.
        """

    def ask_name(
        self, title: str, about: str, name: str, take: Callable[[str], object]
    ) -> None: ...


class ComponentEditor(ABC):
    """Changes one entry of a table of the components."""

    table: str  # Its key in components.yaml.
    noun: str
    takes_faulty = False  # It can show an entry that has a fault, and so mend it.

    def __init__(self, bench: Bench, step: Any) -> None:
        self.bench, self.step = bench, step

    @staticmethod
    @abstractmethod
    def new(components: Any) -> tuple[str | int, Any]:
        """Where a new one goes, and what it starts as."""

    @abstractmethod
    def draw(self, canvas: Canvas, room: FRect) -> None: ...

    def remove(self) -> None:
        self.bench.change((self.table, self.step), None)

    def typed(self, character: str) -> None:  # noqa: B027 (optional)
        """A key was pressed."""


class GallerySpec(NamedTuple):
    # The pack may be a draft, whose parts do not all agree. One with a fault is never drawn.
    components: Callable[[Pack], Iterable[Component]]
    editor: type[ComponentEditor] | None = None
