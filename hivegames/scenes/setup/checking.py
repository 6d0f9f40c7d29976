"""The whole check of a pack, which the window and `hivegames check` share. It needs no display."""

from collections.abc import Iterator
from pathlib import Path

from hivegames.bots.pack_trial import try_out
from hivegames.core.parts import Flaw
from hivegames.core.spec import AnyRulesSpec
from hivegames.storage.packs.pack import Pack, load_pack
from hivegames.storage.packs.sprite_files import sprites_named
from hivegames.ui.render import own_pictures
from hivegames.ui.render.svg_process import TooCostly, links_to_a_file


def checked_pack(spec: AnyRulesSpec, folder: Path, tried: Pack | None = None) -> Pack:
    """Raises FileProblem. Components that are those of `tried` are spared the trial games."""
    pack = load_pack(spec, folder)
    check_pictures(pack)
    if tried is None or tried.components != pack.components:
        try_out(pack)
    return pack


def check_pictures(pack: Pack) -> None:
    """Draws each of its own. Raises FileProblem."""
    flaws = []
    for name, place in dict(sprites_named(pack.components)).items():
        if name in pack.pictures and (flaw := own_pictures.flaw_in(pack.sprite(name))):
            flaws.append(Flaw(f"the sprite {name!r} {flaw.what}", flaw.remedy, *place))
            if isinstance(flaw, TooCostly):  # Each more of them would be as long a wait.
                break
    if flaws:
        raise pack.problem(flaws)


def warnings(pack: Pack) -> Iterator[str]:
    """What is no fault, but is likely not meant."""
    yield from pack.spec.warnings(pack.components) if pack.spec.warnings else ()
    for name, data in pack.pictures.items():
        if name.lower().endswith(".svg") and links_to_a_file(data):
            yield f"the sprite {name!r} links to another file, which is not drawn. Embed it."
