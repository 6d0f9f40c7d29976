"""A pack's own pictures: the limits, and the folder that they may not leave."""

import io
import os
import struct
import zlib

import pygame
import pytest

from hivegames import FileProblem
from hivegames.games.honeycombs.spec import SPEC
from hivegames.storage.packs import sprite_checks
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.packs.sprite_checks import fault_in
from tests.storage.packing import BUILT_IN, SQUARE, edited, pack_of, photo

CROWN = "honeycombs/crown.svg"


def png(size=(8, 8)):
    file = io.BytesIO()
    pygame.image.save(pygame.Surface(size), file, "x.png")
    return file.getvalue()


def claiming(width, height):
    header = b"IHDR" + struct.pack(">2I", width, height) + png()[24:29]
    return png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]


def svg(body):
    return f'<svg viewBox="0 0 10 10">{body}</svg>'.encode()


BAD = {
    "not a PNG": ("a.png", SQUARE.encode()),
    "damaged": ("a.png", png()[:-20]),
    "damaged or cut short": ("a.png", claiming(2000, 2000)),
    "50000 × 50000 pixels": ("a.png", claiming(50_000, 50_000)),
    "times as long": ("a.png", png((100, 1))),
    "not an SVG, PNG or JPEG": ("a.gif", png()),
    "not an SVG picture": ("a.svg", png()),
    "larger than the limit": ("a.svg", svg(" " * sprite_checks.MOST_SVG_BYTES)),
    "cut short": ("a.jpg", photo((80, 60))[:-20]),
    "6000 × 6000 pixels": ("a.jpg", photo((80, 60)).replace(b"\0\x3c\0\x50", b"\x17\x70" * 2)),
}


@pytest.mark.parametrize("said", BAD)
def test_a_bad_picture_is_told_its_fault(said):
    assert said in fault_in(*BAD[said])


def test_sound_pictures_pass():
    assert fault_in("a.PNG", png()) is None
    assert fault_in("a.svg", svg('<path d="M0 0H9" style="stroke-dasharray: none"/>')) is None


def test_a_picture_is_found_in_any_letter_case_and_with_backslashes(tmp_path):
    (tmp_path / "Art").mkdir()
    (tmp_path / "Art" / "Crown.PNG").write_bytes(png())
    pack = load_pack(SPEC, pack_of(tmp_path, edited(CROWN, r".\art\crown.png")))
    assert pack.pictures == {"Art/Crown.PNG": png()}


def test_too_many_pictures_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sprite_checks, "MOST_SPRITES", 1)
    for name in ("crown.svg", "leaf.svg"):
        (tmp_path / name).write_text(SQUARE)
    text = edited(CROWN, "crown.svg").replace("honeycombs/leaf", "leaf")
    with pytest.raises(FileProblem, match="past the limit of 1 pictures"):
        load_pack(SPEC, pack_of(tmp_path, text))


@pytest.mark.skipif(os.name == "nt", reason="links need special rights there")
def test_a_pack_reads_nothing_outside_its_folder(tmp_path):
    beside, pack = tmp_path / "beside.svg", tmp_path / "pack"
    beside.write_text(SQUARE)
    pack.mkdir()
    (pack / "link.svg").symlink_to(beside)
    (pack / "up").symlink_to(tmp_path)
    for name in ("link.svg", "up/beside.svg", str(beside), r"..\beside.svg"):
        with pytest.raises(FileProblem, match=r":10: .* does not lie inside this folder"):
            load_pack(SPEC, pack_of(pack, edited(CROWN, name)))
    file = pack / "components.yaml"
    for make in (
        lambda: file.symlink_to(pack_of(tmp_path, BUILT_IN) / file.name),
        lambda: os.mkfifo(file),
    ):
        file.unlink()
        make()
        with pytest.raises(FileProblem, match="is a link, or no ordinary file"):
            load_pack(SPEC, pack)
