"""All that the program needs in order to play Apiary."""

from hivegames.core.box import Box
from hivegames.core.game import events_in
from hivegames.core.setup import STANDARD, Variant, always_standard, only_who_starts
from hivegames.games.apiary import LID, events, strategy, tally
from hivegames.games.apiary.components import PLAYERS, Components
from hivegames.games.apiary.deal import DRAFT
from hivegames.games.apiary.rules import Apiary

BOX = Box(
    lid=LID,
    variants=(
        Variant(
            STANDARD,
            "Standard",
            "Everyone is dealt a mat, and keeps one of two factions.",
            PLAYERS,
            secrets=True,
        ),
        Variant(
            DRAFT,
            "Draft",
            "Mats and factions are laid out, and picked in turn.",
            PLAYERS,
            secrets=True,
        ),
    ),
    components_type=Components,
    usual_variant=always_standard,
    options=only_who_starts,
    rules=Apiary,
    events=events_in(events),
    levels=strategy.LEVELS,
    plan=strategy.plan,
    tally=tally.tally,
)
