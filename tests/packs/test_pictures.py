"""A pack's own pictures, as drawing programs and cameras save them."""

import base64
import io
from pathlib import Path

import pygame
import pytest

from hivegames import FileProblem, catalogue
from hivegames.scenes.setup.checking import check_pictures, warnings
from hivegames.storage.packs.pack import load_pack
from hivegames.ui.render import own_pictures, svg_process
from tests.storage.packing import SQUARE, edited, pack_of, photo

FILES = Path(__file__).with_name("files")
RED = (255, 0, 0, 255)


def with_picture(folder, data, name="own.svg"):
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    pack_of(folder, edited("honeycombs/crown.svg", name))
    check_pictures(pack := load_pack(catalogue.spec("honeycombs"), folder))
    return pack


def drawn(folder, data, name="own.svg"):
    return own_pictures.full_size(with_picture(folder, data, name).sprite(name))


def svg(body, before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {spaces} viewBox="0 0 10 10">{body}</svg>'


def red_png():
    (picture := pygame.Surface((4, 4))).fill(RED)
    pygame.image.save(picture, file := io.BytesIO(), "png")
    return file.getvalue()


def embedded(data, kind):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


@pytest.mark.parametrize(
    ("name", "colour"), [("use.svg", RED), ("clip.svg", RED), ("named.svg", (255, 165, 0, 255))]
)
def test_an_svg_is_drawn_as_a_browser_draws_it(tmp_path, name, colour):
    picture = drawn(tmp_path, (FILES / name).read_bytes())
    assert picture.get_at(picture.get_rect().center) == colour
    assert picture.get_at((5, 5)).a == 0


DRAWN = {
    "embedded": svg(f'<image width="10" height="10" x:href="{embedded(red_png(), "png")}"/>'),
    "dashes": svg('<path d="M0 5H10" stroke="red" stroke-width="9" stroke-dasharray="6 1"/>'),
    "text": svg(
        '<text x="5" y="9" style="font: 12px Arial; text-anchor: middle; fill: red">I</text>'
    ),
    "millimetres": '<svg width="9mm" height="9mm"><rect width="99" height="99" fill="red"/></svg>',
    "utf-16": svg('<rect width="10" height="10" fill="red"/>').encode("utf-16"),
    "not well formed": SQUARE.replace("#FF00FF", "#FF0000").replace("<rect", '<rect my:a="&"'),
}


@pytest.mark.parametrize("kind", DRAWN)
def test_what_drawing_programs_write_is_drawn(tmp_path, kind):
    picture = drawn(tmp_path, DRAWN[kind])
    assert picture.get_at(picture.get_rect().center) == RED


def test_an_svg_draws_nothing_of_a_file_that_it_names(tmp_path):
    (outside := tmp_path / "outside.png").write_bytes(red_png())
    (folder := tmp_path / "pack").mkdir()
    image = '<image width="10" height="10" {}/>'.format
    filtered = 'd="M0 0H9V9" filter="url(#f)"'
    plain = svg(image(f'href="{outside}"'))
    ways = [
        plain,
        svg(image(f'x:href="{outside}"')),
        svg(image(f'href="{outside.as_uri()}"')),
        svg(image('href="&far;"'), f'<!DOCTYPE svg [<!ENTITY far "{outside}">]>'),
        svg(image(f'style="href:{outside}"')),
        svg(image(f'href="{embedded(plain.encode(), "svg+xml")}"')),
        svg(f'<filter id="f"><feImage href="{outside}"/></filter><path {filtered}/>'),
        plain.replace("<image", '<image my:a="not well formed"'),
    ]
    for way in ways:
        assert not drawn(folder, way).get_bounding_rect(), way
    (warning,) = warnings(with_picture(folder, plain))
    assert "links to another file" in warning


def test_an_svg_that_is_too_costly_is_refused_and_the_next_is_drawn(tmp_path, monkeypatch):
    noise = '<feTurbulence baseFrequency="1" numOctaves="200"/>' * 50
    costly = svg(f'<filter id="f">{noise}</filter><circle r="9" filter="url(#f)"/>')
    with monkeypatch.context() as patch, pytest.raises(FileProblem, match=r":10: .* too costly"):
        patch.setattr(svg_process, "MOST_SECONDS", 0.2)
        with_picture(tmp_path, costly)
    assert drawn(tmp_path, SQUARE + " ").get_at((9, 9)) == (255, 0, 255, 255)


@pytest.mark.parametrize(
    ("text", "said"),
    [(SQUARE[:-8], "cut short"), ('<svg viewBox="0 0 1 99"/>', "times as long")],
)
def test_an_svg_that_cannot_be_drawn_is_told_why(tmp_path, text, said):
    with pytest.raises(FileProblem, match=said):
        with_picture(tmp_path, text)


# By Exif's table: the corner at which the sensor's top left is to be shown, as (right, down).
CORNERS = {1: (0, 0), 2: (1, 0), 3: (1, 1), 4: (0, 1), 5: (0, 0), 6: (1, 0), 7: (1, 1), 8: (0, 1)}


@pytest.mark.parametrize("orientation", CORNERS)
def test_a_photo_is_turned_upright(tmp_path, orientation):
    picture = drawn(tmp_path, photo((80, 60), orientation, "<>"[orientation % 2]), "IMG.JPG")
    x, y = pygame.mask.from_threshold(picture, "#0000FF", (60, 60, 60)).centroid()
    assert picture.size == ((60, 80) if orientation > 4 else (80, 60))
    assert (x > picture.width / 2, y > picture.height / 2) == CORNERS[orientation]


def test_a_photo_of_twelve_megapixels_is_shrunk(tmp_path):
    assert drawn(tmp_path, photo((4032, 3024), 6), "photo.jpeg").size == (756, 1008)
