"""Text as pictures. Letters that our fonts lack come from a system font."""

import functools
import itertools
import unicodedata
import warnings
from collections.abc import Iterator

import pygame
from pygame import Font, Surface

from hivegames.storage import folders
from hivegames.ui.render.theme import PLAIN

# Families with wide coverage, tried before every other one on the machine.
_LIKELY = ("notosans", "segoeui", "dejavusans", "notosanscjk", "microsoftyahei", "arialunicode")
# Scripts whose letters change shape in a word, by the first word of their Unicode names.
_SHAPED = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "THAI": "Thai",
    "KHMER": "Khmr",
}
_RIGHT_TO_LEFT = ("Arab", "Hebr")
_NO_LETTER = "\U0010fffd"

Source = tuple[str, str | None]  # A font file, and the script to shape it for.


@functools.lru_cache(maxsize=4096)
def width(text: str, face: str, size: int) -> int:
    return sum(_font(*source, size).size(run)[0] for source, run in _runs(text, face))


def render(text: str, face: str, size: int, colour: str) -> Surface:
    """The text, in a picture whose middle is the middle of a capital letter."""
    line = Surface((max(1, width(text, face, size)), 2 * size), pygame.SRCALPHA)
    line.fill((*pygame.Color(colour)[:3], 0))
    x, baseline = 0, round(size * 1.35)
    for source, run in _runs(text, face):
        font = _font(*source, size)
        if font.size(run)[0]:  # SDL refuses to draw text that has no width.
            line.blit(font.render(run, True, colour), (x, baseline - font.get_ascent()))
            x += font.size(run)[0]
    return line


def forget() -> None:
    """For a new size of window, and before `pygame.quit`, which fonts do not outlive."""
    _font.cache_clear()
    width.cache_clear()


@functools.lru_cache(maxsize=2048)
def _runs(text: str, face: str) -> tuple[tuple[Source, str], ...]:
    ours = (_file(face), None)
    if text.isascii() and text.isprintable():
        return ((ours, text),)
    letters = [letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cs")]
    sources: list[Source] = []
    for index, letter in enumerate(letters):
        source = _source(letter, face)
        # A space between two words of one foreign script belongs to their run.
        if letter == " " and 0 < index < len(letters) - 1:
            after = _source(letters[index + 1], face)
            source = after if after == sources[-1] else ours
        sources.append(source)
    return tuple(
        (source, "".join(letter for _, letter in run))
        for source, run in itertools.groupby(zip(sources, letters, strict=True), lambda p: p[0])
    )


@functools.cache
def _source(letter: str, face: str) -> Source:
    script = _SHAPED.get(unicodedata.name(letter, "?").split()[0])
    for file in itertools.chain((_file(face), _file(PLAIN)), _system_files()):
        if letter.isascii() or _has(file, letter):
            return file, script
    return _file(face), None


@functools.cache
def _file(face: str) -> str:
    return str(folders.DATA / "fonts" / f"{face}.ttf")


def _system_files() -> Iterator[str]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns if there is no font list.
        names = sorted(pygame.font.get_fonts(), key=lambda n: (not n.startswith(_LIKELY), n))
    # Colour emoji come in one fixed size, which would not fit the line.
    for name in (name for name in names if "coloremoji" not in name):
        if file := pygame.font.match_font(name, bold=True):
            yield file


def _has(file: str, letter: str) -> bool:
    """SDL draws a stand-in for a missing letter, so see whether this is that."""
    try:
        font = _font(file, None, 16)
        if not font.size(letter)[0]:
            return font.size(_NO_LETTER)[0] > 0
        if not font.size(_NO_LETTER)[0]:
            return True
        drawn, missing = (font.render(text, True, "white") for text in (letter, _NO_LETTER))
    except (pygame.error, OSError):
        return False
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(missing, "RGBA")


@functools.lru_cache(maxsize=96)
def _font(file: str, script: str | None, size: int) -> Font:
    font = Font(file, size)
    if script:
        font.set_script(script)
        if script in _RIGHT_TO_LEFT:
            font.set_direction(pygame.DIRECTION_RTL)
    return font
