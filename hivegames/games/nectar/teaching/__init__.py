"""Nectar's `Teacher`."""

from hivegames.games.nectar.teaching.advice import advise
from hivegames.games.nectar.teaching.noticing import notice
from hivegames.games.nectar.teaching.numbers import derive, measure
from hivegames.games.nectar.teaching.positions import stage

__all__ = ["advise", "derive", "measure", "notice", "stage"]
