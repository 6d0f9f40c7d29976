"""One's own dock: the score, the workers that are home, and the button for the turn."""

import functools

from pygame import FRect, Vector2

from hivegames.core.sentence import Sentence
from hivegames.core.words import count
from hivegames.games.apiary.rules import counting, moves, tasks
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import SPACES
from hivegames.games.apiary.table import art as arts
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.move_input import Handling
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Piece, Role, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

_BAY = theme.Look("#2A2150", "#3F3270", 10, border="#8A6A3E")
_ABOUT_POOL = Tip("The active pool", Sentence("{Drag} one of these workers to an action space."))
_ABOUT_LANDING = Tip(
    "The landing area", "A bumped worker may wait here, to take an income when you retrieve."
)
_LANDED = "That worker has landed: it returns to your pool when you retrieve."


def draw(canvas: Canvas, rect: FRect, handling: Handling, art: Art) -> None:
    seat, player, task = handling.view.seat, handling.me, handling.task
    who = handling.port.seats[seat]
    canvas.panel(rect, theme.CARD)
    canvas.landmark("dock", rect)
    handling.rects[f"seat:{seat}"] = FRect(rect.left, rect.top, rect.width * 0.6, 140)
    elements.emblem(canvas, who.colour, (rect.left + 26, rect.top + 25), 32)
    right = rect.right - 12
    for icon, figure, about in (
        ("favor", player.favor, "Favor scores at the end."),
        ("vp", player.vp, "VP gained in play. Tiles and goals score at the end."),
    ):
        label = canvas.text(str(figure), (right, rect.top + 25), theme.HEADING.sized(22), "right")
        art.icon(canvas, icon, (label.left - 14, rect.top + 24), 24)
        canvas.offer(
            Hotspot(
                icon,
                FRect(label.left - 28, rect.top + 8, label.width + 30, 34),
                tip=Tip("VP" if icon == "vp" else "Favor", about),
            )
        )
        right = label.left - 38
    canvas.text(
        who.name, (rect.left + 50, rect.top + 25), theme.HEADING, room=right - rect.left - 46
    )

    pool = FRect(rect.left + 10, rect.top + 47, (rect.width - 26) * 0.66, rect.height - 115)
    landing = FRect(pool.right + 6, pool.top, rect.right - 16 - pool.right, pool.height)
    for bay, name, workers, tip in (
        (pool, "pool", player.pool, _ABOUT_POOL),
        (landing, "landing", player.landing, _ABOUT_LANDING),
    ):
        lit = handling.place(canvas, name, bay, tip)
        canvas.panel(bay, _BAY.rimmed(theme.LEGAL) if lit else _BAY)
        canvas.text(
            "Active pool" if name == "pool" else "Landing",
            (bay.centerx, bay.top + 12),
            arts.SMALL.inked("#D8D0F0"),
            "centre",
        )
        step = min(66, (bay.width - 56) / max(1, len(workers) - 1))
        size = 68 if step > 60 else 56 if step > 44 else 44
        for index, strength in enumerate(workers):
            at = Vector2(bay.centerx + (index - (len(workers) - 1) / 2) * step, bay.centery + 10)
            paint = functools.partial(_paint_worker, art, seat, strength, size)
            spot = around(at, min(step, 60), 64)
            own_tip = Tip(f"A worker of strength {strength}", tip.text)
            if name == "pool" and not isinstance(task, tasks.Train):
                tries: list[Move] = [moves.Place(strength, space) for space in SPACES]
                handling.piece(canvas, f"worker:{strength}:{index}", spot, paint, own_tip, tries)
                continue
            click = moves.Strengthen(strength, name) if isinstance(task, tasks.Train) else None
            if handling.place(canvas, f"{name}:{strength}:{index}", spot, own_tip, click):
                marks.halo(canvas, at, 28)
            if isinstance(task, tasks.Turn) and not handling.holding(canvas):
                spot_id = f"{name}:{strength}:{index}"
                stays = functools.partial(handling.decline, spot, _LANDED, "from-pool")
                landed = Piece(spot_id, stays, lambda grip: None, ready=False)
                canvas.offer(Hotspot(spot_id, spot, tip=own_tip, piece=landed))
            paint(canvas, at)
    _draw_button(canvas, FRect(rect.left + 10, rect.bottom - 60, rect.width - 20, 48), handling)


def _paint_worker(
    art: Art, seat: int, strength: int, size: float, canvas: Canvas, at: Vector2
) -> None:
    art.worker(canvas, seat, strength, at, size)


def _draw_button(canvas: Canvas, row: FRect, handling: Handling) -> None:
    seat = handling.view.seat
    task, rect = handling.task, FRect(row.topleft, (146, row.height))
    move: Move
    if isinstance(task, tasks.Turn) and task.acted:
        spare = sum(handling.packer.spare(handling.me))
        words = (
            f"{count(spare, 'resource')} will not fit, for {spare} favor"
            if spare
            else "All that you hold is stored"
        )
        elements.button(
            canvas,
            "end-turn",
            rect,
            "End turn",
            functools.partial(handling.end_turn, rect),
            theme.MAIN,
            size=20,
            role=Role.FINISH,
        )
    else:
        retrieving = task is None or isinstance(task, tasks.Turn)
        move, spot_id = (moves.Retrieve(), "retrieve") if retrieving else (moves.Done(), "done")
        away = len(handling.me.landing) + len(counting.on_board(handling.board, handling.view.seat))
        words = (
            f"Bring {count(away, 'worker')} home, and take incomes" if away else "No worker is out"
        )
        if not retrieving:
            words = "Pass up what is left" if move in handling.legal else "Finish this choice first"
        if any(isinstance(t, tasks.Recall) and t.workers for t in handling.board.agenda):
            words = "More workers are on their way home" if handling.board.turn == seat else words
        press = functools.partial(handling.press, move, rect)
        elements.button(
            canvas,
            spot_id,
            rect,
            spot_id.title(),
            press,
            theme.MAIN,
            size=20,
            locked=move not in handling.legal,
            role=None if retrieving and handling.me.pool else Role.FINISH,
        )
    canvas.keep_clear.append(rect)
    style, width = theme.LABEL.sized(13), row.right - rect.right - 10
    canvas.paragraph(
        words,
        (rect.right + 10, row.centery - 2 - canvas.height_of(words, style, width) / 2),
        width,
        style,
    )
