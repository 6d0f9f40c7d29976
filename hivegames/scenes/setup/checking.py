"""The whole check of a pack, which the window and `hivegames check` share. It needs no display."""

from pathlib import Path

from hivegames.bots.pack_trial import try_out
from hivegames.core.parts import Flaw
from hivegames.core.spec import AnyRulesSpec
from hivegames.storage.packs.pack import Pack, load_pack
from hivegames.storage.packs.sprite_files import sprites_named
from hivegames.ui.render import art


def checked_pack(spec: AnyRulesSpec, folder: Path, tried: Pack | None = None) -> Pack:
    """Raises FileProblem. Components that are those of `tried` are spared the trial games."""
    pack = load_pack(spec, folder)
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
