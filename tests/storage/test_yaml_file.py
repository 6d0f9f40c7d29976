"""The program's own YAML goes through the reader of packs."""

import pytest
import yaml

from hivegames import FileProblem
from hivegames.storage import folders
from hivegames.storage.yaml.own_data import read_yaml


def test_every_data_file_reads_as_any_yaml_reader_would_have_it():
    paths = sorted(folders.DATA.rglob("*.yaml"))
    assert paths
    for path in paths:
        assert repr(read_yaml(path)) == repr(yaml.safe_load(path.read_bytes())), path


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a: 1\na: 2", "given twice"), ("a: 1\n[b]: 2", "not text"), ("a: 1\nb: *a", "aliases")],
)
def test_a_fault_is_told_with_its_line(tmp_path, text, cause):
    (path := tmp_path / "lesson.yaml").write_text(text)
    with pytest.raises(FileProblem, match=f"lesson.yaml:2: .*{cause}"):
        read_yaml(path)
