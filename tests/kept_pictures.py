"""Every test opens a new window, which would make the same pictures again. These are made once."""

import functools

from hivegames.storage import folders
from hivegames.ui.render import art, fonts, svg


def _kept(make, most):
    kept = functools.lru_cache(most)(make)
    return lambda *asked, **named: kept(*asked, **named).copy()


def keep_pictures():
    load, load_built_in = art._load, _kept(art._load, 2000)
    art._load = lambda path, size: (
        load_built_in if path.is_relative_to(folders.SPRITES) else load  # A pack's may change.
    )(path, size)
    art.panel = _kept(art.panel, 600)
    art.backdrop = _kept(art.backdrop, 12)
    svg.rasterise = _kept(svg.rasterise, 1000)
    fonts.render = _kept(fonts.render, 4000)
    fonts.width = functools.lru_cache(4096)(functools.cache(fonts.width.__wrapped__))
