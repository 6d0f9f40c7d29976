"""Whose decision it is, and what they can do."""

import math
from collections.abc import Sequence

from hivegames.core.text.sentence import Sentence
from hivegames.games.honeycombs.rules.moves import Move, Pass, Swap
from hivegames.games.honeycombs.rules.state import RaceView, SharedView
from hivegames.games.honeycombs.text.log import ENDINGS, SHOUT
from hivegames.session.prompts import Prompt, game_over
from hivegames.session.seats import Seat

_ALSO_SINGLE = "A joint with a “!” needs a tile beside it."


def holding(
    seat: int, dragged: bool, first: bool, glow: bool, fits: bool, turns_itself: bool
) -> Prompt:
    if first:
        lead = Sentence("{Drop} it on the felt.") if dragged else Sentence("{Click} the felt.")
        return Prompt(seat, lead, "The first tile can go anywhere.")
    if glow and not fits:
        return Prompt(seat, "This tile fits nowhere yet.", "Put it back, and try another.")
    if glow:
        drop, click = Sentence("{Drop} it on a glowing cell."), Sentence("{Click} a glowing cell.")
    else:
        drop = Sentence("{Drop} it on a cell beside the comb.")
        click = Sentence("{Click} a cell beside the comb.")
    if dragged or turns_itself:
        turning = Sentence("{R, the wheel or a right click} turns the tile.")
    else:
        turning = Sentence("{To turn it there, press and slide sideways}.")
    return Prompt(seat, drop if dragged else click, turning)


def in_race(view: RaceView, stuck: bool, wild: str) -> Prompt:
    """`wild` is the sentence about wild symbols, if there are any."""
    seat, faults = view.seat, view.me.faults
    if not view.comb:
        how = Sentence("{Drag} any tile from your tray onto the felt.")
        return Prompt(seat, "Start your comb.", how)
    if faults.mismatches:
        how = Sentence("{Drag} a tile to move it, then call again.")
        return Prompt(
            seat, "Mend the ringed edges.", _ALSO_SINGLE if faults.single_matches else how
        )
    if faults.strays:
        return Prompt(seat, "Your comb is in pieces.", "Fill the gap, or move the marked tiles.")
    if faults.single_matches:
        mend = (
            "Put a tile by a ringed joint." if view.tray else "Move a tile to mend a ringed joint."
        )
        return Prompt(seat, "Only one joint may have no tile beside it.", mend)
    if not view.tray:
        return Prompt(seat, "Every tile is placed.", f"Press “{SHOUT}” to end the round.")
    if stuck:
        return Prompt(seat, "No tile fits now.", "Move a tile that is in the comb, or Undo.")
    if wild:
        return Prompt(seat, "", f"Place every tile so that edges match. {wild}")
    return Prompt(seat, "", "Place every tile so that touching edges show the same symbol.")


def gave_up(seat: int) -> Prompt:
    return Prompt(seat, "You gave up.", "The others are racing on.")


def on_shared_comb(
    view: SharedView,
    mover: Seat,
    moves: Sequence[Move],
    covered: bool,
    in_hand: Prompt | None,
    wild: str,
) -> Prompt:
    board = view.board
    if board.ending:
        return game_over(ENDINGS[board.ending])
    seat, last = board.turn, turns_left(view) == 1
    lead = f"{mover.possessive} last turn." if last else f"{mover.possessive} turn."
    if not mover.is_person:
        return Prompt(seat, lead, "The bot is choosing a tile.")
    if covered:
        return Prompt(seat, lead, Sentence("Others, look away. {Click} your hand to see it."))
    if isinstance(moves[0], Swap):
        return Prompt(seat, "No tile fits.", Sentence("{Drag} one onto the stack to swap it."))
    if isinstance(moves[0], Pass):
        return Prompt(seat, "No tile fits.", "The stack is empty, so press Pass.")
    how = Sentence("{Drag} a tile to where its edges match the comb.")
    if wild:
        how = Sentence("{Drag} a tile to where its edges match. {wild}", wild=wild)
    return in_hand or Prompt(seat, lead, how)


def turns_left(view: SharedView) -> int:
    """For the seat to move, counting this one, if from now on every turn places a tile."""
    return view.in_hands[view.board.turn] + math.ceil(view.in_stack / len(view.in_hands))


def turn_count(view: SharedView) -> str:
    if view.board.ending:
        return "No turns left"
    now, left = view.board.turns_taken // len(view.in_hands) + 1, turns_left(view)
    return f"Last round: {now} of {now}" if left == 1 else f"Round {now} of {now + left - 1}"


def standing(view: SharedView) -> str:
    rivals = [score for seat, score in enumerate(view.scores) if seat != view.seat]
    best = "Best rival" if rivals[1:] else "Rival"
    return f"You {view.scores[view.seat]} · {best} {max(rivals)} · {turn_count(view)}"
