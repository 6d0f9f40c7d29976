"""Draws a stranger's SVG with resvg, in a process that can be stopped if it takes too long."""

import contextlib
import functools
import io
import os
import re
import signal
import sys
from typing import TYPE_CHECKING, Any

from hivegames.core.parts import Flaw
from hivegames.storage import folders
from hivegames.storage.packs.sprite_checks import AGAIN

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

MOST_SECONDS, MOST_MEMORY = 3, 1_500_000_000
_TO_START = 60  # Seconds, on however slow a machine.
_FAMILY = "Nunito"
# resvg takes any other reference for a path, and reads that file wherever it is.
_INSIDE = re.compile(r"\s*(#[^/\\]*|data:[\w/+.;= -]*,.*)", re.DOTALL)
_LINKED = re.compile(rb"""<(?:\w+:)?image\b[^<>]{0,2000}?href\s*=\s*["']\s*(?!data:)""")


class TooCostly(Flaw):
    pass


def draw(svg: bytes, size: int) -> bytes:
    """A PNG of it, `size` along its longer side. Raises Flaw."""
    process, pipe = _started()
    with contextlib.suppress(EOFError, OSError):
        pipe.send((svg, size))
        if pipe.poll(MOST_SECONDS):
            answer: bytes | str = pipe.recv()
            if isinstance(answer, str):
                raise Flaw(f"cannot be drawn ({answer})", AGAIN)
            return answer
    _started.cache_clear()
    process.kill()
    process.join()
    pipe.close()
    raise TooCostly("is too costly to draw", "Simplify it, or save it as a PNG")


def links_to_a_file(svg: bytes) -> bool:
    return bool(_LINKED.search(svg))


@functools.cache
def _started() -> tuple["BaseProcess", Any]:
    import multiprocessing

    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    process = context.Process(target=_serve, args=(far_end,), daemon=True)
    process.start()
    far_end.close()
    if pipe.poll(_TO_START):  # So that starting does not count against the first picture.
        pipe.recv()
    return process, pipe


def _serve(pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to handle.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # Where resvg would tell of a panic.
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # There is a lower limit already.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    with contextlib.suppress(EOFError, OSError):  # The program has gone.
        pipe.send(None)
        while True:
            asked = pipe.recv()
            try:
                answer: bytes | str = _drawn(*asked)
            except (ValueError, ImportError) as error:
                answer = str(error)[:100]
            except BaseException:  # A panic is no Exception.
                answer = "its sizes or its nesting are out of all proportion"
            pipe.send(answer)


def _drawn(svg: bytes, size: int) -> bytes:
    """Raises ValueError."""
    from xml.etree import ElementTree

    import resvg_py

    try:
        root = ElementTree.fromstring(svg.lstrip())
    except (ElementTree.ParseError, LookupError) as error:
        return _drawn_leniently(svg, size, error)
    for element in root.iter():
        for name, value in element.items():
            if name.rpartition("}")[2] == "href" and not _INSIDE.fullmatch(value):
                del element.attrib[name]
    return bytes(
        resvg_py.svg_to_bytes(
            ElementTree.tostring(root, "unicode"),
            width=size,
            height=size,
            dpi=96,
            languages=["en"],
            skip_system_fonts=True,
            font_files=[str(folders.DATA / "fonts" / f"{_FAMILY}-Bold.ttf")],
            font_family=_FAMILY,
            serif_family=_FAMILY,  # Which also stands in for a font that is not there.
        )
    )


def _drawn_leniently(svg: bytes, size: int, error: Exception) -> bytes:
    """SDL's reader takes XML that is not well formed, and packs have been made with such."""
    import pygame

    with contextlib.suppress(pygame.error):
        if b"</svg" in svg:
            picture, file = pygame.image.load_sized_svg(io.BytesIO(svg), (size, size)), io.BytesIO()
            pygame.image.save(picture, file, "png")
            return file.getvalue()
    raise ValueError(f"it is damaged or cut short: {error}")
