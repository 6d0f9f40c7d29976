"""Apiary, a worker-placement game designed by Connie Vogelmann."""

from hivegames.core.info import GameInfo

INFO = GameInfo(
    name="apiary",
    title="Apiary",
    tagline="Build a hive among the stars.",
    designer="Connie Vogelmann",
    minutes=75,
    players=range(2, 6),
    difficulty=3,
    our_part="all of Apiary’s tiles, cards, factions and mats",
)
