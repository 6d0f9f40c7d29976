"""Sheets that lie over the board for a while: a hive enlarged, and the standings."""

from collections.abc import Callable

from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.core.hexes import cell_text
from hivegames.core.words import count
from hivegames.games.apiary import hive, moves, scoring
from hivegames.games.apiary.goods import RESOURCES
from hivegames.games.apiary.table import art as arts
from hivegames.games.apiary.table import faces, hive_view, side_panels
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.handling import Handling
from hivegames.games.apiary.table.hive_view import FRAME_RIM, HiveLens
from hivegames.ui import furniture, marks, theme, widgets
from hivegames.ui.canvas import Canvas
from hivegames.ui.easel import around
from hivegames.ui.hotspots import Hotspot
from hivegames.ui.phrasing import phrased

SHEET = theme.Look("#3A2614", "#22150A", 18, "#120A04", 3, theme.BRASS, 2, shadow=18)
_HEADING = theme.HEADING.sized(21).inked("#FFD960")


def sheet(
    canvas: Canvas, rect: FRect, handling: Handling, title: str, close: Callable[[], None] | None
) -> FRect:
    canvas.panel(rect, SHEET)
    handling.cover(canvas, rect)
    canvas.landmark("drawer", rect)
    canvas.text(title, (rect.left + 20, rect.top + 26), _HEADING, room=rect.width - 90)
    if close:
        widgets.button(
            canvas,
            "shut",
            FRect(rect.right - 50, rect.top + 9, 39, 39),
            "",
            close,
            theme.BAR_BUTTON,
            "cross",
        )
    return FRect(rect.left + 20, rect.top + 52, rect.width - 40, rect.height - 66)


def draw_hive(
    canvas: Canvas, rect: FRect, handling: Handling, art: Art, seat: int, close: Callable[[], None]
) -> None:
    player, own = handling.board.players[seat], seat == handling.view.seat
    room = sheet(canvas, rect, handling, f"{handling.sitting.seats[seat].possessive} hive", close)
    facts = FRect(room.topleft, (216, room.height))
    for index, kind in enumerate(RESOURCES):
        at = (facts.left + 16 + 42 * index, facts.top + 16)
        art.token(canvas, kind, at, 30)
        canvas.text(
            str(player.stock[index]),
            (at[0], at[1] + 28),
            theme.HEADING.inked(theme.CREAM),
            "centre",
        )
    lines = (
        f"{count(player.cards, 'card')} in hand",
        f"{count(player.explored, 'explore token')}",
        f"Landing area: {', '.join(map(str, player.landing)) or 'empty'}",
        f"Planted: {len(player.planted)} of {hive.seed_slots(art.box, player)}",
    )
    y = facts.top + 76
    for line in lines:
        canvas.text(line, (facts.left, y), arts.LIGHT)
        y += 20
    side = None if own else handling.sitting.open_side(seat)
    for index, name in enumerate((*player.planted, *(side.view.hand if side else ()))[:8]):
        row = FRect(facts.left + index % 2 * 106, y - 6 + index // 2 * 28, 102, 25)
        planted = name in player.planted
        canvas.panel(
            row,
            theme.Look("#3F9A78", "#1F5E48", 7) if planted else arts.WELL.rimmed(theme.MUTED, 1),
        )
        canvas.text(art.box.seeds[name].name, row.center, arts.LIGHT, "centre", 96)
        canvas.offer(
            Hotspot(
                f"seed:{name}",
                row,
                tip=faces.card_tip(art, name, "It is planted." if planted else "It is in hand."),
            )
        )
    if player.reserve:
        canvas.text("Reserve", (facts.left, facts.bottom - 84), arts.LIGHT)
    for index, name in enumerate(player.reserve):
        at = (facts.left + 30 + 60 * index, facts.bottom - 36)
        faces.tile(canvas, art, name, at, 34)
        canvas.offer(Hotspot(f"reserve:{name}", around(at, 58), tip=faces.tile_tip(art, name)))
    lens = HiveLens(
        art, player, FRect(facts.right + 10, rect.top + 16, room.width - 260, rect.height - 32)
    )
    hive_view.draw(canvas, art, player, lens, handling.board.fired)
    if own:
        hive_view.offer_own(canvas, art, handling, lens)
    else:
        hive_view.offer_tips(canvas, art, player, lens)
    hive_view.draw_stores(canvas, art, player, lens, handling if own else None)


def draw_framing(canvas: Canvas, rect: FRect, handling: Handling, art: Art) -> None:
    """The frame is held by a sharp corner, which is the hex that a move names."""
    player = handling.me
    room = sheet(canvas, rect, handling, "Add a frame", None)
    lens = HiveLens(
        art,
        player,
        FRect(room.left + 200, rect.top + 8, room.width - 200, rect.height - 18),
        margin=2,
    )
    cells = [*lens.cells, *hexes.rim(lens.cells)]
    for cell in lens.cells:
        marks.outline(canvas, lens.point(cell), lens.radius, theme.MUTED, 1.5, 0.2)
    hive_view.draw(canvas, art, player, lens)
    hive_view.draw_stores(canvas, art, player, lens, None)
    grip = canvas.controls.hands.holding("frame")
    turn = grip.turn % 3 if grip else 0
    with canvas.clipped_to(rect.inflate(-8, -8)):
        for cell in cells:
            if handling.place(canvas, f"hex:{cell_text(cell)}", lens.rect(cell), hexagonal=True):
                marks.glow(canvas, lens.point(cell), lens.radius * 0.9, 1)
            if (
                grip
                and canvas.controls.aiming()
                and handling.under(grip.point) == f"hex:{cell_text(cell)}"
            ):
                fits = moves.Frame(cell, turn) in handling.legal
                for part in hive.frame_cells(cell, turn):
                    marks.outline(
                        canvas,
                        lens.point(part),
                        lens.radius,
                        theme.LEGAL if fits else theme.BAD,
                        7,
                        wash=0.35,
                    )
    words = "Drag it so that its dot is on a glowing hex. R or the wheel turns it."
    canvas.paragraph(phrased(words, canvas.controls), room.topleft, 190, arts.LIGHT)

    def paint(canvas: Canvas, at: Vector2) -> None:
        for part in hive.frame_cells((0, 0), turn):
            arts.socket(
                canvas,
                at + lens.point(part) - lens.point((0, 0)),
                lens.radius * 0.9,
                FRAME_RIM,
                "#24463E",
            )
        marks.halo(canvas, at, 7)

    handle = around((room.left + 104, room.centery + 10), 216, 190)
    handling.piece(canvas, "frame", handle, paint, None, [], turns=True)
    if grip and not grip.dragged:
        furniture.turn_buttons(canvas, grip, handle)


def draw_standings(
    canvas: Canvas, rect: FRect, handling: Handling, art: Art, close: Callable[[], None]
) -> None:
    board, box = handling.board, art.box
    room = sheet(canvas, rect, handling, f"Standings: {side_panels.nearness(board).lower()}", close)
    score = FRect(room.right - 250, room.top, 250, room.height)
    canvas.text(
        "If the game ended now", (score.left, score.top + 8), theme.HEADING.inked(theme.CREAM)
    )
    lines = scoring.lines(box, board, handling.view.seat)
    rows = [
        *((line.label, line.points) for line in lines),
        ("Your total", sum(line.points for line in lines)),
    ]
    for index, (label, points) in enumerate(rows):
        y, style = (
            score.top + 38 + index * 26,
            theme.STRONG.inked(theme.LEGAL)
            if index == len(lines)
            else theme.BODY.inked(theme.CREAM),
        )
        canvas.text(label, (score.left, y), style)
        canvas.text(str(points), (score.right, y), style, "right")

    left = FRect(room.topleft, (room.width - 290, room.height))
    canvas.text(
        "The favor track, and what it scores",
        (left.left, left.top + 8),
        theme.HEADING.inked(theme.CREAM),
    )
    track = box.numbers.favor
    pitch = left.width / len(track)
    for step, points in enumerate(track):
        cell = FRect(left.left + step * pitch, left.top + 26, pitch - 2, 132)
        canvas.panel(cell, theme.Look("#5A3A86", "#3A2460", 6))
        if pitch > 18 or step % 5 == 0:
            canvas.text(str(points), (cell.centerx, cell.top + 12), arts.SMALL, "centre")
        for seat, player in enumerate(board.players):
            if player.favor == step:
                widgets.emblem(
                    canvas, art.colours[seat], (cell.centerx, cell.top + 34 + 21 * seat), 20
                )
    top = left.top + 184
    canvas.text(
        "The comb: tokens, and the VP that they hold",
        (left.left, top),
        theme.HEADING.inked(theme.CREAM),
    )
    width = (left.width - 90) / len(board.players)
    for index, paid in enumerate(scoring.sector_prizes(box, board)):
        y = top + 34 + index * min(36, 140 / len(box.comb))
        canvas.text(box.comb[index].name, (left.left, y), theme.BODY.inked(theme.CREAM), room=84)
        for seat, points in enumerate(paid):
            tokens = sum(
                owner == seat and box.comb_spots[at][0] == index
                for at, owner in enumerate(board.comb)
            )
            x = left.left + 100 + seat * width
            widgets.emblem(canvas, art.colours[seat], (x, y), 22)
            canvas.text(f"{tokens} for {points} VP" if tokens else "none", (x + 16, y), arts.LIGHT)
