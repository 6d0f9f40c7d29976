"""How Honeycombs is taught: set positions, figures about them, hints and tips."""

from hivegames.games.honeycombs.teaching.advice import advise
from hivegames.games.honeycombs.teaching.measures import derive, measure
from hivegames.games.honeycombs.teaching.noticing import notice
from hivegames.games.honeycombs.teaching.positions import stage

__all__ = ["advise", "derive", "measure", "notice", "stage"]
