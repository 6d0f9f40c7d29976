"""What is said across the table in a race: whose heat it is, the countdown, and its end."""

from pygame import FRect
from pygame.typing import Point

from hivegames.core.text import words
from hivegames.core.text.sentence import Sentence
from hivegames.session.prompts import Prompt
from hivegames.session.race import Phase, RaceSession
from hivegames.ui.board import table_parts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Role
from hivegames.ui.render import svg, theme
from hivegames.ui.render.drawing import around
from hivegames.ui.render.motion import overshoot
from hivegames.ui.widgets import elements
from hivegames.ui.widgets.info_panel import INFO_PANEL

_ON_PHONE = "Tap Ready on the phone."


def prompt(canvas: Canvas, race: RaceSession) -> Prompt | None:
    """The prompt, at times when the table has nothing to ask."""
    seat = race.seats[race.viewer]
    if race.phase is Phase.PASSING:
        how = _ON_PHONE if _on_phone(race) else "Press Ready to start."
        return Prompt(race.viewer, f"{seat.does('race')} next.", how)
    if race.awaited:
        return Prompt(None, "The race waits.", awaited(race))
    if race.phase is Phase.JOINING and race.secrets.on_phones >= set(race.racers):
        return Prompt(None, "Side by side.", "Each of you, tap Ready on your phone.")
    if race.phase is Phase.JOINING:
        return Prompt(
            None, "Side by side.", "Each of you, press Join with your own device. Then Start."
        )
    if race.phase is Phase.PAUSED:
        how = _ON_PHONE if _on_phone(race) else "Press Resume when you are ready."
        return Prompt(race.viewer, "The race is paused.", how)
    if race.phase is Phase.COUNTDOWN and not canvas.live:
        return Prompt(None, "The race is paused.")
    if race.phase is Phase.COUNTDOWN:
        who = None if race.together else race.viewer
        return Prompt(who, "Get ready.", race.words.countdown)
    if race.phase is Phase.STOPPED:
        return Prompt(None, "Play has stopped.", Sentence("{Click to} go on."))
    if not race.racers:
        return Prompt(None, "The bots are racing.", Sentence("{Click to} skip to the next move."))
    return None


def draw(canvas: Canvas, race: RaceSession) -> None:
    centre = (_middle(canvas, race), canvas.rect.centery - 46)
    if race.phase is Phase.PASSING:
        _draw_cover(canvas, around(centre, 520, 310), race)
    elif race.phase is Phase.PAUSED:
        how = race.words.paused.format(clock=words.clock(race.clock))
        card = around(centre, 520, 290)
        ready = table_parts.cover(canvas, card, race.seats[race.viewer], "The race is paused", how)
        _draw_ready(canvas, ready, "Resume", race)
    elif race.awaited:
        who = race.seats[race.awaited[0]]
        how = f"{awaited(race)} Wake it, or take the seat back with the phone button above."
        table_parts.cover(canvas, around(centre, 520, 216), who, "The race waits", how)
    elif race.phase is Phase.COUNTDOWN and canvas.live:
        draw_count(canvas, centre, race)
    elif race.phase is Phase.STOPPED:
        _draw_last_word(canvas, around(centre, 540, 140), race)


def draw_count(canvas: Canvas, centre: Point, race: RaceSession) -> None:
    (drop,), _ = canvas.motion.travel(("count", race.count), 0, (0,), 240, (-26,), bounce=True)
    face = svg.fade("honey", "#FFE27A", "#F7A91C")
    face += f'<g transform="translate(0 9)">{svg.hexagon(92, svg.fill("#A8620C"))}</g>'
    face += svg.hexagon(92, svg.fill("url(#honey)")) + svg.hexagon(82, svg.stroke("#FFF0B0", 3))
    canvas.shape(face, (centre[0], centre[1] + drop), (180, 210))
    canvas.text(str(race.count), (centre[0], centre[1] + drop), theme.TITLE.sized(104), "centre")


def awaited(race: RaceSession) -> str:
    return f"{race.seats[race.awaited[0]].possessive} phone is asleep, or out of reach."


def last_word(race: RaceSession) -> tuple[str, str]:
    last = race.heats.ended_by
    who = race.seats[last.seat if last else race.viewer]
    return race.words.last_word(last.text if last else "", who.name, words.clock(race.clock))


def _middle(canvas: Canvas, race: RaceSession) -> float:
    """Of the felt, which lies between the info panel and the racers' cards."""
    if race.together:
        return canvas.rect.centerx
    right = canvas.rect.right - table_parts.COLUMN_WIDTH - table_parts.MARGIN
    return (canvas.places[INFO_PANEL].right + right) / 2


def _draw_cover(canvas: Canvas, card: FRect, race: RaceSession) -> None:
    seat = race.seats[race.viewer]
    heading = f"{seat.does('race')} next" if _on_phone(race) else f"Pass to {seat.name}"
    ready = table_parts.cover(canvas, card, seat, heading, race.words.in_turn)
    _draw_ready(canvas, ready, "Ready", race)


def _draw_ready(canvas: Canvas, rect: FRect, label: str, race: RaceSession) -> None:
    """A rival at the computer must not start the clock of somebody with a phone."""
    if _on_phone(race):
        elements.captioned(canvas, _ON_PHONE, rect.center, theme.HEADING, "phone", 400)
        return
    elements.button(
        canvas, "ready", rect, label, race.ready, theme.MAIN, "play", 22, role=Role.BEGIN
    )


def _on_phone(race: RaceSession) -> bool:
    return race.viewer in race.secrets.on_phones


def _draw_last_word(canvas: Canvas, plaque: FRect, race: RaceSession) -> None:
    last = race.heats.ended_by
    who = race.seats[last.seat if last else race.viewer]
    shout, detail = last_word(race)
    risen = canvas.motion.progress(canvas.motion.now - race.in_phase, 320)
    plaque.y += 40 * (1 - overshoot(risen))
    canvas.panel(plaque, theme.PLAQUE.rimmed(theme.HALO, 3))
    canvas.offer(Hotspot("last-word", plaque, race.skip, role=Role.NEWS))
    big = theme.TITLE.sized(56).inked(theme.GOLD)
    canvas.text(shout, (plaque.centerx, plaque.top + 50), big, "centre")
    small = theme.BODY.sized(20).inked(theme.CREAM)
    line = canvas.text(
        detail, (plaque.centerx + 18, plaque.top + 104), small, "centre", plaque.width - 90
    )
    elements.emblem(canvas, who.colour, (line.left - 22, line.centery), 28)
