"""Whose decision it is, what they can do, and what a flight would bring."""

from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import count, listed, signed
from hivegames.games.beez.rules.moves import Face, Move, Store
from hivegames.games.beez.rules.state import Board, Landing
from hivegames.games.beez.text.components import nectar
from hivegames.games.beez.text.log import ENDINGS
from hivegames.session.prompts import Prompt, game_over
from hivegames.session.seats import Seat

# What the caption under the meadow says, each with its icon.
LANDINGS = ("Each number is a distance, and picks your comb’s row", "flag")
FULL_ROWS = ("Crossed nectar does not fit: that distance’s rows are full", "cross")
ONE_TO_GO = ("One more nectar in a comb brings the last round", "warn")
LAST_ROUND = ("Last round! The cards are scored when it ends", "warn")

DISCARD = "Keep two secret cards, and discard the third."

_BOT_IS = {
    "discard": "The bot is choosing its cards.",
    "start": "The bot is placing its bee.",
    "store": "The bot is storing nectar.",
}


def prompt(board: Board, mover: Seat, moves: list[Move], holding: bool, glow: bool) -> Prompt:
    if board.ending:
        return game_over(ENDINGS[board.ending])
    lead = f"{mover.possessive} last turn." if board.closing else f"{mover.possessive} turn."
    room = len({move.slot for move in moves if isinstance(move, Store)})
    if not mover.is_person:
        text = _BOT_IS.get(board.phase, "The bot is planning a flight.")
    elif board.phase == "discard":
        text = DISCARD
    elif board.phase == "start":
        text = Sentence("{Drag} your bee to a cell beside the hive.")
    elif board.phase == "store" and board.offer[1:] and room > 1:
        text = Sentence("{Drag} the large nectar and one small to a row marked {n}.", n=board.flown)
    elif board.phase == "store" and board.offer[1:]:
        text = Sentence("Room for only one: {drag} a glowing token to the free cell.")
    elif board.phase == "store" and board.offered[1:]:
        text = Sentence("{Drag} one of the glowing tokens to a row marked {n}.", n=board.flown)
    elif board.phase == "store":
        text = Sentence("{Drag} the glowing nectar to a row marked {n}.", n=board.flown)
    elif holding:
        where = "a glowing cell" if glow else "a cell"
        text = f"Your bee is ready. Pick {where} to fly there."
    elif board.phase == "drop":
        lead, text = "A water drop!", Sentence("{Drag} your bee to fly again, or press Stay here.")
    elif any(isinstance(move, Face) for move in moves):
        lead, text = "No flight is open.", Sentence("{Drag} your bee the way that it should face.")
    elif glow:
        text = Sentence("{Drag} your bee to a numbered cell, to gather nectar.")
    else:
        text = Sentence("{Drag} your bee. Its compass says how far it flies each way.")
    return Prompt(board.turn, lead, text)


def outcome(landing: Landing) -> tuple[str, str]:
    """A flight's outcome, and an icon for it."""
    far, taken = landing.distance, listed(nectar(pile[0]) for pile in landing.offer)
    if landing.flies_again:
        return f"Fly {far} to a water drop, and you may fly again", "redo"
    if not landing.offer:
        return f"Fly {far}: no nectar here", "arrow"
    if not landing.slots:
        return f"Fly {far}: {taken}, but no room in those rows", "warn"
    if len(landing.slots) < len(landing.offer):
        return f"Fly {far}: {taken}, but room for only one", "warn"
    return f"Fly {far}: {taken}, for a row marked {far}", "tick"


def storing(changes: list[tuple[str, int]], whole: bool) -> tuple[str, str]:
    """What a token in one cell would do to each card, by name, and an icon for it.

    `whole` if the secret cards are among them.
    """
    gains = [f"{signed(gain)} from {name}" for name, gain in changes if gain]
    if not gains:
        return f"Stored here: no points {'yet' if whole else 'from the public cards'}", "arrow"
    total = sum(gain for _, gain in changes)
    return f"Stored here: {listed(gains)}", "tick" if total > 0 else "warn"


def about_comb(points: int, whole: bool, goal: int) -> str:
    """`whole` if the points count the secret cards too."""
    so_far = count(points, "point")
    score = (
        f"{so_far} so far, from all five cards."
        if whole
        else f"{so_far} so far, from the three public cards. “+?” is for the two secret ones."
    )
    return f"{score} The last round comes when a comb has {count(goal, 'token')}."


def no_room(who: Seat, distance: int) -> tuple[str, str]:
    return f"No room in {who.whose} rows marked {distance}, so the nectar stays", "warn"
