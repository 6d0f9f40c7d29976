"""A pack in a zip, or in a folder that is one too deep."""

import stat
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import hivegames
from hivegames import FileProblem, catalogue
from hivegames.cli import main
from hivegames.cli.arguments import parse
from hivegames.storage.packs import files, shelf
from hivegames.storage.packs.pack import load_pack
from tests.quick import amount
from tests.storage.packing import BUILT_IN, SQUARE, edited, pack_of, zipped

FILES = Path(__file__).with_name("files")
SPEC = catalogue.spec("honeycombs")
OWN = {"components.yaml": edited("honeycombs/crown.svg", "art/café.svg"), "art/café.svg": SQUARE}


def test_a_zip_from_a_mac_works_wherever_a_folder_does(capsys):
    path = FILES / "my-beez.zip"
    assert main(["check", str(path)]) == 0
    assert "It is a pack for Beez" in capsys.readouterr().out
    assert hivegames.new_match("beez", 2, pack=path).to_move
    assert parse(["play", "beez", "--pack", str(path)]).pack.folder == path


@pytest.mark.parametrize("within", ["", "./", "mine/", "mine\\", "sent/mine/"])
@pytest.mark.parametrize("name", ["a.hivepack", "a.ZIP", "no suffix"])
def test_a_zip_reads_as_its_folder(tmp_path, within, name):
    clutter = {"__MACOSX/mine/components.yaml": "x", ".DS_Store": "x", "read me.txt": "x"}
    path = zipped(tmp_path / name, {within + name: text for name, text in OWN.items()} | clutter)
    assert load_pack(SPEC, path).pictures == {"art/café.svg": SQUARE.encode()}


def test_names_in_utf_8_are_read_so_even_if_the_zip_does_not_say(tmp_path):
    path = zipped(tmp_path / "a.zip", {name.replace("é", "##"): text for name, text in OWN.items()})
    path.write_bytes(path.read_bytes().replace(b"caf##", "café".encode()))
    assert list(load_pack(SPEC, path).pictures) == ["art/café.svg"]


def test_a_folder_may_be_one_too_deep_but_not_hold_two_packs(tmp_path):
    for name in ("mine", "__MACOSX", "photos"):
        (tmp_path / name).mkdir()
    pack_of(tmp_path / "mine", edited("core: 5", "core: 9"))
    pack_of(tmp_path / "__MACOSX", "junk")
    assert load_pack(SPEC, tmp_path).components.points.core == 9
    pack_of(tmp_path / "photos")
    with pytest.raises(FileProblem, match="several packs, such as mine and photos"):
        load_pack(SPEC, tmp_path)


def test_a_fault_in_a_zip_is_placed_inside_it(tmp_path):
    path = zipped(tmp_path / "a.zip", {"mine/components.yaml": edited("core: 5", "core: x")})
    with pytest.raises(FileProblem) as raised:
        load_pack(SPEC, path)
    assert str(raised.value).startswith(f"{path / 'mine' / 'components.yaml'}:19: points.core")


def link():
    entry = zipfile.ZipInfo("art/café.svg")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return {"components.yaml": OWN["components.yaml"], entry: "../../beside.svg"}


REFUSED = [
    ("would lie outside it", OWN | {"../evil.svg": SQUARE}),
    ("would lie outside it", OWN | {"art\\..\\..\\evil.svg": SQUARE}),
    ("would lie outside it", OWN | {"/evil.svg": SQUARE}),
    ("would lie outside it", OWN | {"C:evil.svg": SQUARE}),
    ("lies inside a file", OWN | {"components.yaml/a.svg": SQUARE}),
    ("is there twice", OWN | {"./components.yaml": BUILT_IN}),
    ("folders deep", OWN | {"a/" * 30 + "a.svg": SQUARE}),
    ("does not lie inside", link()),
    ("limit of 1,000,000 bytes", {"components.yaml": " " * 3_000_000}),
    ("limit of 4,000,000 bytes", OWN | {"art/café.svg": " " * 5_000_000}),
    ("limit of 5,000 files", {str(n): "" for n in range(files.MOST_ENTRIES + 1)}),
    ("has no components.yaml", {"holiday.jpg": ""}),
    ("Rename it components.yaml", {"mine/component.yaml": BUILT_IN}),
]


@pytest.mark.parametrize(("said", "content"), REFUSED, ids=[said for said, _ in REFUSED])
def test_a_bad_zip_is_told_its_fault(tmp_path, said, content):
    with pytest.raises(FileProblem, match=said):
        load_pack(SPEC, zipped(tmp_path / "a.hivepack", content))


def test_a_zip_that_is_cut_short_or_locked_says_so(tmp_path):
    data = (path := zipped(tmp_path / "a.hivepack", OWN)).read_bytes()
    path.write_bytes(data[:-30])
    with pytest.raises(FileProblem, match="cut short"):
        load_pack(SPEC, path)
    flags = data.index(b"PK\x01\x02") + 8
    path.write_bytes(data[:flags] + b"\x01" + data[flags + 1 :])
    with pytest.raises(FileProblem, match="password"):
        load_pack(SPEC, path)


def test_an_export_holds_only_what_the_pack_uses(tmp_path):
    mine = shelf.add_copy(zipped(tmp_path / "mine.zip", OWN | {"private.jpg": "me"}))
    assert (mine / "private.jpg").read_text() == "me"
    shelf.export(load_pack(SPEC, mine), tmp_path / "sent.hivepack")
    assert zipfile.ZipFile(tmp_path / "sent.hivepack").namelist() == list(OWN)


def test_an_import_that_fails_adds_nothing(tmp_path, monkeypatch):
    with pytest.raises(FileProblem, match="some disks cannot hold"):
        shelf.add_copy(zipped(tmp_path / "a.zip", OWN | {"nul.png": ""}))
    monkeypatch.setattr(shelf, "MOST_COPIED", 1000)
    with pytest.raises(FileProblem, match="past the limit of 1,000 bytes"):
        shelf.add_copy(zipped(tmp_path / "a.zip", OWN | {"large.png": " " * 2000}))
    assert list(shelf.folder().iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="its caps are Linux's")
def test_spoilt_zips_are_refused_clearly_and_write_nothing_elsewhere():
    command = [sys.executable, "-m", "tests.packs.fuzz_zips", str(amount(150, 3000))]
    done = subprocess.run(command, capture_output=True, text=True, cwd=FILES.parents[2])
    assert done.returncode == 0, done.stderr
    assert "refused" in done.stdout and "imported" in done.stdout
