"""Along the bottom: one's own dock, hive and seed cards."""

import functools
from collections.abc import Callable

from pygame import FRect, Vector2

from hivegames.core.words import count
from hivegames.games.apiary import counting, goods, hive, moves, tasks
from hivegames.games.apiary.goods import RESOURCES
from hivegames.games.apiary.moves import Move
from hivegames.games.apiary.state import SPACES
from hivegames.games.apiary.table import art as arts
from hivegames.games.apiary.table import faces, hive_view
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.handling import Handling
from hivegames.games.apiary.table.lower_panels import LIT
from hivegames.ui import marks, theme, widgets
from hivegames.ui.canvas import Canvas, around
from hivegames.ui.hotspots import Hotspot, Tip

_BAY = theme.Look("#2A2150", "#3F3270", 10, border="#8A6A3E")
_ABOUT_POOL = Tip("The active pool", "Drag one of these workers to an action space.")
_ABOUT_LANDING = Tip(
    "The landing area", "A bumped worker may wait here, to take an income when you retrieve."
)


def draw_dock(canvas: Canvas, rect: FRect, handling: Handling, art: Art) -> None:
    seat, player, task = handling.view.seat, handling.me, handling.task
    who = handling.sitting.seats[seat]
    canvas.panel(rect, theme.CARD)
    handling.rects[f"seat:{seat}"] = FRect(rect.left, rect.top, rect.width * 0.6, 140)
    widgets.emblem(canvas, who.colour, (rect.left + 26, rect.top + 25), 32)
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
        step = min(66, (bay.width - 46) / max(1, len(workers) - 1))
        for index, strength in enumerate(workers):
            at = Vector2(bay.centerx + (index - (len(workers) - 1) / 2) * step, bay.centery + 10)
            paint = functools.partial(_paint_worker, art, seat, strength, 68 if step > 50 else 44)
            spot = around(at, min(step, 60), 64)
            own_tip = Tip(f"A worker of strength {strength}", tip.text)
            if name == "pool" and not isinstance(task, tasks.Train):
                tries: list[Move] = [moves.Place(strength, space) for space in SPACES]
                handling.piece(canvas, f"worker:{strength}:{index}", spot, paint, own_tip, tries)
                continue
            click = moves.Strengthen(strength, name) if isinstance(task, tasks.Train) else None
            if handling.place(canvas, f"{name}:{strength}:{index}", spot, own_tip, click):
                marks.halo(canvas, at, 28)
            paint(canvas, at)
    _draw_button(canvas, FRect(rect.left + 10, rect.bottom - 60, rect.width - 20, 48), handling)


def _paint_worker(
    art: Art, seat: int, strength: int, size: float, canvas: Canvas, at: Vector2
) -> None:
    art.worker(canvas, seat, strength, at, size)


def _draw_button(canvas: Canvas, row: FRect, handling: Handling) -> None:
    task, rect = handling.task, FRect(row.topleft, (146, row.height))
    move: Move
    if isinstance(task, tasks.Turn) and task.acted:
        spare = sum(handling.packer.spare(handling.me))
        words = (
            f"{count(spare, 'resource')} will not fit, for {spare} favor"
            if spare
            else "All that you hold is stored"
        )
        widgets.button(
            canvas,
            "end-turn",
            rect,
            "End turn",
            functools.partial(handling.end_turn, rect),
            theme.MAIN,
            size=20,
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
        press = functools.partial(handling.press, move, rect)
        widgets.button(
            canvas,
            spot_id,
            rect,
            spot_id.title(),
            press,
            theme.MAIN,
            size=20,
            locked=move not in handling.legal,
        )
    canvas.keep_clear.append(rect)
    style, width = theme.LABEL.sized(13), row.right - rect.right - 10
    canvas.paragraph(
        words,
        (rect.right + 10, row.centery - 2 - canvas.height_of(words, style, width) / 2),
        width,
        style,
    )


def draw_hive(
    canvas: Canvas,
    rect: FRect,
    handling: Handling,
    art: Art,
    enlarge: Callable[[], None],
    shown: bool,
) -> None:
    """While the hive is enlarged it is not `shown` here, so that each hex is in one place."""
    player = handling.me
    lit = handling.place(canvas, "hive", rect)
    canvas.panel(rect, theme.DARK_WELL.rimmed(theme.LEGAL) if lit else theme.DARK_WELL)
    spots, spare = handling.packer.spots(player), handling.packer.spare(player)
    canvas.text(
        f"{sum(player.stock) - sum(spare)} of {len(spots)} stored",
        (rect.left + 12, rect.top + 17),
        arts.SMALL,
    )
    storing = handling.holding(canvas).startswith("stored:")
    list_room = FRect(rect.left + 4, rect.top + 28, 138, rect.height - 34)
    if storing:
        handling.place(canvas, "overflow", list_room)
    for index, kind in enumerate(RESOURCES):
        y = list_room.top + (index + 0.5) * list_room.height / 5
        art.token(canvas, kind, (rect.left + 23, y), 26)
        handling.rects[f"stock:{kind}"] = around((rect.left + 23, y), 26)
        figure = canvas.text(
            str(player.stock[index]), (rect.left + 41, y), theme.HEADING.inked(theme.CREAM)
        )
        if not spare[index]:
            canvas.text(kind.title(), (figure.right + 5, y + 1), arts.LIGHT.inked(theme.MUTED))
            continue
        tag = FRect(rect.left + 66, y - 14, 76, 28)
        canvas.panel(tag, theme.Look("#7A3A10", "#7A3A10", 9, border="#F0A050"))
        canvas.text(f"{spare[index]} over", (tag.left + 29, y), arts.SMALL)
        lost = goods.noun((kind,), spare[index])
        words = f"{lost} will become favor when your turn ends. Drag it to a spot to keep it."
        paint = functools.partial(_paint_token, art, kind)
        handling.piece(
            canvas,
            f"stored:{kind}:over",
            around((tag.left + 14, y), 26),
            paint,
            Tip("No room", words),
            [],
        )
    if shown:
        lens = hive_view.HiveLens(
            art, player, FRect(rect.left + 146, rect.top + 3, rect.width - 154, rect.height - 6)
        )
        hive_view.draw(canvas, art, player, lens, handling.board.fired)
        hive_view.offer_own(canvas, art, handling, lens)
        hive_view.draw_stores(canvas, art, player, lens, handling)
    button = FRect(rect.right - 40, rect.top + 6, 34, 34)
    widgets.button(
        canvas,
        "enlarge",
        button,
        "",
        enlarge,
        theme.BAR_BUTTON,
        "fit",
        tip=Tip("Enlarge your hive"),
        keeps_grip=True,
    )


def _paint_token(art: Art, kind: str, canvas: Canvas, at: Vector2) -> None:
    art.token(canvas, kind, at, 22)


class Cards:
    def __init__(self, handling: Handling, art: Art) -> None:
        self._handling, self._art = handling, art
        self._page = 0
        self._known: tuple[str, ...] = ()

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        handling, hand = self._handling, self._handling.view.hand
        canvas.text("Seeds", (rect.left + 2, rect.top + 18), theme.HEADING.inked(theme.CREAM))
        self._draw_planted(canvas, rect)
        row = FRect(rect.left, rect.top + 40, rect.width, rect.height - 42)
        if handling.place(canvas, "hand", row):
            canvas.panel(row.inflate(6, 4), LIT)
        across = max(1, int((row.width + 6) // (faces.CARD[0] + 4)))
        pages = max(1, -(-len(hand) // across))
        if len(hand) > len(self._known):
            self._page = pages - 1  # To the card that has just come.
        self._known, self._page = hand, min(self._page, pages - 1)
        if pages > 1:
            button = FRect(rect.left + 58, rect.top + 2, 76, 32)
            turn = functools.partial(setattr, self, "_page", (self._page + 1) % pages)
            widgets.button(
                canvas,
                "cards:page",
                button,
                f"{self._page + 1} of {pages}",
                turn,
                theme.BAR_BUTTON,
                "next",
                14,
            )
        if not hand:
            canvas.text("No cards in hand", row.center, arts.LIGHT, "centre")
        for index, name in enumerate(hand[self._page * across :][:across]):
            card = around((row.left + (index + 0.5) * row.width / across, row.centery), *faces.CARD)
            if handling.sitting.covered:
                faces.card_back(canvas, card)
                widgets.note(
                    canvas, "Click to peek", (card.centerx, card.bottom - 26), style=arts.SMALL
                )
                canvas.offer(
                    Hotspot(f"secret:{index}", card, functools.partial(handling.peek, card))
                )
            else:
                tries: list[Move] = [moves.Play(name), moves.Plant(name), moves.Discard(name)]
                paint = functools.partial(paint_card, self._art, name)
                handling.piece(
                    canvas, f"card:{name}", card, paint, faces.card_tip(self._art, name), tries
                )

    def _draw_planted(self, canvas: Canvas, rect: FRect) -> None:
        handling, art, player = self._handling, self._art, self._handling.me
        numbers, opened = art.box.numbers, hive.seed_slots(art.box, player)
        slots = numbers.seed_slots + numbers.frame_slots
        pitch = min(40, 160 / slots)
        left = rect.right - slots * pitch
        canvas.text("Planted", (left - 6, rect.top + 19), arts.LIGHT, "right")
        for index in range(slots):
            slot = FRect(left + index * pitch + 2, rect.top + 2, pitch - 4, 33)
            tip = Tip(
                "A seed slot",
                "A 4 at Research plants a card here." if index < opened else "A frame opens it.",
            )
            if index < len(player.planted):
                name = player.planted[index]
                now = counting.goal(
                    art.box, handling.board, handling.view.seat, art.box.seeds[name].goal, name
                )
                tip = faces.card_tip(art, name, f"It is planted, and worth {now} VP now.")
            lit = (
                handling.place(canvas, f"slot:{index}", slot, tip)
                and len(player.planted) <= index < opened
            )
            if index < len(player.planted):
                canvas.panel(slot, theme.Look("#3F9A78", "#1F5E48", 7, border="#F6E7C4"))
                canvas.text(
                    str(now), slot.center, theme.HEADING.sized(16).inked(theme.CREAM), "centre"
                )
            else:
                canvas.panel(slot, LIT if lit else arts.WELL)
                if index >= opened:
                    canvas.icon("lock", slot.center, 15, theme.MUTED)


def paint_card(art: Art, name: str, canvas: Canvas, at: Vector2) -> None:
    faces.card(canvas, art, name, at)
