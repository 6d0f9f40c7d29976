"""The whole check of a pack, which the window and `hivegames check` share. It needs no display."""

from pathlib import Path

from hivegames.bots.trial import try_out
from hivegames.core.box import Box
from hivegames.core.parts import Flaw
from hivegames.files.pack_sprites import sprites_named
from hivegames.files.packs import Pack, load_pack
from hivegames.ui import art


def checked_pack(box: Box, folder: Path, tried: Pack | None = None) -> Pack:
    """Raises FileProblem. Components that are those of `tried` are spared the trial games."""
    pack = load_pack(box, folder)
    places = dict(sprites_named(pack.components))
    remedy = "Export it again from a drawing program"
    if flaws := [
        Flaw(f"the sprite {name!r} cannot be read as a picture", remedy, *place)
        for name, place in places.items()
        if not art.can_read(pack.sprite(name))
    ]:
        raise pack.problem(flaws)
    if tried is None or tried.components != pack.components:
        try_out(pack)
    return pack
