"""The cards beside a race: each rival's comb as it grows, and one's own progress."""

import functools

from pygame import FRect

from hivegames.core.text.words import count, number
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.scoring import score
from hivegames.games.honeycombs.rules.state import RaceView
from hivegames.games.honeycombs.table import comb_marks
from hivegames.games.honeycombs.table.art import TileArt
from hivegames.games.honeycombs.table.move_input import HoneycombsPort
from hivegames.games.honeycombs.text.race import HELP
from hivegames.session.race import HAS_RACED
from hivegames.ui.board import table_parts
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import PieceLayer, PiecePlace, Pose
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme

_OWN, _GAP, _HEADER, _PIPS = 76, 12, 48, 26
_FOR_HELP = 230  # The width of a card that can name the fullest help in full.
_ROOMY = 290  # A card this wide can count the tiles beside its status.


def race_view(port: HoneycombsPort) -> RaceView:
    view = port.view
    assert isinstance(view, RaceView)
    return view


def draw(
    canvas: Canvas,
    room: FRect,
    port: HoneycombsPort,
    layer: PieceLayer[int],
    art: TileArt,
    tiles: int,
) -> None:
    view = race_view(port)
    own = FRect(room.left, room.bottom - _OWN, room.width, _OWN)
    draw_card(canvas, own, port, art, view.seat, tiles)
    canvas.keep_clear.append(own)
    rivals = [seat for seat in range(len(view.racers)) if seat != view.seat]
    if not rivals:
        _draw_puzzle(canvas, FRect(room.topleft, (room.width, 216)), view, art)
    pitch = min(330, (room.height - _OWN) / max(1, len(rivals)))
    for index, seat in enumerate(rivals):
        card = FRect(room.left, room.top + index * pitch, room.width, pitch - _GAP)
        with_pips = card.height > 170
        draw_card(canvas, card, port, art, seat, tiles if with_pips else 0)
        height = card.height - _HEADER - 12 - _PIPS * with_pips
        well = FRect(card.x + 10, card.y + _HEADER, card.width - 20, height)
        draw_comb(canvas, well, port, layer, art, seat)
        if _keeps_score(view) and not with_pips:
            built, at = len(view.racers[seat].comb), (well.right - 7, well.bottom - 11)
            canvas.text(f"{built}/{tiles}", at, theme.LABEL.sized(13).inked("#B5D0C2"), "right")


def draw_card(
    canvas: Canvas, card: FRect, port: HoneycombsPort, art: TileArt, seat: int, pips: int
) -> None:
    view = race_view(port)
    racer, who = view.racers[seat], port.seats[seat]
    built = len(racer.comb)
    status, figure, unit = _status(port, seat), str(built), f"of {built + racer.in_tray}"
    if status == HELP["full"] and card.width < _FOR_HELP:
        status = "Full help"
    if _keeps_score(view):
        if card.width > _ROOMY and not pips:
            status = f"{status} · {figure} {unit}"
        points = racer.total + (0 if view.over else _score(art, racer.comb, racer.in_tray))
        figure, unit = number(points), "pt" if abs(points) == 1 else "pts"
    if port.status(seat) == HAS_RACED:
        figure = unit = ""  # It would be that of 00:00.
    canvas.landmark(f"racer:{seat}", card)
    table_parts.seat_card(canvas, card, who, status, figure, unit)
    if pips:
        row = FRect(card.left + 11, card.bottom - 29, card.width - 22, 18)
        table_parts.pips(canvas, row, built, pips, who.colour)


def _keeps_score(view: RaceView) -> bool:
    """The table referee's score would give a mismatch away, and the puzzle has a card for it."""
    return view.guided and len(view.racers) > 1


def how_seat_plays(port: HoneycombsPort, seat: int) -> str:
    """A bot's level, or a person's help."""
    level = port.seats[seat].level
    slowed = port.choices.slow_bots and port.pack.spec.variant(port.choices.variant).racing
    return f"{level}{', slow' * slowed}" if level else HELP[port.help(seat)]


def _status(port: HoneycombsPort, seat: int) -> str:
    view = race_view(port)
    racer = view.racers[seat]
    if racer.gave_up:
        return "Gave up"
    if racer.exposed:
        return "The call failed"
    if waiting := port.status(seat):
        return waiting
    if view.finished and not _keeps_score(view):
        return f"{number(racer.total)} so far"
    return how_seat_plays(port, seat)


def draw_comb(
    canvas: Canvas,
    well: FRect,
    port: HoneycombsPort,
    layer: PieceLayer[int],
    art: TileArt,
    seat: int,
) -> None:
    racer = race_view(port).racers[seat]
    canvas.panel(well, theme.FELT_WELL)
    face_up = not (port.covered or port.status(seat))
    cells = [placed.cell for placed in racer.comb]
    lens, settling = Lens.fitting(well, cells, 34, 4).approached(
        canvas.motion, (layer, "rival", seat)
    )
    origin = Pose(well.left + 17, well.top - 23, 8, 1)
    with canvas.hurrying(settling), canvas.clipped_to(well):
        layer.lay(
            canvas,
            [
                PiecePlace(p.tile, (seat, p.cell), Pose.on(lens, p.cell), p.turn, face_up, origin)
                for p in racer.comb
            ],
        )
        if racer.exposed and face_up:
            comb_marks.faults(canvas, lens, racer.faults)
    if not cells:
        words = "Plays back from 00:00" if port.status(seat) == HAS_RACED else "No tiles yet"
        canvas.text(words, well.center, theme.LABEL.inked("#B5D0C2"), "centre")
    elif face_up:

        def enlarged(canvas: Canvas, rect: FRect) -> None:
            canvas.panel(rect.inflate(0, -6), theme.FELT_WELL)
            art.draw_comb(canvas, Lens.fitting(rect, cells, 52, 12), racer.comb)

        title = f"{port.seats[seat].possessive} comb"
        words = f"{count(len(cells), 'tile')} placed, {racer.in_tray} to go."
        canvas.offer(Hotspot(f"rival:{seat}", well, tip=Tip(title, words, enlarged, (380, 330))))


def _draw_puzzle(canvas: Canvas, card: FRect, view: RaceView, art: TileArt) -> None:
    canvas.panel(card, theme.CARD)
    canvas.landmark("scores", card)
    now = number(_score(art, view.comb, len(view.tray))) if view.guided else "?"
    unused = len(view.tray) * art.components.points.unused
    so_far = f"with {number(unused)} for your tray" if unused else "as the comb stands"
    rows = (
        ("Your score", now, so_far if view.guided else "counted at the end"),
        ("Solver’s best", "?" if view.par is None else number(view.par), "with these very tiles"),
    )
    for index, (label, figure, about) in enumerate(rows):
        y = card.top + 24 + index * 104
        canvas.text(label, (card.centerx, y), theme.HEADING, "centre")
        canvas.text(figure, (card.centerx, y + 33), theme.TITLE.sized(38), "centre")
        canvas.text(about, (card.centerx, y + 64), theme.LABEL, "centre")
    canvas.bar(FRect(card.left + 16, card.top + 106, card.width - 32, 1.2), theme.MUTED)


@functools.lru_cache(maxsize=4)
def _score(art: TileArt, comb: Comb, in_tray: int) -> int:
    """If the round ended now. A rival's tray is secret, but any tiles would cost the same."""
    return score(art.components, comb, tuple(art.components.numbers[:in_tray])).total
