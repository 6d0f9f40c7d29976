"""What Apiary brings to lessons, the rulebook, hints and tips."""

from typing import Any

from hivegames.games.apiary.teaching.hints import advise
from hivegames.games.apiary.teaching.measures import derive, measure
from hivegames.games.apiary.teaching.staging import set_position
from hivegames.games.apiary.teaching.tips import notice
from hivegames.teaching.teacher import Teacher

TEACHER = Teacher[Any, Any, Any, Any](set_position, measure, derive, advise, notice)
