"""Nectar's `Teacher`."""

from hivegames.games.nectar.rules.positions import set_position
from hivegames.games.nectar.teaching.commentary import COMMENTARY
from hivegames.games.nectar.teaching.feats import FEATS
from hivegames.games.nectar.teaching.hints import advise
from hivegames.games.nectar.teaching.measures import derive, measure
from hivegames.games.nectar.teaching.puzzles import PUZZLES
from hivegames.games.nectar.teaching.tips import notice
from hivegames.teaching.teacher import Teacher

TEACHER = Teacher(
    set_position, measure, derive, advise, notice, COMMENTARY, puzzles=PUZZLES, feats=FEATS
)
