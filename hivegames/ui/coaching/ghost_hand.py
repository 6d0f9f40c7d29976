"""A ghostly hand that shows a gesture: a drag, or a click."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2

from hivegames.storage import folders
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching import hand_pose
from hivegames.ui.input.phrasing import turn_key
from hivegames.ui.render import art, svg, theme
from hivegames.ui.render.drawing import around, overlap
from hivegames.ui.render.motion import ease_out
from hivegames.ui.table import Gesture
from hivegames.ui.widgets import elements, marks, spotlight

_HAND = folders.SPRITES / "title/hand.svg"
_LARGEST = 104  # A whole card in the air would hide where it is going.
_ROUND = 2600  # Milliseconds for one showing.
_SHOWINGS = 4  # Then it rests, so that an idle screen is not drawn over and over.
_PRESS, _SET_OFF, _ARRIVE, _LEAVE = 0.14, 0.24, 0.66, 0.9


class GhostHand:
    def __init__(self) -> None:
        self._shown: tuple[Gesture | None, float] = (None, 0)
        self._posed: tuple[object, hand_pose.Pose] | None = None

    def show_again(self) -> None:
        self._shown = (None, 0)

    def draw(
        self, canvas: Canvas, gesture: Gesture, wrong: bool = False, lit: Sequence[FRect] = ()
    ) -> None:
        sources, targets = canvas.locate(gesture.source), canvas.locate(gesture.target or "")
        if not sources:
            return
        if self._shown[0] != gesture:
            self._shown = (gesture, canvas.motion.now)
        source, target = sources[0], next(iter(targets), None)
        tone = "#FF9C8F" if wrong else "#FFFFFF"
        if canvas.controls.hands.grips:  # The real hand has taken over.
            self.show_again()
            if target:
                _mark(canvas, target, tone)
                _say_turns(canvas, gesture, target, target)
            return
        done = canvas.motion.progress(self._shown[1], _ROUND * _SHOWINGS)
        time = done * _SHOWINGS % 1 if done < 1 else _PRESS - 0.01
        seen = min(1, time / 0.08, (1 - time) / (1 - _LEAVE))
        at, pose = Vector2(source.center), self._pose_at(canvas, source, target, lit)
        if target:
            piece = likeness(canvas, source) if time > _SET_OFF else None
            arrow(canvas, source, target, tone)
            _mark(canvas, target, tone)
            at = at.lerp(target.center, _smooth((time - _SET_OFF) / (_ARRIVE - _SET_OFF)))
            if piece:
                sixths = _turns_left(canvas, gesture)
                piece = pygame.transform.rotozoom(piece, -60 * sixths, 1) if sixths else piece
                canvas.blit(piece, at, 0.75 * seen)
        pressing = _PRESS < time < (_ARRIVE + 0.08 if target else 2 * _SET_OFF)
        if pressing and (spread := (time - _PRESS) / 0.2) < 1:
            radius = 8 + 2 * round(11 * ease_out(spread))
            ripple = svg.circle(radius, svg.stroke("#FFFFFF", 3))
            canvas.shape(ripple, at + pose.touch, (70, 70), 1 - spread)
        if done == 1 and pose.hides_words:  # It has nowhere to rest, so a ring stands in.
            spotlight.ring(canvas, [source] * (source not in lit), tone=tone)
        else:
            canvas.blit(_turned(canvas, pose.angle), at + pose.middle(not pressing), 0.8 * seen)
        _say_turns(canvas, gesture, source, target)

    def _pose_at(
        self, canvas: Canvas, source: FRect, target: FRect | None, lit: Sequence[FRect]
    ) -> hand_pose.Pose:
        near = source.inflate(2 * hand_pose.SIZE, 2 * hand_pose.SIZE)
        key = (source, target, [text.rect for text in canvas.texts if text.rect.colliderect(near)])
        if self._posed is None or self._posed[0] != key:
            self._posed = (key, hand_pose.clearest(canvas, source, target, lit))
        return self._posed[1]


def _turned(canvas: Canvas, angle: int) -> Surface:
    hand = canvas.art.sprite(_HAND, canvas.pixels(hand_pose.SIZE))
    return canvas.art.get((_HAND, angle), lambda: pygame.transform.rotozoom(hand, -angle, 1))


def likeness(canvas: Canvas, place: FRect) -> Surface:
    """What is on screen there, cut out to stand for the piece."""
    area = FRect(Vector2(place.topleft) * canvas.scale, Vector2(place.size) * canvas.scale)
    picture = canvas.painted().subsurface(area.clip((0, 0), canvas.size))
    side = min(place.size)
    if side < 0.8 * max(place.size):
        outline = svg.rect(0, 0, *place.size, 12, svg.fill("#FFFFFF"))
    elif marks.is_hex(place):
        tile = svg.hexagon(place.height / 2, svg.fill("#FFFFFF"))
        outline = f'<g transform="translate({place.width / 2} {place.height / 2})">{tile}</g>'
    else:
        corner = (Vector2(place.size) - (side, side)) / 2
        outline = svg.rect(corner.x, corner.y, side, side, side, svg.fill("#FFFFFF"))
    cut = art.clipped(picture, outline, canvas.scale)
    return pygame.transform.smoothscale_by(cut, min(1, _LARGEST / max(place.size)))


def arrow(canvas: Canvas, source: FRect, target: FRect, tone: str) -> None:
    way = Vector2(target.center) - source.center
    margins = [min(34, min(rect.size) / 2) for rect in (source, target)]
    if way.length() < sum(margins) + 14:
        return
    way.normalize_ip()
    tail, tip = source.center + way * margins[0], target.center - way * margins[1]
    marks.route(canvas, [tail, tip], tone, 5, dashed=True, sparing=True)
    head = around(tip - way * 6, 18)
    if not any(text.rect.colliderect(head) for text in canvas.texts):  # The target has its ring.
        marks.arrow_head(canvas, tail, tip, tone)


def _mark(canvas: Canvas, target: FRect, tone: str) -> None:
    radius = round(min(30, min(target.size) * 0.46))
    body = svg.circle(radius, svg.stroke(theme.SHADOW, 6, opacity=0.5))
    canvas.line_art(body + svg.circle(radius, svg.stroke(tone, 3)), target.center, (72, 72))


def _say_turns(canvas: Canvas, gesture: Gesture, beside: FRect, target: FRect | None) -> None:
    if not (turns := turns_to_make(canvas, gesture)):
        return
    back, grips = turns > 3, canvas.controls.hands.grips.values()
    times = ("once", "twice", "3 times", "back twice", "back once")[turns - 1]
    if key := turn_key(canvas.controls, back):
        words = f"Turn it {times}: {key}"
    elif any(grip.dragged for grip in grips):
        words = f"Turn it {times}: a second finger to its {'left' if back else 'right'}"
    else:
        words = f"Turn it {times}: use the buttons" if grips else f"Tap it, then turn it {times}"
    size = (canvas.width_of(words, theme.LABEL) + 60, 34)
    things = [text.rect for text in canvas.texts] + [beside, target or beside]
    things += [spot.rect for spot in canvas.hotspots.values() if spot.piece or spot.click]
    aways = range(20, 400, 20)
    heights = (y for away in aways for y in (beside.top - away, beside.bottom + away))
    places = (around((beside.centerx, y), *size).clamp(canvas.rect) for y in heights)
    at = min(places, key=lambda place: overlap(place, things))
    canvas.hide_text(at)
    elements.note(canvas, words, at.center, icon="turn-back" if back else "turn")


def turns_to_make(canvas: Canvas, gesture: Gesture) -> int:
    return 0 if gesture.turns_itself else _turns_left(canvas, gesture)


def _turns_left(canvas: Canvas, gesture: Gesture) -> int:
    """Clockwise, from how the piece lies or is held now."""
    spot = canvas.hotspots.get(gesture.source)
    if gesture.turn is None or not (spot and spot.piece) or spot.piece.turn is None:
        return 0
    grip = canvas.controls.hands.holding(spot.piece.key)
    return (gesture.turn - (grip.turn if grip else spot.piece.turn)) % 6


def _smooth(share: float) -> float:
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)
