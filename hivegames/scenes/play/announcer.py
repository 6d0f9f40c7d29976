"""What is said across the table in a race: whose heat it is, the countdown, and the call."""

from pygame import FRect

from hivegames.core import words
from hivegames.core.sentence import Sentence
from hivegames.scenes.play.race import Phase, RaceSession
from hivegames.ui import furniture, svg, theme, widgets
from hivegames.ui.canvas import Canvas
from hivegames.ui.easel import around
from hivegames.ui.hotspots import Hotspot
from hivegames.ui.motion import overshoot
from hivegames.ui.table import Prompt, Table


def prompt(race: RaceSession) -> Prompt | None:
    """The prompt, at times when the table has nothing to ask."""
    seat = race.seats[race.viewer]
    if race.phase is Phase.PASSING:
        return Prompt(race.viewer, f"{seat.does('race')} next.", "Press Ready to start.")
    if race.phase is Phase.JOINING:
        return Prompt(
            None, "Side by side.", "Each of you, press Join with your own device. Then Start."
        )
    if race.phase is Phase.PAUSED:
        return Prompt(race.viewer, "The race is paused.", "Press Resume when you are ready.")
    if race.phase is Phase.COUNTDOWN:
        who = None if race.together else race.viewer
        return Prompt(who, "Get ready.", "The tiles turn up after the countdown.")
    if race.phase is Phase.STOPPED:
        return Prompt(None, "Play has stopped.", Sentence("{Click to} go on."))
    if not race.racers:
        return Prompt(None, "The bots are racing.", Sentence("{Click to} skip to the next move."))
    return None


def draw(canvas: Canvas, race: RaceSession, table: Table) -> None:
    column = 0 if race.together else furniture.COLUMN_WIDTH + 12
    centre = ((canvas.rect.width - column) / 2, canvas.rect.centery - 46)
    if race.phase is Phase.PASSING:
        _draw_cover(canvas, around(centre, 520, 310), race)
    elif race.phase is Phase.PAUSED:
        how = f"The clock stands at {words.clock(race.clock)}. The tiles turn up after a countdown."
        card = around(centre, 520, 290)
        ready = furniture.cover(canvas, card, race.seats[race.viewer], "The race is paused", how)
        widgets.button(canvas, "ready", ready, "Resume", race.ready, theme.MAIN, "play", 22)
    elif race.phase is Phase.COUNTDOWN and canvas.live:
        (drop,), _ = canvas.motion.travel(("count", race.count), 0, (0,), 240, (-26,), bounce=True)
        face = svg.fade("honey", "#FFE27A", "#F7A91C")
        face += f'<g transform="translate(0 9)">{svg.hexagon(92, svg.fill("#A8620C"))}</g>'
        face += svg.hexagon(92, svg.fill("url(#honey)")) + svg.hexagon(82, svg.stroke("#FFF0B0", 3))
        canvas.shape(face, (centre[0], centre[1] + drop), (180, 210))
        canvas.text(
            str(race.count), (centre[0], centre[1] + drop), theme.TITLE.sized(104), "centre"
        )
    elif race.phase is Phase.STOPPED:
        _draw_last_word(canvas, around(centre, 540, 140), race, table)


def _draw_cover(canvas: Canvas, card: FRect, race: RaceSession) -> None:
    seat = race.seats[race.viewer]
    how = (
        "Everyone races alone, from 00:00, while those who went before play back alongside. "
        "The earliest call ends the round for all."
    )
    ready = furniture.cover(canvas, card, seat, f"Pass to {seat.name}", how)
    widgets.button(canvas, "ready", ready, "Ready", race.ready, theme.MAIN, "play", 22)


def _draw_last_word(canvas: Canvas, plaque: FRect, race: RaceSession, table: Table) -> None:
    last = race.heats.ended_by
    shout = table.shout(last.text) if last else None
    who = race.seats[last.seat if last else race.viewer]
    detail = f"{who.name} {'called' if shout else 'gave up'} at {words.clock(race.clock)}"
    risen = canvas.motion.progress(canvas.motion.now - race.in_phase, 320)
    plaque.y += 40 * (1 - overshoot(risen))
    canvas.panel(plaque, theme.PLAQUE.rimmed(theme.HALO, 3))
    canvas.offer(Hotspot("last-word", plaque, race.skip))
    big = theme.TITLE.sized(56).inked(theme.GOLD)
    canvas.text(shout or "Hands off", (plaque.centerx, plaque.top + 50), big, "centre")
    small = theme.BODY.sized(20).inked(theme.CREAM)
    line = canvas.text(
        detail, (plaque.centerx + 18, plaque.top + 104), small, "centre", plaque.width - 90
    )
    widgets.emblem(canvas, who.colour, (line.left - 22, line.centery), 28)
