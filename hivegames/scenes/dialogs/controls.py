"""The page of controls: what to do with each kind of device."""

from pygame import FRect

from hivegames.scenes.dialogs.base import Dialog
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import GAMEPAD, KEYBOARD, MOUSE, TOUCH, kind_of
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements

_DEVICES = (MOUSE, KEYBOARD, GAMEPAD, TOUCH)
_ROWS = (
    ("Move the focus", "", "Arrow keys", "D-pad or left stick", ""),
    ("Next thing to use", "", "Tab, or Shift+Tab", "Bumpers", ""),
    ("Press a button", "Click", "Space or Enter", "A", "Tap"),
    (
        "Move a piece",
        "Drag it, or click it and click its place",
        "Space on it, then on its place",
        "A on it, then on its place",
        "Drag it, or tap it and tap its place",
    ),
    (
        "Turn a tile",
        "Wheel, right click or R; or press on its place and slide",
        "R, or Shift+R",
        "X, or either trigger",
        "A second finger; or touch its place and slide",
    ),
    ("Put back, or go back", "Esc", "Esc", "B", "Drop it where it was"),
    ("Roll, end turn, go on", "Enter", "E", "Y", "Tap the yellow button"),
    ("Have it explained", "Rest on it", "Rest on it", "Rest on it", "Hold a finger on it"),
    ("Zoom", "Ctrl and the wheel", "+ and −", "Triggers", "Pinch"),
    ("Move the board", "Drag the felt", "Shift and the arrows", "Right stick", "Drag the felt"),
    ("Hint; menu", "H; Esc", "H; Esc", "Back; Start", "The top bar"),
)
_OTHERS = "Ctrl+Z is Undo and Ctrl+Y is Redo. T sums up the rules, and F11 fills the screen."
_IN_USE = theme.Look("#FFEFB0", "#FFE590", 12)
_LABELS, _PITCH = 196, 40


class ControlsScene(Dialog):
    def draw(self, canvas: Canvas) -> None:
        room = self.card(canvas, "Controls", 1160, 690)
        width, top = (room.width - _LABELS) / len(_DEVICES), room.top + 44
        for column, device in enumerate(_DEVICES):
            rect = FRect(room.left + _LABELS + column * width, room.top, width, room.height - 58)
            if device == kind_of(canvas.controls.device):
                canvas.panel(rect, _IN_USE)
            heading, at = theme.HEADING.sized(20), (rect.centerx, rect.top + 23)
            elements.captioned(canvas, device.title(), at, heading, device, width)
        style = canvas.reading(theme.BODY.sized(15))
        for label, *ways in _ROWS:
            height = _PITCH + 20 * (label in ("Move a piece", "Turn a tile"))
            canvas.bar(FRect(room.left, top, room.width, 1.2), theme.MUTED)
            canvas.text(label, (room.left, top + height / 2), theme.HEADING.sized(17))
            for column, words in enumerate(ways):
                left = room.left + _LABELS + column * width + 6
                y = top + (height - canvas.height_of(words, style, width - 12)) / 2
                canvas.paragraph(words, (left, y), width - 12, style, "centre")
            top += height
        done = self.done_button(canvas, room)
        canvas.text(_OTHERS, (room.left, done.centery), style.inked(theme.SOFT_INK))
