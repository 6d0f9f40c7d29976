"""Whose decision it is, what they can do, and how the game stands."""

from collections.abc import Sequence

from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import count, listed, ordinal
from hivegames.games.nectar.rules.layout import Layout
from hivegames.games.nectar.rules.moves import Chain, End, Fly, Move
from hivegames.games.nectar.rules.state import Arrival, Board
from hivegames.games.nectar.text.components import tokens
from hivegames.games.nectar.text.log import ending
from hivegames.session.prompts import Prompt, game_over
from hivegames.session.seats import Seat

CHOOSE_PAYMENT = "Choose how to pay for this flight, on the right."
HOLDING_TOKEN = "Pass it to a linked bee. One at home banks it."
PASS_ALL = "Pass all"
END_GAME = "End game"


def holding_bee(flights: Sequence[Fly], linked: bool) -> str:
    free, costly = (any(bool(fly.boosts) == kind for fly in flights) for kind in (False, True))
    if linked:
        fly = "Fly it, or put" if flights else "Put"
        return f"{fly} it on a linked bee to pass all its nectar."
    return "Cells with a plus are a free step. " * free + "Dashed cells cost nectar." * costly


def prompt(
    layout: Layout, board: Board, mover: Seat, moves: Sequence[Move], under_way: str | None
) -> Prompt:
    """`under_way` is the words for a flight or a pass that the player has begun."""
    if board.ending:
        return game_over(ending(board.ending, layout.components, layout.targets))
    lead = f"{mover.possessive} turn."
    if not mover.is_person:
        text = "The bot is choosing a comb." if board.phase == "comb" else "A bot is playing it."
    elif board.phase == "comb":
        text = Sentence("{Drag} your swarm to a free comb, or {click} one.")
    elif board.phase == "roll":
        text = "Roll the die to bring nectar."
    elif board.phase == "put":
        lead, text = "Too few tokens are left.", Sentence("{Drag} each to a field of your choice.")
    elif board.phase == "send":
        lead, text = "A sting!", Sentence("{Drag} the stung bee to a free cell of its comb.")
    elif under_way is not None:
        text = under_way
    elif not any(isinstance(move, Fly) for move in moves):
        lead, text = (lead if board.moved else "No bee can move."), "Press End turn."
    elif any(isinstance(move, Chain) for move in moves):
        text = Sentence("{Drag} a bee, or pass nectar along the chain.")
        text = "Move, pass nectar along the chain, or end your turn." if board.moved else text
    elif End() in moves:
        steps = any(isinstance(move, Fly) and not move.boosts for move in moves)
        text = f"{'Move another bee' if steps else 'Spend nectar to fly on'}, or end your turn."
    else:
        text = Sentence("{Drag} your bees: each may step one cell.")
    return Prompt(board.turn, lead, text)


def caption(layout: Layout, board: Board) -> tuple[str, str]:
    """Where the turn stands, and an icon for that."""
    if board.ending:
        return "The game is over.", "flag"
    if board.phase == "comb":
        return "A swarm’s comb is its home, and its bank.", "home"
    if board.phase == "roll":
        faces = listed([str(face) for face in layout.fruitful(board)], "or")
        return f"{f'A {faces}' if faces else 'No roll'} would bring new nectar.", "star"
    if board.phase == "put":
        return "Whoever rolled chooses the fields.", "star"
    if board.phase == "send":
        return "The stung bee starts again from its comb.", "home"
    if fresh := sum(not bee.stepped for bee in board.swarm(board.turn)):
        return f"{count(fresh, 'bee has a', 'bees have a')} step left.", "arrow"
    return "Every bee has had its step.", "tick"


def key(target: int) -> list[tuple[str, str, str]]:
    """Each rule's name, with a few words for its mark and a sentence for where there is room."""
    return [
        ("Step", "Has a step left", "Each bee may move one cell in a turn."),
        ("Boost", "Costs nectar", "Spend a token to fly that many more cells."),
        ("Chain", "Can pass nectar", "Pass one token, or put a bee on another to pass all."),
        ("Danger", "Could be stung", "A rival could land on it, and take its nectar."),
        ("Bank", f"{target} at home wins", f"Bring {target} home to win."),
    ]


def warning(layout: Layout, board: Board, seats: Sequence[Seat]) -> str | None:
    """What is holding the game up, if anything."""
    sealed = [seat for seat in board.playing if layout.terrain.sealed(board, seat)]
    if board.ending or not (sealed or board.dragging):
        return None
    left = count(layout.rounds_left(board), "round")
    whose = f"{seats[sealed[0]].possessive} comb is sealed. " if sealed else ""
    return f"{whose}The game ends in {left} if nobody banks."


def offer_to_end(board: Board) -> tuple[str, str]:
    """The question, and what follows from a yes."""
    idle = count(board.round - board.last_bank - 1, "round")
    outcome = (
        "Those still playing will be ranked by their banks."
        if board.finished
        else "The banks will decide the places, and nobody will win."
    )
    return "End the game now?", f"Nobody has banked for {idle}. {outcome}"


def status(board: Board, seat: int) -> str:
    if seat in board.finished:
        return "Winner" if board.place(seat) == 1 else f"Finished {ordinal(board.place(seat))}"
    carried = sum(sum(bee.load) for bee in board.swarm(seat))
    if not any(board.banks):
        return f"Carrying {carried}" if carried else ""
    place = ordinal(board.place(seat))
    if board.ending:
        return place
    return f"{place}, carrying {carried}" if carried else f"{place} so far"


def outcome(fly: Fly, arrival: Arrival) -> tuple[str, str]:
    """A flight's outcome, and an icon for it."""
    parts = [f"spend {tokens(fly.boosts)}"] if fly.boosts else ["step"]
    if arrival.victim:
        parts.append(f"sting for {count(sum(arrival.victim.load), 'point')}")
    elif arrival.picked:
        parts.append(f"pick up a {arrival.picked}")
    elif arrival.home and arrival.load:
        parts.append(f"bank {count(sum(arrival.load), 'point')}")
    elif arrival.home and fly.boosts:
        return f"{parts[0].capitalize()}, and have nothing left to bank", "warn"
    words = (listed(parts) if parts != ["step"] else "step here").capitalize()
    return (f"{words}. It could be stung there", "warn") if arrival.exposed else (words, "tick")


def pass_outcome(passes: Sequence[Chain], banks: bool, exposed: bool) -> tuple[str, str]:
    """As `outcome`, for one token or a whole load."""
    values = tuple(sorted(move.value for move in passes))
    words = f"Pass {tokens(values)}" + f", and bank {count(sum(values), 'point')}" * banks
    return (f"{words}. It could be stung there", "warn") if exposed else (words, "tick")
