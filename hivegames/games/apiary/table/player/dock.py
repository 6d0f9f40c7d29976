"""One's own dock: the score, the workers that are home, and the button for the turn."""

import functools

from pygame import FRect, Vector2

from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import count
from hivegames.games.apiary.rules import moves, scoring, tasks
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import SPACES, STRONGEST
from hivegames.games.apiary.table import keys
from hivegames.games.apiary.table.art import SMALL, Art
from hivegames.games.apiary.table.board import areas
from hivegames.games.apiary.table.layout import FOLDED_DOCK
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.text import prompts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Action, Hotspot, Piece, Role, Tip
from hivegames.ui.render import theme
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import elements, marks

_BAY = theme.Look("#2A2150", "#3F3270", 10, border="#8A6A3E")
_ABOUT_POOL = Tip("The active pool", Sentence("{Drag} one of these workers to an action space."))
_ABOUT_LANDING = Tip(
    "The landing area", "A bumped worker may wait here, to take an income when you retrieve."
)
_ABOUT_RETURNING = Tip("Returning workers", "You have retrieved them. They come home one by one.")
_ABOUT_VP = Tip(
    "VP so far", "You start with 1 for each seat that moves before you. The log tells of the rest."
)
_ABOUT_SCORE = "Your VP so far, plus what your tiles, seeds, favor and tokens would score now."
_ABOUT_FAVOR = Sentence(
    "It scores at the end, by how far along its track you are. {Click to} see the track."
)
_LANDED = "That worker has landed: it returns to your pool when you retrieve."


def draw(
    canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art, score: int, open_standings: Action
) -> None:
    seat, player = inputs.view.seat, inputs.me
    who = inputs.port.seats[seat]
    canvas.panel(rect, theme.CARD)
    canvas.landmark("dock", rect)
    inputs.rects[keys.Seat(seat)] = FRect(rect.left, rect.top, rect.width * 0.6, 110).clip(rect)
    y, right = rect.top + 17, rect.right - 10
    elements.emblem(canvas, who.colour, (rect.left + 20, y), 24)
    track = art.components.numbers.favor
    steps = (("Now", player.favor), ("With one more", player.favor + 1), ("At most", -1))
    worth = tuple((label, f"{track[at]} VP") for label, at in steps if at < len(track))
    favor = Tip("Favor", _ABOUT_FAVOR, facts=worth)
    style = areas.small(canvas, theme.SOFT_INK)
    scores = canvas.text(f"= {track[player.favor]} VP", (right, y + 1), style, "right")
    label = canvas.text(str(player.favor), (scores.left - 4, y), theme.HEADING.sized(20), "right")
    art.icon(canvas, "favor", (label.left - 13, y - 1), 21)
    around_favor = FRect(label.left - 26, y - 14, right - label.left + 28, 28)
    canvas.offer(Hotspot("favor", around_favor, open_standings, favor))
    canvas.text(who.on_card, (rect.left + 37, y), theme.HEADING, room=label.left - rect.left - 66)
    _draw_scores(canvas, FRect(rect.left + 8, y + 12, rect.width - 18, 22), art, player.vp, score)
    if rect.height > FOLDED_DOCK:
        _draw_workers(canvas, rect, inputs, art)
        _draw_button(canvas, FRect(rect.left + 7, rect.bottom - 48, rect.width - 14, 40), inputs)


def _draw_workers(canvas: Canvas, rect: FRect, inputs: ApiaryInput, art: Art) -> None:
    seat, player, task = inputs.view.seat, inputs.me, inputs.task
    pool = FRect(rect.left + 7, rect.top + 52, (rect.width - 18) * 0.68, rect.height - 104)
    landing = FRect(pool.right + 4, pool.top, rect.right - 11 - pool.right, pool.height)
    returning = _returning(inputs)  # A retrieve has emptied the landing area.
    for bay, key, title, workers, tip in (
        (pool, keys.POOL, "Active pool", player.pool, _ABOUT_POOL),
        (landing, keys.LANDING, "Returning", returning, _ABOUT_RETURNING)
        if returning
        else (landing, keys.LANDING, "Landing", player.landing, _ABOUT_LANDING),
    ):
        lit = inputs.place(canvas, key, bay, tip)
        canvas.panel(bay, _BAY.rimmed(theme.LEGAL) if lit else _BAY)
        canvas.text(title, (bay.centerx, bay.top + 10), SMALL.inked("#D8D0F0"), "centre")
        step = min(56, (bay.width - 46) / max(1, len(workers) - 1))
        size = round(min(bay.height - 17, 64, max(step + 4, 34)))
        for index, strength in enumerate(workers):
            at = Vector2(bay.centerx + (index - (len(workers) - 1) / 2) * step, bay.centery + 7)
            paint = functools.partial(_paint_worker, art, seat, strength, size)
            spot = around(at, step, bay.height - 12)
            own_tip = Tip(f"A worker of strength {strength}", tip.text)
            if key == keys.POOL and not isinstance(task, tasks.Strengthen):
                tries: list[Move] = [moves.Place(strength, space) for space in SPACES]
                inputs.piece(canvas, keys.Worker(strength, index), spot, paint, own_tip, tries)
                continue
            docked = keys.Docked(key.name, strength, index)
            choosing = isinstance(task, tasks.Strengthen) and workers is not returning
            click = moves.Strengthen(strength, key.name) if choosing else None
            if inputs.place(canvas, docked, spot, own_tip, click):
                marks.halo(canvas, at, size / 2)
            if isinstance(task, tasks.Turn) and not inputs.holding(canvas):
                stays = functools.partial(inputs.decline, spot, _LANDED, "from-pool")
                landed = Piece(docked, stays, lambda grip: None, ready=False)
                canvas.offer(Hotspot(str(docked), spot, tip=own_tip, piece=landed, key=docked))
            paint(canvas, at)


def _returning(inputs: ApiaryInput) -> list[int]:
    recalls = (task for task in inputs.board.agenda if isinstance(task, tasks.Recall))
    return [one for task in recalls if task.seat == inputs.view.seat for one in task.workers]


def _draw_scores(canvas: Canvas, row: FRect, art: Art, so_far: int, total: int) -> None:
    """The star is what the log counts. The flag adds all that is scored at the end."""
    parts = (("So far", f"{so_far} VP"), ("At the end", f"{total - so_far} VP more"))
    left, y = row.left, row.centery
    for name, icon, figure, words, tip in (
        ("vp-so-far", "vp", so_far, "so far", _ABOUT_VP),
        ("vp", "end", total, "if it ended now", Tip("Your score", _ABOUT_SCORE, facts=parts)),
    ):
        art.icon(canvas, icon, (left + 9, y - 1), 18)
        right = canvas.text(str(figure), (left + 20, y), theme.HEADING.sized(17)).right
        right = canvas.text(words, (right + 4, y + 1), areas.small(canvas, theme.SOFT_INK)).right
        canvas.offer(Hotspot(name, FRect(left, row.top, right - left + 1, row.height), tip=tip))
        left = right + 10


def _paint_worker(
    art: Art, seat: int, strength: int, size: float, canvas: Canvas, at: Vector2
) -> None:
    art.worker(canvas, seat, strength, at, size)


def _draw_button(canvas: Canvas, row: FRect, inputs: ApiaryInput) -> None:
    seat, task = inputs.view.seat, inputs.task
    rect = FRect(row.topleft, (112, row.height))
    button = functools.partial(elements.button, canvas, look=theme.MAIN, size=17)
    if isinstance(task, tasks.Turn) and task.acted:
        words = "All that you hold is stored"
        if any(spare := inputs.packer.spare()):
            favor = scoring.favor_for(inputs.components, inputs.me, spare)
            prize = f"you get {favor} favor" if favor else "your favor is full"
            words = f"No room for {sum(spare)}: {prize}"
        rect.right = row.right  # Away from Retrieve, which a press too many would then hit.
        end = functools.partial(inputs.end_turn, rect)
        button(str(keys.END_TURN), rect, "End turn", end, role=Role.FINISH)
    elif isinstance(task, tasks.Offer):  # Done would only be a second "No, thanks".
        canvas.text(
            "Answer the offer above", row.center, areas.small(canvas, theme.SOFT_INK), "centre"
        )
        return
    else:
        move: Move
        if task is None or isinstance(task, tasks.Turn):
            move = moves.Retrieve()
            key = keys.RETRIEVE
            label = "Retrieve"
            words = _of_retrieving(inputs, seat)
        else:
            move, key, label = moves.Done(), keys.DONE, "Done"
            words = prompts.passing(task) if move in inputs.legal else "Finish this choice first"
        if _returning(inputs):
            words = "More workers are coming home"
        # With a worker left to place, a stray Enter should not spend the turn.
        role = None if key == keys.RETRIEVE and inputs.me.pool else Role.FINISH
        press = functools.partial(inputs.press, move, rect)
        button(str(key), rect, label, press, locked=move not in inputs.legal, role=role)
    canvas.keep_clear.append(rect)
    style, width = areas.small(canvas, theme.SOFT_INK), row.width - rect.width - 6
    top = row.centery - 2 - canvas.height_of(words, style, width) / 2
    left = rect.right + 7 if rect.left == row.left else row.left + 1
    canvas.paragraph(words, (left, top), width, style)


def _of_retrieving(inputs: ApiaryInput, seat: int) -> str:
    board = inputs.board
    away = [*inputs.me.landing, *counting.on_board(board, seat)]
    fours, workers = away.count(STRONGEST), count(len(away), "worker")
    if not fours:
        return f"Bring {workers} home, for incomes" if away else "No worker is out"
    others = len(away) - fours
    if not counting.can_hibernate(inputs.components, board, seat):
        return (
            f"{others} for income, but any 4 is lost"
            if others
            else "No 4 can hibernate, so it is lost"
        )
    if (room := counting.hibernations_left(inputs.components, board, seat)) < fours:
        return f"Only {room} of your 4s can hibernate"
    if others:
        return f"{others} for income, and {fours} to hibernate"
    return f"Bring {workers} home, to hibernate"
