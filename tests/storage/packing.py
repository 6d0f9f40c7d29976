"""Packs made as a person would make them: by editing a copy of the built-in file."""

from hivegames.storage import folders

BUILT_IN = (folders.DATA / "honeycombs" / "components.yaml").read_text(encoding="utf-8")
SQUARE = '<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="#FF00FF"/></svg>'


def built_in(game):
    return (folders.DATA / game / "components.yaml").read_text(encoding="utf-8")


def pack_of(folder, content=BUILT_IN):
    raw = content.encode() if isinstance(content, str) else content
    (folder / "components.yaml").write_bytes(raw)
    return folder


def edited(old, new):
    assert BUILT_IN.count(old) == 1
    return BUILT_IN.replace(old, new)


def with_only_tiles(count):
    head, tiles = BUILT_IN.split("\ntiles:\n")
    return "\n".join([head, "tiles:", *tiles.splitlines()[:count]])
