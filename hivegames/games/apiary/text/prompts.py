"""Whose decision it is, what they can do, and what a placement would get them."""

import itertools
from collections.abc import Sequence

from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import count
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions.placing import Placement
from hivegames.games.apiary.rules.holdings.counting import can_hibernate
from hivegames.games.apiary.rules.schema import language
from hivegames.games.apiary.rules.state import STRONGEST, Board, View
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text.results import ENDINGS
from hivegames.session.prompts import Prompt, game_over
from hivegames.session.seats import Seat

# For every kind of pending decision. The sentence may go on, so it has no full stop.
PROMPTS: dict[type, str] = {
    tasks.Draft: Sentence("{Click} the one that you want"),
    tasks.Turn: Sentence("{Drag} a worker to a space, or retrieve"),
    tasks.Bumped: "Promote your bumped worker, or land it",
    tasks.Hibernate: Sentence("{Drag} your token into the hibernation comb"),
    tasks.Recall: Sentence(
        "{Click} the worker to take next. A 4 hibernates, and its reward may help an income"
    ),
    tasks.Collect: Sentence("{Click} a glowing farm to take its income"),
    tasks.Strengthen: Sentence("{Click} one of your workers to strengthen it"),
    tasks.Explore: Sentence("{Drag} the ship to a glowing spot"),
    tasks.Visit: "Take what the planet offers",
    tasks.Buy: Sentence("{Drag} a glowing tile into your hive"),
    tasks.Redeal: "Choose a market row to redeal",
    tasks.Repeat: Sentence("{Click} a development in your hive to repeat it"),
    tasks.Grow: Sentence("{Drag} a new worker or a frame down to you"),
    tasks.Attach: Sentence("{Drag} the frame against your hive. {R} turns it"),
    tasks.Upgrade: "Upgrade your faction, or press Done",
    tasks.KeepCard: Sentence("{Drag} the card that you keep to your hand"),
    tasks.Plant: Sentence("{Drag} a card from your hand to a slot to plant it"),
    tasks.Discard: Sentence("{Drag} a card from your hand to the deck, as payment"),
    tasks.Convert: Sentence("{Click} a conversion, or a swap at the lower left"),
    tasks.Fill: Sentence("{Drag} a token onto the dance, to fill a blank"),
    tasks.Pay: "Choose how to pay",
    tasks.Pick: "Choose a resource",
    tasks.Offer: "Take the trade, or leave it",
    tasks.Either: "Choose a benefit",
}
_PASSING: dict[type, str] = {
    tasks.Buy: "Build nothing",
    tasks.Grow: "Grow no further",
    tasks.Convert: "Convert no more",
    tasks.Visit: "Pass up the planet’s benefit",
    tasks.Upgrade: "Do not upgrade",
    tasks.Plant: "Plant nothing",
    tasks.Attach: "Add no frame",
    tasks.Strengthen: "Strengthen no worker",
}
_ON_PHONE: dict[type, str] = {
    tasks.KeepCard: Sentence("{Drag} the card that you keep to the box."),
    tasks.Plant: Sentence("{Drag} a card to the box, to plant it."),
    tasks.Discard: Sentence("{Drag} a card to the box, as payment."),
    tasks.Convert: Sentence("Convert at the computer, or {drag} a card to the box to swap it."),
    tasks.Turn: Sentence("Move at the computer. To use a card, {drag} it to a box."),
}
CARD_FIRST = Sentence("Pick a card first: {drag} it here, or {click} it and then the box.")
_OVERFLOWING = Sentence("To keep what is “over”, {drag} it onto a full spot. Then end your turn.")


def prompt(
    view: View, seats: Sequence[Seat], legal: Sequence[moves.Move], components: Components
) -> Prompt:
    board, me = view.board, view.board.players[view.seat]
    if board.ending:
        return game_over(ENDINGS[board.ending])
    task = board.agenda[0]
    who = seats[task.seat]
    in_turn = task.seat == board.turn and not isinstance(task, tasks.Draft)
    last = board.closing and board.turns_left < len(board.players)
    lead = f"{who.possessive} {'choice' if not in_turn else 'last turn' if last else 'turn'}."
    if not who.is_person:
        return Prompt(task.seat, lead, "A bot is playing it.")
    if sum(isinstance(move, moves.End) for move in legal) > 1:
        return Prompt(task.seat, lead, _OVERFLOWING)
    if isinstance(task, tasks.Turn) and task.acted:
        ending = "Play any seed cards, then end your turn." if me.cards else "End your turn."
        return Prompt(task.seat, lead, ending)
    if isinstance(task, tasks.Turn) and not me.pool:
        return Prompt(task.seat, lead, "Your pool is empty, so press Retrieve.")
    kinds = {type(move) for move in legal}
    words: str = Sentence("{ask}.", ask=PROMPTS[type(task)])
    if isinstance(task, tasks.Turn) and moves.Retrieve not in kinds:
        words = Sentence("{Drag} a worker to a space.")
    elif moves.Put in kinds:
        words = Sentence("{Drag} a resource from the lower left onto the planet.")
    elif isinstance(task, tasks.Pay):
        words = f"{PROMPTS[tasks.Pay]} for {paid_for(board, components)}."
    elif isinstance(task, tasks.Pick) and (left := picks_left(board)) > 1:
        words = f"Choose a resource. You have {left} to take."
    elif isinstance(task, tasks.KeepCard) and task.left > 1:
        words = Sentence("{ask}. You keep {left}.", ask=PROMPTS[tasks.KeepCard], left=task.left)
    elif isinstance(task, tasks.Grow) and not {moves.Hatch, moves.Expand} & set(kinds):
        words = "Press Upgrade, or Done." if moves.Done in kinds else "Press Upgrade."
    elif isinstance(task, tasks.Grow) and moves.Upgrade in kinds:
        words = Sentence("Press Upgrade, or {drag} a worker or a frame down to you.")
    elif isinstance(task, tasks.Grow) and not {moves.Hatch, moves.Expand} <= kinds:
        ware = "a new worker" if moves.Hatch in kinds else "a frame"
        done = ", or press Done" * (moves.Done in kinds)
        words = Sentence("{Drag} {ware} down to you{done}.", ware=ware, done=done)
    elif moves.Teach in kinds:
        words = Sentence("Teach a dance with a token, or {click} a conversion.")
    elif isinstance(task, tasks.Convert) and moves.Swap not in kinds:
        done = ", or press Done" * (moves.Done in kinds)
        words = Sentence("{Click} a conversion{done}.", done=done)
    elif moves.Done in kinds and not isinstance(task, tasks.Offer | tasks.Upgrade | tasks.Attach):
        words = Sentence("{ask}, or press Done.", ask=PROMPTS[type(task)])
    return Prompt(task.seat, lead, words)


def on_phone(task: tasks.Task, holds_cards: bool) -> str:
    if type(task) in _ON_PHONE and (holds_cards or isinstance(task, tasks.KeepCard)):
        return _ON_PHONE[type(task)]
    if isinstance(task, tasks.Turn):
        return "Make your move at the computer."
    return "A choice is waiting for you at the computer."


def about_seeds(view: View) -> str:
    if view.hand:
        return "In your turn, before or after your action, play a card or cash it for a resource."
    return "Research draws seed cards. Only you will see them."


def picks_left(board: Board) -> int:
    """How many resources are still to be chosen from one source, with the one that is due."""
    due = board.agenda[0]
    return len(list(itertools.takewhile(lambda task: task == due, board.agenda)))


def passing(task: tasks.Task) -> str:
    """What Done would pass up."""
    return _PASSING.get(type(task), "Pass up what is left")


def paid_for(board: Board, components: Components) -> str:
    """What the payment that is due will buy. It waits next on the agenda."""
    match next(task for task in board.agenda if not isinstance(task, tasks.Pay | tasks.Discard)):
        case tasks.Lay(tile=tile):
            return components.tiles[tile].name
        case tasks.Do(effect=language.Worker()):
            return "a new worker"
        case tasks.Do(effect=str(gained)):
            return texts.of_goods(gained)
        case tasks.Do(source=source):
            return f"the benefit of {texts.name_of(components, source)}"
    return "a new frame"


def placement(placed: Placement, view: View, seats: Sequence[Seat], components: Components) -> str:
    numbers, extra = components.numbers, ""
    match placed.action[0]:
        case tasks.Explore(_, reach):
            words, extra = f"Fly up to {count(reach, 'step')}.", "Take the planet’s benefit too."
        case tasks.Buy(total=int(total)):
            columns = count(sum(total >= need for need in numbers.columns), "column")
            words, extra = f"A sum of {total} reaches {columns}.", f"Gain {numbers.advance_vp} VP."
        case tasks.Grow(seat, points):
            words = f"Spend up to {points} strength."
            extra = "" if view.board.players[seat].upgraded else "You may upgrade."
        case tasks.Research(_, draw, keep):
            words = f"Draw {count(draw, 'card')}, and keep {min(draw, keep)}."
            extra = "You may plant one."
        case tasks.Convert(_, left):
            words, extra = f"Make up to {count(left, 'conversion')}.", "You may teach a dance."
        case _:
            words = "Buy a carving."
    if extra and placed.standing[0].strength == STRONGEST:
        words = f"{words} {extra}"
    if (bumped := placed.bumped) is None:
        return f"{words} Nobody is bumped."
    whose = "your own" if bumped.seat == view.seat else seats[bumped.seat].whose
    if bumped.strength == STRONGEST and can_hibernate(components, view.board, bumped.seat):
        return f"{words} It bumps {whose} {STRONGEST}, which hibernates."
    return f"{words} It bumps {whose} {bumped.strength}."
