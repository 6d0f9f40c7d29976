"""Which moves are legal: the options of the decision that is pending."""

from typing import Any

from hivegames.core.refusal import OUT_OF_TURN, Breach, refuse
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.decisions import (
    building,
    cards,
    converting,
    drafting,
    effects,
    exploring,
    growing,
    turn,
    workers,
)
from hivegames.games.apiary.rules.decisions.base import Decision
from hivegames.games.apiary.rules.transaction import Transaction

DECISIONS: dict[type, Decision[Any]] = {
    tasks.Draft: drafting.Drafting(),
    tasks.Turn: turn.Turning(),
    tasks.Bumped: workers.Bumping(),
    tasks.Hibernate: workers.Hibernating(),
    tasks.Recall: workers.Recalling(),
    tasks.Collect: workers.Collecting(),
    tasks.Strengthen: workers.Strengthening(),
    tasks.Explore: exploring.Flying(),
    tasks.Visit: exploring.Visiting(),
    tasks.Buy: building.Buying(),
    tasks.Redeal: building.Redealing(),
    tasks.Repeat: building.Repeating(),
    tasks.Grow: growing.Growing(),
    tasks.Attach: growing.Attaching(),
    tasks.Upgrade: growing.Upgrading(),
    tasks.KeepCard: cards.Keeping(),
    tasks.Plant: cards.Planting(),
    tasks.Discard: cards.Discarding(),
    tasks.Convert: converting.Converting(),
    tasks.Fill: converting.Filling(),
    tasks.Pay: effects.Paying(),
    tasks.Pick: effects.Picking(),
    tasks.Offer: effects.Offering(),
    tasks.Either: effects.Choosing(),
}


def options(tx: Transaction, task: tasks.Task | None = None) -> list[moves.Move]:
    """For the pending decision, unless another is given."""
    task = task or tx.board.agenda[0]
    return DECISIONS[type(task)].options(tx, task)


def check(tx: Transaction, seat: int, move: moves.Move) -> Breach | None:
    task = tx.board.agenda[0]
    if seat != task.seat:
        return OUT_OF_TURN
    if move in options(tx):
        return None
    decision = DECISIONS[type(task)]
    if breach := decision.why_not(tx, task, move):
        return breach
    if isinstance(move, moves.Play | moves.Cash) and not isinstance(task, tasks.Draft):
        return refuse("play-seeds", "card-in-mid-action", task=task)
    return refuse(decision.rule, "another-decision", task=task)
