"""The README and the docs: their Python examples run, and their links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
README = ROOT / "README.md"
DOCS = sorted((ROOT / "docs").rglob("*.md"))
_FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def prose(page):
    return _FENCED.sub("", page.read_text("utf-8"))


def links(page):
    return [to for to in re.findall(r"\]\(([^)]+)\)", prose(page)) if not re.match(r"\w+:", to)]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page in (README, *DOCS)
    for number, (language, code) in enumerate(_FENCED.findall(page.read_text("utf-8")), 1)
    if language == "python"
]
LINKS = [
    pytest.param(page, to, id=f"{page.name}-{to}") for page in (README, *DOCS) for to in links(page)
]


def test_there_is_something_to_check():
    assert EXAMPLES
    assert any(to.endswith(".png") for to in links(README))


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs(code, tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(("page", "to"), LINKS)
def test_a_link_leads_somewhere(page, to):
    name, _, anchor = to.partition("#")
    target = page.parent / name if name else page
    assert target.exists()
    assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page_of_the_docs():
    assert {page.relative_to(ROOT).as_posix() for page in DOCS} <= set(links(README))
