"""How Nim is taught."""

from hivegames.games.nim.rules.components import Components
from hivegames.games.nim.rules.moves import Take
from hivegames.games.nim.rules.positions import set_position
from hivegames.games.nim.rules.state import State, View
from hivegames.games.nim.teaching.hints import advise
from hivegames.games.nim.teaching.measures import derive, measure
from hivegames.games.nim.teaching.tips import notice

from hivegames.teaching.teacher import Teacher

TEACHER = Teacher[Components, State, Take, View](set_position, measure, derive, advise, notice)
