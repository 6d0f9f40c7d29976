"""Every kind of pending decision, by its task."""

from typing import Any

from hivegames.games.apiary.rules import tasks
from hivegames.games.apiary.rules.decisions import (
    building,
    cards,
    converting,
    exploring,
    growing,
    opening,
    small,
    turn,
    workers,
)
from hivegames.games.apiary.rules.decisions.base import Decision

DECISIONS: dict[type, Decision[Any]] = {
    tasks.Draft: opening.Drafting(),
    tasks.Turn: turn.Turning(),
    tasks.Bumped: workers.Bumping(),
    tasks.Hibernate: workers.Hibernating(),
    tasks.Recall: workers.Recalling(),
    tasks.Collect: workers.Collecting(),
    tasks.Train: workers.Training(),
    tasks.Explore: exploring.Flying(),
    tasks.Visit: exploring.Visiting(),
    tasks.Buy: building.Buying(),
    tasks.Clear: building.Clearing(),
    tasks.Again: building.Repeating(),
    tasks.Grow: growing.Growing(),
    tasks.Attach: growing.Attaching(),
    tasks.Flip: growing.Flipping(),
    tasks.KeepCard: cards.Keeping(),
    tasks.Sow: cards.Sowing(),
    tasks.Shed: cards.Shedding(),
    tasks.Convert: converting.Converting(),
    tasks.Fill: converting.Filling(),
    tasks.Pay: small.Paying(),
    tasks.Pick: small.Picking(),
    tasks.Offer: small.Offering(),
    tasks.Either: small.Choosing(),
}
