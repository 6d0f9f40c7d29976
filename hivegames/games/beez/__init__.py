"""Beez, a flight-planning game designed by Dan Halstad."""

from hivegames.core.lid import Lid

LID = Lid(
    name="beez",
    title="Beez",
    tagline="Plan your flight, fill your comb.",
    designer="Dan Halstad",
    minutes=30,
    players=range(2, 5),
)
