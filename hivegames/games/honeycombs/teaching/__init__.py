"""How Honeycombs is taught: set positions, figures about them, hints and tips."""

from hivegames.games.honeycombs.rules.positions import set_position
from hivegames.games.honeycombs.teaching.commentary import COMMENTARY
from hivegames.games.honeycombs.teaching.feats import FEATS
from hivegames.games.honeycombs.teaching.hints import advise
from hivegames.games.honeycombs.teaching.measures import derive, measure
from hivegames.games.honeycombs.teaching.puzzles import PUZZLES
from hivegames.games.honeycombs.teaching.race_review import review_race
from hivegames.games.honeycombs.teaching.tips import notice
from hivegames.teaching.teacher import Teacher

TEACHER = Teacher(
    set_position,
    measure,
    derive,
    advise,
    notice,
    COMMENTARY,
    review_race=review_race,
    puzzles=PUZZLES,
    feats=FEATS,
)
