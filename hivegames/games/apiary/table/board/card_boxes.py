"""The boxes that a seed card is dropped on, to play, cash, plant, discard or keep it."""

from msgspec.structs import replace
from pygame import FRect

from hivegames.core.tuples import changed
from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.schema.goods import BASICS
from hivegames.games.apiary.table import keys
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.board.choices import WORDS
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Key
from hivegames.ui.render import theme

_DROP = theme.Look("#FFF3C4", "#FFE08A", 9, border="#D48F14", border_width=2)
_AIMED = theme.Look("#E4FBC8", "#BDEB94", 9, border="#0F7A3C", border_width=3.5)
_USES: dict[type, tuple[Key, str]] = {
    moves.Play: (keys.PLAY, "Play it"),
    moves.Plant: (keys.PLANT, "Plant it"),
    moves.Discard: (keys.DISCARD, "Discard it"),
    moves.Keep: (keys.HAND, "Add it to your hand"),
}


def draw(canvas: Canvas, room: FRect, inputs: ApiaryInput, art: Art, held: str | None) -> bool:
    """False if no card has a use now."""
    open_to = {type(move) for move in inputs.legal}
    if not (uses := [use for kind, use in _USES.items() if kind in open_to]):
        return False
    (main, label), *_ = uses
    if main == keys.DISCARD and isinstance(inputs.task, tasks.Convert):
        label = "Swap it for a new card"
    for key, box in (for_playing(room) if main == keys.PLAY else {main: room}).items():
        canvas.panel(box, _AIMED if inputs.aimed(canvas, box) else _DROP)
        wasted = key == keys.PLAY and held is not None and does_nothing(inputs, held)
        inputs.place(canvas, key, box, likeliest=not (isinstance(key, keys.Cash) or wasted))
        if isinstance(key, keys.Cash):
            canvas.text("Cash", (box.left + 8, box.centery), WORDS)
            art.token(canvas, key.kind, (box.right - 20, box.centery), 28)
        elif wasted:
            lines = ["Play it, though it", "would do nothing now"]
            canvas.block(lines, box.center, WORDS.inked(theme.BAD_INK), 18, "centre")
        else:
            canvas.text(label, box.center, theme.HEADING.sized(20), "centre")
    return True


def for_playing(room: FRect) -> dict[Key, FRect]:
    third, upper = (room.width + 4) / 3, room.height * 0.56
    boxes: dict[Key, FRect] = {keys.PLAY: FRect(room.topleft, (room.width, upper - 4))}
    for index, kind in enumerate(BASICS):
        corner = (room.left + third * index, room.top + upper)
        boxes[keys.Cash(kind)] = FRect(corner, (third - 4, room.height - upper))
    return boxes


def does_nothing(inputs: ApiaryInput, card: str) -> bool:
    """As with a trade that cannot be paid for."""
    board, me, seat_view = inputs.board, inputs.me, inputs.port.seat_view
    players = changed(board.players, seat_view.seat, replace(me, cards=me.cards - 1))
    spent = replace(board, players=players, played=(*board.played, card))
    after = seat_view.supposing(moves.Play(card))
    return after is not None and after.view.board == spent
