"""Apiary, a worker-placement game designed by Connie Vogelmann."""

from hivegames.core.box import Box
from hivegames.core.game import events_in
from hivegames.core.setup import STANDARD, Variant, always_standard, only_who_starts
from hivegames.games.apiary import events, strategy, tally
from hivegames.games.apiary.components import PLAYERS, Components
from hivegames.games.apiary.deal import DRAFT
from hivegames.games.apiary.rules import Apiary

BOX = Box(
    name="apiary",
    title="Apiary",
    tagline="Build a hive among the stars.",
    designer="Connie Vogelmann",
    minutes=75,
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
