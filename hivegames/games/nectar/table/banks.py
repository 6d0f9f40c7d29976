"""The right column: every seat's bank and place, and the button for the turn."""

import functools

from pygame import FRect, Vector2

from hivegames.core.text.words import count
from hivegames.games.nectar.rules.moves import End, Roll
from hivegames.games.nectar.table.art import Art
from hivegames.games.nectar.table.move_input import NectarInput
from hivegames.games.nectar.text import prompts
from hivegames.session import seats
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Role, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements


def draw(canvas: Canvas, column: FRect, inputs: NectarInput, art: Art) -> dict[int, Vector2]:
    """Returns where each seat's bank is."""
    board, target = inputs.board, art.components.target
    button = FRect(column.left, column.bottom - 66, column.width, 64)
    pitch = min(160, (button.top - column.top) / len(board.banks))
    banks = {}
    for index, seat in enumerate(inputs.layout.turn_order(board)):
        card = FRect(column.left, column.top + index * pitch, column.width, pitch - 11)
        who, bank = inputs.port.seats[seat], board.banks[seat]
        shown = round(canvas.motion.ease((inputs, "bank", seat), sum(bank), 700))
        active = seat == board.turn and not board.ending
        kind = seats.kind_label(who.kind)
        status = prompts.status(board, seat) or who.level
        table_parts.seat_card(canvas, card, who, status, str(shown), f"of {target}", active)
        track = FRect(card.left + 11, card.top + 50, card.width - 22, 20)
        table_parts.pips(canvas, track, min(shown, target), target, who.colour)
        banks[seat] = Vector2(track.center)
        if card.height > 130:
            well = FRect(
                card.left + 10, track.bottom + 6, card.width - 20, card.bottom - track.bottom - 18
            )
            canvas.panel(well, theme.PAPER_WELL)
            if not bank:
                canvas.text("Nothing banked yet", well.center, theme.LABEL, "centre")
            for value, times, at in art.stacks(bank, (well.centerx, well.centery - 5), 52):
                art.token(canvas, value, at, 36, times)
        words = f"{kind}. {count(sum(bank), 'point')} banked for good; {target} finishes."
        canvas.rather_clear += [card] * 4  # The score should stay in view.
        if seat == inputs.port.seat_view.seat:
            canvas.landmark("own-bank", card)
        canvas.offer(Hotspot(f"seat:{seat}", card, tip=Tip(who.name, words)))

    rolling = board.phase in ("comb", "roll")
    move = Roll() if rolling else End()
    spot_id, label = ("roll", "Roll") if rolling else ("end-turn", "End turn")
    press = functools.partial(inputs.attempt, move, button)
    canvas.keep_clear.append(button)
    locked = move not in inputs.moves
    elements.button(
        canvas,
        spot_id,
        button,
        label,
        press,
        theme.MAIN,
        size=25,
        locked=locked,
        role=Role.BEGIN if rolling else Role.FINISH,
    )
    return banks
