"""Nim, the smallest game that has every part. Copy it to start another."""

from hivegames.core.info import GameInfo

INFO = GameInfo(
    name="nim",
    title="Nim",
    tagline="Take the last counter.",
    designer="persons unknown",
    minutes=2,
    players=range(2, 3),
)
