"""Nectar, a swarming game designed by Simon Allmer."""

from hivegames.core.info import GameInfo

INFO = GameInfo(
    name="nectar",
    title="Nectar",
    tagline="Carry it home or get stung.",
    designer="Simon Allmer",
    minutes=25,
    players=range(2, 7),
    difficulty=2,
)
