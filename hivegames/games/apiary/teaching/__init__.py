"""What Apiary brings to lessons, the rulebook, hints and tips."""

from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.positions import set_position
from hivegames.games.apiary.rules.state import State, View
from hivegames.games.apiary.teaching.commentary import COMMENTARY
from hivegames.games.apiary.teaching.feats import FEATS
from hivegames.games.apiary.teaching.hints import advise
from hivegames.games.apiary.teaching.measures import derive, measure
from hivegames.games.apiary.teaching.puzzles import PUZZLES
from hivegames.games.apiary.teaching.tips import notice
from hivegames.teaching.teacher import Teacher

TEACHER = Teacher[Components, State, Move, View](
    set_position, measure, derive, advise, notice, COMMENTARY, puzzles=PUZZLES, feats=FEATS
)
