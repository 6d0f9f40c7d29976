"""Apiary in plain words: the prompt, what a placement would do, and the log."""

from collections.abc import Sequence

from hivegames.core.game import STOPPED, STOPPED_IN_WORDS, Event
from hivegames.core.sentence import Sentence
from hivegames.core.words import count
from hivegames.games.apiary.rules import events, goods, moves, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.placing import Placement
from hivegames.games.apiary.rules.state import COMB_FULL, LAST_TOKEN, STRONGEST
from hivegames.games.apiary.table.move_input import Handling
from hivegames.games.apiary.text.components import name_of
from hivegames.session.prompts import Prompt, game_over
from hivegames.session.seats import Seat

ENDINGS = {
    COMB_FULL: "The hibernation comb is full.",
    LAST_TOKEN: "A player has placed their last hibernation token.",
    STOPPED: STOPPED_IN_WORDS,
}
# For every kind of pending decision. The sentence may go on, so it has no full stop.
PROMPTS: dict[type, str] = {
    tasks.Draft: Sentence("{Click} the one that you want"),
    tasks.Turn: Sentence("{Drag} a worker to a space, or retrieve"),
    tasks.Bumped: "Promote your bumped worker, or land it",
    tasks.Hibernate: Sentence("{Drag} your token into the hibernation comb"),
    tasks.Recall: Sentence("{Click} the worker to take next. A 4 hibernates"),
    tasks.Collect: Sentence("{Click} a glowing farm to take its income"),
    tasks.Train: Sentence("{Click} a worker in your dock to strengthen it"),
    tasks.Explore: Sentence("{Drag} the ship to a glowing spot"),
    tasks.Visit: "Take what the planet offers",
    tasks.Buy: Sentence("{Drag} a glowing tile into your hive"),
    tasks.Clear: "Choose a market row to redeal",
    tasks.Again: Sentence("{Click} a development in your hive to repeat it"),
    tasks.Grow: Sentence("{Drag} a new worker or a frame down to you"),
    tasks.Attach: Sentence("{Drag} the frame against your hive. {R} turns it"),
    tasks.Flip: "Upgrade your faction, or press Done",
    tasks.KeepCard: Sentence("{Drag} the card that you keep to your hand"),
    tasks.Sow: Sentence("{Drag} a card from your hand to a slot to plant it"),
    tasks.Shed: Sentence("{Drag} a card from your hand to the deck, as payment"),
    tasks.Convert: Sentence("{Click} a conversion or a swap"),
    tasks.Fill: Sentence("{Drag} a token onto the dance, to fill a blank"),
    tasks.Pay: "Choose how to pay",
    tasks.Pick: "Choose a resource",
    tasks.Offer: "Take the trade, or leave it",
    tasks.Either: "Choose a benefit",
}


def prompt(handling: Handling) -> Prompt:
    board = handling.board
    if board.ending:
        return game_over(ENDINGS[board.ending])
    task = board.agenda[0]
    who = handling.port.seats[task.seat]
    in_turn = task.seat == board.turn and not isinstance(task, tasks.Draft)
    last = board.closing and board.turns_left < len(board.players)
    lead = f"{who.possessive} {'choice' if not in_turn else 'last turn' if last else 'turn'}."
    if not who.is_person:
        return Prompt(task.seat, lead, "A bot is playing it.")
    if isinstance(task, tasks.Turn) and task.acted:
        cards = "Play any seed cards, then end" if handling.me.cards else "End"
        return Prompt(task.seat, lead, f"{cards} your turn.")
    if isinstance(task, tasks.Turn) and not handling.me.pool:
        return Prompt(task.seat, lead, "Your pool is empty, so press Retrieve.")
    kinds = {type(move) for move in handling.moves}
    words = Sentence("{ask}.", ask=PROMPTS[type(task)])
    if moves.Put in kinds:
        words = Sentence("{Drag} a resource from the middle card onto the planet.")
    elif isinstance(task, tasks.Grow) and moves.Upgrade in kinds:
        words = Sentence("Press Upgrade, or {drag} a worker or a frame down to you.")
    elif moves.Teach in kinds:
        words = Sentence("Teach a dance with a token, or {click} a conversion.")
    elif moves.Done in kinds and not isinstance(task, tasks.Offer | tasks.Flip | tasks.Attach):
        words = Sentence("{ask}, or press Done.", ask=PROMPTS[type(task)])
    return Prompt(task.seat, lead, words)


def placement(handling: Handling, foreseen: Placement) -> str:
    components, four = handling.port.pack.components, foreseen.standing[0].strength == STRONGEST
    match foreseen.action[0]:
        case tasks.Explore(_, reach):
            words = f"Fly up to {count(reach, 'step')}." + " Take the planet’s benefit too." * four
        case tasks.Buy(total=int(total)):
            columns = sum(total >= need for need in components.numbers.columns)
            words = (
                f"A sum of {total} reaches {count(columns, 'column')}."
                + f" Gain {components.numbers.advance_vp} VP." * four
            )
        case tasks.Grow(_, points):
            words = f"Spend {count(points, 'point')}." + " You may upgrade." * (
                four and not handling.me.upgraded
            )
        case tasks.Research(_, draw, keep):
            words = (
                f"Draw {count(draw, 'card')}, and keep {min(draw, keep)}."
                + " You may plant one." * four
            )
        case tasks.Convert(_, left):
            words = f"Make up to {count(left, 'conversion')}." + " You may teach a dance." * four
        case _:
            words = "Buy a carving."
    if (bumped := foreseen.bumped) is None:
        return f"{words} Nobody is bumped."
    whose = (
        "your own" if bumped.seat == handling.view.seat else handling.port.seats[bumped.seat].whose
    )
    fate = ", which hibernates" if bumped.strength == STRONGEST else ""
    return f"{words} It bumps {whose} {bumped.strength}{fate}."


def tell(event: Event, seats: Sequence[Seat], components: Components) -> Prompt | None:
    """Cards that are drawn or discarded are counted, and never named."""
    words = _words(event, seats, components)
    if isinstance(event, events.Ended):
        return game_over(ENDINGS[event.ending])
    return (
        Prompt(event.seat, seats[event.seat].name, f"{words}.")
        if words and isinstance(event, events.Act)
        else None
    )


def _words(event: Event, seats: Sequence[Seat], components: Components) -> str | None:
    match event:
        case events.Drafted(name=name):
            return f"took {name_of(components, name)}"
        case events.Placed(strength=strength, space=space):
            return f"placed a {strength} on {space.removesuffix('-2').title()}"
        case events.Bumped(seat=seat, worker=worker):
            owner, own = seats[worker.seat], worker.seat == seat
            whose = "their" if own and not owner.is_you else owner.whose
            return f"bumped {whose}{' own' * own} {worker.strength}"
        case events.Returned(strength=strength, landed=landed):
            return f"took a {strength} into the {'landing area' if landed else 'pool'}"
        case events.Retrieved():
            return "retrieved"
        case events.Hatched(strength=strength):
            return f"gained a worker of strength {strength}"
        case events.Strengthened(strength=strength):
            return f"strengthened a worker to {strength}"
        case events.Hibernated(spot=spot):
            return (
                f"hibernated in {components.comb[components.comb_spots[spot - 1][0]].name}"
                if spot
                else "lost a 4, with no spot for it"
            )
        case events.Gained(goods=gained):
            return f"gained {goods.in_words(gained)}"
        case events.Paid(goods=paid):
            return f"paid {goods.in_words(paid)}"
        case events.Overflowed(goods=lost):
            return f"had no room for {goods.in_words(lost)}"
        case events.Discovered(planet=planet):
            return f"discovered {name_of(components, planet)}"
        case events.Built(tile=tile):
            return f"built {name_of(components, tile)}"
        case events.Framed():
            return "added a frame"
        case events.Upgraded():
            return "upgraded the faction"
        case events.Fired(source=source):
            return f"used the ability of {name_of(components, source)}"
        case events.Drew(cards=cards):
            return f"drew {count(cards, 'seed card')}"
        case events.Shed(cards=cards):
            return f"discarded {count(cards, 'seed card')}"
        case events.Played(card=card):
            return f"used the card {name_of(components, card)}"
        case events.Planted(card=card):
            return f"planted {name_of(components, card)}"
        case events.Taught(dance=dance):
            return f"taught the {name_of(components, dance)}"
        case events.Closing():
            return "set off the end: everyone has one more turn"
    return None
