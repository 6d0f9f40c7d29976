"""Honeycombs, a tile-matching race designed by David Clarke."""

from hivegames.core.info import GameInfo

INFO = GameInfo(
    name="honeycombs",
    title="Honeycombs",
    tagline="Race to match every edge.",
    designer="David Clarke",
    minutes=10,
    players=range(1, 5),
    our_part="the Honeycombs tile faces",
)
