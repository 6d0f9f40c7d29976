"""Autosaves name a pack's pictures, which are kept once."""

import random
import shutil

import pytest

import hivegames
from hivegames import catalogue
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.saves import library
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.record import Record
from tests.saves.making import edit, fixture
from tests.storage.packing import SQUARE, edited, pack_of

PICTURE = f"{SQUARE}<!-- {random.Random(0).randbytes(100_000).hex()} -->".encode()


@pytest.fixture
def record(tmp_path):
    (tmp_path / "own.svg").write_bytes(PICTURE)
    spec = catalogue.spec("honeycombs")
    pack = load_pack(spec, pack_of(tmp_path, edited("honeycombs/tile.svg", "own.svg")))
    return Record.deal(pack, spec.setup(pack.components, 2, "shared"), 1)


def autosaved(record):
    autosaver = Autosaver.fresh("honeycombs")
    for _ in range(2):
        autosaver.keep(record)
        autosaver.wait()
    autosaver.close()
    return autosaver.path


def kept():
    return [path for path in (library.folder() / "pictures").iterdir() if not path.suffix]


def pictures_of(path):
    return library.open_save(path, catalogue.spec).record.pack.pictures


def test_a_picture_is_written_once_and_goes_with_the_last_save_that_names_it(record):
    first = autosaved(record)
    (picture,) = kept()
    written = picture.stat()
    second = autosaved(record)
    library.rename(second, "Ours", catalogue.spec)
    assert kept() == [picture] and picture.stat().st_mtime_ns == written.st_mtime_ns
    assert max(first.stat().st_size, second.stat().st_size) < len(PICTURE) / 10
    library.delete([first])
    assert pictures_of(second) == {"own.svg": PICTURE}
    library.delete([second])
    assert kept() == []


def test_pictures_are_kept_from_the_deal_and_go_if_no_move_is_made(record, launch):
    player = launch("honeycombs", "race", pack=record.pack)
    player.wait_for(lambda: (library.folder() / "pictures").exists() and kept())
    player.app.go_home()
    assert kept() == []


def test_a_damaged_save_keeps_its_pictures(record):
    first, second = autosaved(record), autosaved(record)
    library.previous(second).unlink()
    second.write_bytes(second.read_text().encode("utf-16")[:-100])
    library.delete([first])
    assert len(kept()) == 1


def test_a_copy_that_is_saved_elsewhere_is_whole(record, tmp_path):
    hivegames.load_match(autosaved(record)).save(tmp_path / "copy.hivesave")
    shutil.rmtree(library.folder())
    assert pictures_of(tmp_path / "copy.hivesave") == {"own.svg": PICTURE}


def test_a_copy_of_the_whole_folder_is_whole(record, tmp_path):
    path = autosaved(record)
    assert pictures_of(shutil.move(library.folder(), tmp_path / "old") / path.name)


def test_a_game_whose_picture_is_lost_opens_and_says_so(record):
    path = autosaved(record)
    kept()[0].write_bytes(PICTURE[:-1])
    opened = library.open_save(path, catalogue.spec)
    assert "others stand in" in opened.note and opened.record.pack.sprite("own.svg").is_file()
    autosaved(record)
    assert library.open_save(path, catalogue.spec).note is None


def test_a_hash_cannot_name_another_file(record, tmp_path):
    library.previous(path := autosaved(record)).unlink()
    edit(
        path, lambda save: save["sprites"]["own.svg"].update(hash=f"{tmp_path}/own.svg"), sign=True
    )
    with pytest.raises(hivegames.FileProblem, match="is damaged"):
        pictures_of(path)


def test_a_save_of_version_3_finds_its_picture():
    assert pictures_of(fixture("beez-named-picture")) == {"own.svg": SQUARE.encode()}
