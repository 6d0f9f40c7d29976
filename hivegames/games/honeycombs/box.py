"""All that the program needs in order to play Honeycombs."""

from hivegames.core.box import Box
from hivegames.core.game import events_in
from hivegames.games.honeycombs import LID, events, race, strategy, tally, variants
from hivegames.games.honeycombs.components import Components

BOX = Box(
    lid=LID,
    variants=variants.VARIANTS,
    components_type=Components,
    usual_variant=variants.usual_variant,
    options=variants.options,
    rules=variants.rules,
    events=events_in(events),
    levels=strategy.LEVELS,
    plan=strategy.plan,
    tally=tally.tally,
    pace=strategy.pace,
    take_back=race.take_back,
)
