"""All that teaches at a table: a spotlight, a ghost hand and the mascot's card."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching import speech
from hivegames.ui.coaching.ghost_hand import GhostHand
from hivegames.ui.coaching.speech import Saying
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render.drawing import around
from hivegames.ui.table import Gesture
from hivegames.ui.widgets import spotlight

POPUP = "popup"  # The landmark for a card that a table opens in mid-gesture.


class Guide:
    def __init__(self) -> None:
        self.hand = GhostHand()
        self.gesture: Gesture | None = None  # What the hand showed in the last frame.
        self._spotlight = spotlight.Spotlight()

    def draw(
        self,
        canvas: Canvas,
        saying: Saying,
        look: Sequence[str] = (),
        gesture: Gesture | None = None,
        dim: bool = False,
        wrong: bool = False,
        ring: bool = True,
    ) -> None:
        self.gesture = gesture
        places = canvas.locate(*look)
        ends = canvas.locate(gesture.source, gesture.target or "") if gesture else []
        # With a piece in hand the whole table matters, and so does what a refusal marks.
        busy = canvas.controls.hands.grips or canvas.controls.callout or POPUP in canvas.places
        strength = canvas.motion.ease((self, "lit"), float(not busy), 160)
        if dim and places:
            self._spotlight.shine(canvas, places + ends, strength)
        spotlight.ring(canvas, places, strength * ring)
        path = [
            around(Vector2(ends[0].center).lerp(ends[-1].center, share / 6), 30)
            for share in range(1, 6 if len(ends) > 1 else 0)
        ]
        canvas.keep_clear += path
        speech.draw(canvas, saying)
        if gesture:
            self.hand.draw(canvas, gesture, wrong, places)
            if ends[1:] and canvas.controls.steering and canvas.controls.hands.grips:
                _offer_to_a_focus(canvas, ends[-1])
        canvas.rather_clear += places * 20  # A callout should leave them in view too.


def _offer_to_a_focus(canvas: Canvas, target: FRect) -> None:
    """A lesson may ask for a wrong drop on bare felt, where a focus would have nowhere to stand."""
    spots = reversed(canvas.hotspots.values())
    top = next((spot for spot in spots if spot.holds(Vector2(target.center))), None)
    if top is None or top.zoom or top.idle or not top.takes_drops:
        canvas.offer(
            Hotspot("shown", around(target.center, min(*target.size, 90)), takes_drops=True)
        )
