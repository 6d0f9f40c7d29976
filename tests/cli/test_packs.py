"""`new-pack`, `check`, and the way that docs/packs.md leads through them."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from hivegames import catalogue
from hivegames.bots import pack_trial
from hivegames.cli import main
from hivegames.cli.arguments import parse
from hivegames.storage import folders
from hivegames.storage.packs.pack import load_pack
from tests.storage.packing import SQUARE, built_in, edited, pack_of, with_only_tiles

GUIDE = (folders.DATA.parent / "docs" / "packs.md").read_text(encoding="utf-8")


def test_the_guide_leads_to_a_game_with_a_changed_card(tmp_path, monkeypatch, capsys, launch):
    monkeypatch.chdir(tmp_path)
    make, check, play = (shlex.split(c) for c in re.findall(r"```sh\nhivegames (.*)\n", GUIDE))
    before, after = re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[:2]
    assert main(make) == 0
    file = Path("my-beez/components.yaml")
    text = file.read_text("utf-8")
    file.write_text(text.replace(before, after.replace("points", "pionts")), "utf-8")
    assert main(check) == 1
    assert capsys.readouterr().err.replace("\\", "/") in GUIDE
    file.write_text(text.replace(before, after), "utf-8")
    assert main(check) == 0
    assert capsys.readouterr().out in GUIDE
    call = parse(play)
    assert "Hairpin" in launch("beez", pack=call.pack, seed=call.seed).words


@pytest.mark.parametrize("game", catalogue.GAMES)
def test_a_new_pack_is_the_built_in_one_with_every_section_explained(game, tmp_path):
    assert main(["new-pack", game, str(tmp_path / "a" / "b")]) == 0
    spec = catalogue.spec(game)
    assert load_pack(spec, tmp_path / "a" / "b").components == load_pack(spec).components
    lines = built_in(game).splitlines()
    for number, line in enumerate(lines):
        if re.match(r"\w+:( *#.*)?$", line):
            assert "#" in line or any(near[:1] == "#" for near in lines[number - 2 : number]), line


def test_new_pack_overwrites_nothing(tmp_path, capsys):
    (tmp_path / "components.yml").write_text("mine")
    assert main(["new-pack", "beez", str(tmp_path)]) == 1
    assert main(["new-pack", "beez", str(tmp_path / "components.yml")]) == 1
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]
    assert "is already there" in capsys.readouterr().err


def test_check_deals_every_setup(tmp_path, capsys):
    assert main(["check", str(pack_of(tmp_path, with_only_tiles(12)))]) == 1
    assert ":37: tiles: " in capsys.readouterr().err


def test_check_refuses_a_game_that_does_not_end(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(pack_trial, "MOST_MOVES", 5)
    assert main(["check", str(pack_of(tmp_path, built_in("beez")))]) == 1
    assert "had not ended after 5 moves" in capsys.readouterr().err


def test_check_loads_the_pictures(tmp_path, capsys):
    (tmp_path / "own.svg").write_text(SQUARE[:-8])
    assert main(["check", str(pack_of(tmp_path, edited("honeycombs/crown.svg", "own.svg")))]) == 1
    assert ":10: symbols.crown.sprite: the sprite 'own.svg' cannot be" in capsys.readouterr().err


def test_check_alone_goes_through_the_built_in_data(tmp_path, capsys, monkeypatch):
    assert main(["check"]) == 0
    assert capsys.readouterr().out.count("no faults") == len(catalogue.GAMES)
    data = shutil.copytree(folders.DATA, tmp_path / "data")
    (data / "honeycombs" / "tips.yaml").write_text("tip: {}")
    monkeypatch.setattr(folders, "DATA", data)
    assert main(["check"]) == 1
    assert "tips.yaml" in capsys.readouterr().err


def test_a_first_word_is_a_command_or_a_saved_game(tmp_path, capsys):
    (tmp_path / "game").touch()
    for file in (tmp_path / "game", tmp_path / "gone.hivesave"):
        assert vars(parse([str(file)])) == {"command": "open", "file": file}
    with pytest.raises(SystemExit, match="2"):
        parse(["chekc"])
    assert "new-pack, print, review or check" in capsys.readouterr().err
