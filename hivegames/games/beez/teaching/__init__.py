"""How Beez is taught: its set positions, hints and tips."""

from hivegames.games.beez.rules.positions import set_position
from hivegames.games.beez.teaching.commentary import COMMENTARY
from hivegames.games.beez.teaching.feats import FEATS
from hivegames.games.beez.teaching.hints import advise
from hivegames.games.beez.teaching.measures import derive, measure
from hivegames.games.beez.teaching.puzzles import PUZZLES
from hivegames.games.beez.teaching.tips import notice
from hivegames.teaching.teacher import Teacher

TEACHER = Teacher(
    set_position, measure, derive, advise, notice, COMMENTARY, puzzles=PUZZLES, feats=FEATS
)
