"""All that the program needs in order to play Nectar."""

from hivegames.core.box import Box
from hivegames.core.game import events_in
from hivegames.games.nectar import LID, events, strategy, tally, variants
from hivegames.games.nectar.components import Components
from hivegames.games.nectar.rules import Nectar

BOX = Box(
    lid=LID,
    variants=variants.VARIANTS,
    components_type=Components,
    usual_variant=variants.usual_variant,
    options=variants.options,
    rules=Nectar,
    events=events_in(events),
    levels=strategy.LEVELS,
    plan=strategy.plan,
    tally=tally.tally,
)
