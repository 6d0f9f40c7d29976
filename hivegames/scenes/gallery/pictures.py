"""Takes a picture from anywhere into a pack, for one of its components."""

import functools
import io
from collections.abc import Iterable
from pathlib import Path

import pygame
from pygame import FRect, Surface

from hivegames.core.parts import Flaw
from hivegames.scenes.app import App
from hivegames.scenes.dialogs.base import Dialog, Question, dropdown
from hivegames.scenes.dialogs.file_browser import FileKind
from hivegames.scenes.gallery import cut_out
from hivegames.scenes.gallery.workshop import Workshop
from hivegames.storage import file_names, folders
from hivegames.storage.packs import photos, scratch, sprite_checks
from hivegames.storage.packs.pack import Pack, load_pack
from hivegames.storage.packs.sprite_files import sprites_named
from hivegames.ui.canvas import Canvas
from hivegames.ui.gallery import Component, Place
from hivegames.ui.render import art, own_pictures, theme
from hivegames.ui.widgets import elements

FILES = FileKind("Choose a picture", "picture", sprite_checks.SUFFIXES)
_MOST_BYTES, _MOST_PIXELS, _KEPT_SIZE = 60_000_000, 52_000_000, 800
_SAVE_IT = (
    "Save it as a JPEG or a PNG. On an iPhone, choose Most Compatible for the camera’s format"
)


def offer(app: App, shop: Workshop, component: Component, path: Path) -> None:
    try:
        app.push(PictureDialog(app, shop, component, *_read(path)))
    except Flaw as flaw:
        detail = f"{file_names.readable(path.name)} {flaw}."
        app.push(Question(app, "That picture cannot be used", detail))


def ways_back(pack: Pack, component: Component) -> dict[str, tuple[Place, str | None]]:
    """For each of its pictures that is the pack's own, by its words: the change that removes it."""
    own, ours, found = _sprites(pack), _sprites(load_pack(pack.spec)), {}
    needed = {key[0] for key in ours}  # The tables whose entries each have a picture.
    for words, holder in component.pictures:
        place = (*holder, "sprite")
        if own.get(key := _as_text(place)) in pack.pictures and (
            key in ours or key[0] not in needed
        ):
            found[words] = place, ours.get(key)
    return found


def _sprites(pack: Pack) -> dict[tuple[str, ...], str]:
    return {_as_text(place): name for name, place in sprites_named(pack.components)}


def _as_text(place: Iterable[object]) -> tuple[str, ...]:
    return tuple(map(str, place))


def _read(path: Path) -> tuple[Surface, bytes | None]:
    """The picture, and an SVG's own text. Raises Flaw."""
    try:
        if not path.is_file() or path.stat().st_size > _MOST_BYTES:
            raise Flaw(f"is no file of up to {_MOST_BYTES:,} bytes", "Choose another")
        data = path.read_bytes()
        if path.suffix.lower() == ".svg":
            if fault := sprite_checks.fault_in(path.name, data):
                raise Flaw(*fault.rsplit(". ", 1))
            picture = own_pictures.full_size(scratch.file_of(data, ".svg"))
            if not picture.get_bounding_rect():
                raise Flaw("shows nothing", "If it links to another picture, embed that")
            return picture, data
    except OSError as error:
        raise Flaw(f"cannot be read ({error.strerror})", "See that you may open it") from None
    if not (header := photos.header_of(data)):
        raise Flaw("is damaged, or is not a JPEG, PNG or SVG picture", _SAVE_IT)
    if header.width * header.height > _MOST_PIXELS:
        raise Flaw(f"has more than {_MOST_PIXELS:,} pixels", "Make it smaller")
    return own_pictures.within(own_pictures.decoded(data), _KEPT_SIZE), None


class PictureDialog(Dialog):
    first_focus = ("use",)

    def __init__(
        self, app: App, shop: Workshop, component: Component, picture: Surface, svg: bytes | None
    ) -> None:
        super().__init__(app)
        self._shop, self._component, self._svg = shop, component, svg
        self._whole, self._cleared = picture, None if svg else cut_out.without_background(picture)
        self._clear, self._turns = self._cleared is not None, 0
        self._can_cut = not svg and cut_out.is_opaque(picture)
        self._aim_at(0)

    def _aim_at(self, target: int) -> None:
        self._target, self._place = target, (*self._component.pictures[target][1], "sprite")
        name = _sprites(load_pack(self._shop.files.spec)).get(_as_text(self._place))
        # The built-in picture whose place it takes, if there is one.
        self._model = self.app.canvas.art.sprite(folders.SPRITES / name, 512) if name else None
        self._cut = bool(self._can_cut and self._model and cut_out.is_tile(self._model))

    def _picture(self) -> Surface:
        picture = self._cleared if self._cleared and self._clear else self._whole
        picture = pygame.transform.rotate(picture, -90 * self._turns)
        is_cut = self._cut and not self._clear
        return cut_out.cut_like(picture, self._model) if self._model and is_cut else picture

    def draw(self, canvas: Canvas) -> None:
        room = self.card(canvas, f"A picture for {self._component.title}", 800, 470)
        well = room.move_to(width=room.height)
        canvas.panel(well, theme.FELT_WELL.rounded(14))
        size = canvas.pixels(well.height - 24)
        key = (self._whole, self._clear, self._cut, self._target, self._turns, size)
        canvas.blit(canvas.art.get(key, lambda: art.fitted(self._picture(), size)), well.center)
        row = FRect(well.right + 24, room.top, room.right - well.right - 24, 44)
        targets = self._component.pictures
        if targets[1:]:
            canvas.text("Use it for", (row.left, row.top + 8), theme.LABEL)
            choices = [(index, label, "") for index, (label, _) in enumerate(targets)]
            dropdown(
                self.app, canvas, "target", row.move(0, 22), choices, self._target, self._aim_at
            )
            row.y += 84
        elif targets[0][0] != self._component.title:
            row.y = canvas.paragraph(f"{targets[0][0]}.", row.topleft, row.width, theme.STRONG) + 14
        if self._cleared:
            turn = functools.partial(setattr, self, "_clear")
            elements.switch(canvas, "clear", row, "Clear the plain background", self._clear, turn)
            row.y += 58
        elif self._can_cut:
            words = "To have its background cleared, photograph the piece on plain paper."
            row.y = canvas.paragraph(words, row.topleft, row.width, theme.BODY) + 14
        if self._can_cut and self._model and not self._clear:
            turn = functools.partial(setattr, self, "_cut")
            elements.switch(canvas, "cut", row, "Cut it to the piece’s outline", self._cut, turn)
            row.y += 58
        if not self._svg:
            elements.button(canvas, "turn", row, "Turn it", self._turn, icon="turn", repeats=True)
        rect = FRect(row.left, room.bottom - 50, row.width, 50)
        elements.button(canvas, "use", rect, "Use it", self._use, theme.MAIN, "tick", 19)

    def _turn(self) -> None:
        self._turns = (self._turns + 1) % 4

    def _use(self) -> None:
        files, place = self._shop.files, self._place
        suffix, data = (".svg", self._svg) if self._svg else self._encoded()
        name = "-".join(map(str, place[:-1])) + suffix
        self.close()
        self._shop.do(lambda: files.change(place, files.add_picture(name, data)))

    def _encoded(self) -> tuple[str, bytes]:
        """Encoded anew, it holds nothing of where and when the photo was taken."""
        picture = self._picture()
        if self._model:
            picture = own_pictures.within(cut_out.framed_like(picture, self._model), 1024)
        suffix = ".jpg" if cut_out.is_opaque(picture) else ".png"
        pygame.image.save(picture, file := io.BytesIO(), suffix[1:])
        return suffix, file.getvalue()
