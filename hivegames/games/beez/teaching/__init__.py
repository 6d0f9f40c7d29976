"""How Beez is taught: its set positions, hints and tips."""

from hivegames.games.beez.teaching.advice import advise
from hivegames.games.beez.teaching.noticing import notice
from hivegames.games.beez.teaching.positions import derive, measure, stage

__all__ = ["advise", "derive", "measure", "notice", "stage"]
