"""What Apiary brings to lessons, the rulebook, hints and tips."""

from hivegames.games.apiary.teaching.advice import advise
from hivegames.games.apiary.teaching.measures import derive, measure
from hivegames.games.apiary.teaching.noticing import notice
from hivegames.games.apiary.teaching.staging import stage

__all__ = ["advise", "derive", "measure", "notice", "stage"]
