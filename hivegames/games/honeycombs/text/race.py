"""What is said round a race."""

from hivegames.core.race.racing import RaceWords
from hivegames.core.setup import Help
from hivegames.games.honeycombs.rules.moves import Call
from hivegames.games.honeycombs.text.log import SHOUT

HELP: dict[Help, str] = {
    "none": "No help",
    "fit": "Turn to fit",
    "glow": "Cells that fit glow",
    "full": "Full guidance",
}
LOOK_FIRST = "Look before you drop"
STILL_WAITING = "Wait a moment: guessing costs time."


def price_of_guess(seconds: int, charged: bool) -> str:
    if charged:
        return f"Wrong again, so you wait {seconds} seconds."
    return f"Another miss now costs {seconds} seconds."


def _last_word(move: str, name: str, clock: str) -> tuple[str, str]:
    if move == str(Call()):
        return SHOUT, f"{name} called at {clock}"
    return "Hands off", f"{name} gave up at {clock}"


WORDS = RaceWords(
    countdown="The tiles turn up after the countdown.",
    paused="The clock stands at {clock}. The tiles turn up after a countdown.",
    in_turn=(
        "Everyone races alone, from 00:00, while those who went before play back alongside. "
        "The earliest call ends the round, and every comb counts as it stood then."
    ),
    side_by_side="The first to place every tile and call ends the round.",
    gave_up="You gave up: your comb stays as it is.",
    undo="Take back your last tile.",
    nothing_to_undo="Nothing to take back: you have placed no tile.",
    takeover="Whoever takes this seat sees {name}’s tiles, and has what the bot has built.",
    second_go="{name} would race from 00:00, with tiles that have been seen.",
    slow_bots="Bots take much longer over each tile.",
    last_word=_last_word,
)
