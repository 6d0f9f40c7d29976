"""Beez, a flight-planning game designed by Dan Halstad."""

from hivegames.core.info import GameInfo

INFO = GameInfo(
    name="beez",
    title="Beez",
    tagline="Plan your flight, fill your comb.",
    designer="Dan Halstad",
    minutes=30,
    players=range(2, 5),
    difficulty=2,
    our_part="15 of the 18 Beez cards",
)
