"""All that the program needs in order to play Beez."""

from hivegames.core.box import Box
from hivegames.core.game import events_in
from hivegames.core.setup import STANDARD, Variant, always_standard, only_who_starts
from hivegames.games.beez import LID, events, strategy, tally
from hivegames.games.beez.components import Components
from hivegames.games.beez.rules import Beez

_STANDARD = Variant(
    STANDARD,
    "The meadow",
    "Fly from flower to flower, and store the nectar in patterns that your cards reward. "
    "The way that your bee turns decides how far it flies.",
    range(2, 5),
    secrets=True,
)

BOX = Box(
    lid=LID,
    variants=(_STANDARD,),
    components_type=Components,
    usual_variant=always_standard,
    options=only_who_starts,
    rules=Beez,
    events=events_in(events),
    levels=strategy.LEVELS,
    plan=strategy.plan,
    tally=tally.tally,
)
