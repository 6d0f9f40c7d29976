"""Apiary, a worker-placement game designed by Connie Vogelmann."""

from hivegames.core.lid import Lid

LID = Lid(
    name="apiary",
    title="Apiary",
    tagline="Build a hive among the stars.",
    designer="Connie Vogelmann",
    minutes=75,
    players=range(2, 6),
)
