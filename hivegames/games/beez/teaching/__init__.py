"""How Beez is taught: its set positions, hints and tips."""

from typing import Any

from hivegames.games.beez.teaching.hints import advise
from hivegames.games.beez.teaching.positions import derive, measure, set_position
from hivegames.games.beez.teaching.tips import notice
from hivegames.teaching.teacher import Teacher

TEACHER = Teacher[Any, Any, Any, Any](set_position, measure, derive, advise, notice)
