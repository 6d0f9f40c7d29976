"""Nectar in plain words: the prompt, the log and the warnings."""

from collections.abc import Sequence

from hivegames.core import hexes
from hivegames.core.game import STOPPED, Event
from hivegames.core.sentence import Sentence
from hivegames.core.words import count, listed, ordinal
from hivegames.games.nectar.rules import events
from hivegames.games.nectar.rules.moves import Chain, End, Fly
from hivegames.games.nectar.rules.state import EXHAUSTED, STALL, Arrival, Board
from hivegames.games.nectar.table.move_input import Carried, Handling
from hivegames.games.nectar.text.components import tokens
from hivegames.session.prompts import Prompt, game_over, telling
from hivegames.session.seats import Seat


def ending(name: str, target: int, stall: int) -> str:
    return {
        STALL: f"Nobody banked for {count(stall, 'round')}, so the banks decide the places.",
        EXHAUSTED: f"Too little nectar is left for anyone still playing to reach {target}.",
        STOPPED: "Play was stopped. Those still playing are ranked by their banks.",
    }.get(name, f"The first to bank {target} wins.")


def prompt(handling: Handling, held: object) -> Prompt:
    board, components = handling.board, handling.layout.components
    if board.ending:
        return game_over(ending(board.ending, components.target, components.stall))
    mover, moves = handling.port.seats[board.turn], handling.moves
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
    elif handling.choice:
        text = "Choose how to pay for this flight."
    elif isinstance(held, Carried):
        text = "Pass it to a linked bee. One at home banks it."
    elif held:
        flights = [move for move, *_ in handling.options(held).values() if isinstance(move, Fly)]
        free = "Cells with a plus are a free step. " * any(not fly.boosts for fly in flights)
        text = free + "Dashed cells cost nectar." * any(fly.boosts for fly in flights)
    elif not any(isinstance(move, Fly) for move in moves):
        lead, text = (lead if board.moved else "No bee can move."), "Press End turn."
    elif any(isinstance(move, Chain) for move in moves):
        text = Sentence("{Drag} a bee, or pass a token along the chain.")
        text = "Move, pass a token along the chain, or end your turn." if board.moved else text
    else:
        text = (
            "Move another bee, or end your turn."
            if End() in moves
            else Sentence("{Drag} your bees: each may step one cell.")
        )
    return Prompt(board.turn, lead, text)


def warning(handling: Handling) -> str | None:
    """What is holding the game up, if anything."""
    board, layout = handling.board, handling.layout
    sealed = [seat for seat in board.playing if layout.terrain.sealed(board, seat)]
    if board.ending or not (sealed or board.dragging):
        return None
    left = count(layout.rounds_left(board), "round")
    whose = f"{handling.port.seats[sealed[0]].possessive} comb is sealed. " if sealed else ""
    return f"{whose}The game ends in {left} if nobody banks."


def status(board: Board, seat: int) -> str:
    if seat in board.finished:
        return "Winner" if board.place(seat) == 1 else f"Finished {ordinal(board.place(seat))}"
    carried = sum(sum(bee.load) for bee in board.swarm(seat))
    if not any(board.banks):
        return f"Carrying {carried}" if carried else ""
    lying = ordinal(board.place(seat))
    if board.ending:
        return lying
    return f"{lying}, carrying {carried}" if carried else f"{lying} so far"


def arrival(fly: Fly, outcome: Arrival) -> tuple[str, str]:
    """A flight's outcome, and an icon for it."""
    parts = [f"spend {tokens(fly.boosts)}"] if fly.boosts else ["step"]
    if outcome.victim:
        parts.append(f"sting for {count(sum(outcome.victim.load), 'point')}")
    elif outcome.picked:
        parts.append(f"pick up a {outcome.picked}")
    elif outcome.home and outcome.load:
        parts.append(f"bank {count(sum(outcome.load), 'point')}")
    elif outcome.home and fly.boosts:
        return f"{parts[0].capitalize()}, and have nothing left to bank", "warn"
    words = (listed(parts) if parts != ["step"] else "step here").capitalize()
    return (f"{words}. It could be stung there", "warn") if outcome.exposed else (words, "tick")


def tell(event: Event, seats: Sequence[Seat], target: int, stall: int) -> Prompt | None:
    did = telling(seats)
    match event:
        case events.Settled(seat=seat):
            return did(seat, "chose a comb.")
        case events.Rolled(seat=seat, face=face):
            return did(seat, f"rolled a {face}.")
        case events.Bloomed(value=value, cells=cells):
            return Prompt(
                None, "", f"Nectar worth {value} appeared on {count(len(cells), 'field')}."
            )
        case events.Flew(bee=bee, path=path, boosts=boosts, picked=picked):
            spent = f", spending {tokens(boosts)}" if boosts else ""
            found = f", and picked up a {picked}" if picked else ""
            way = hexes.bearing(path[0], path[-1])
            towards = "" if way is None else f" {hexes.COMPASS[way]}"
            flew = f"flew {count(len(path) - 1, 'cell')}" if boosts else "stepped"
            return did(bee.seat, f"{flew}{towards}{spent}{found}.")
        case events.Stung(seat=seat, victim=victim):
            whose = seats[victim.seat].whose
            return did(seat, f"stung {whose} bee, and took {count(sum(victim.load), 'point')}.")
        case events.Chained(seat=seat, value=value):
            return did(seat, f"passed a {value} along a chain.")
        case events.Banked(seat=seat, tokens=banked):
            return did(seat, f"banked {count(sum(banked), 'point')}.")
        case events.Finished(seat=seat, place=place):
            return did(seat, f"reached {target}, in {ordinal(place)} place.")
        case events.Stuck(seat=seat):
            return did(seat, "could not move any bee.")
        case events.Ended(ending=name):
            return game_over(ending(name, target, stall))
    return None
