"""A one-line box to type a name in."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect

from hivegames.ui import theme
from hivegames.ui.canvas import Canvas
from hivegames.ui.controls import GAMEPAD, TOUCH, kind_of
from hivegames.ui.devices.keyboard import ENTER
from hivegames.ui.hotspots import Hotspot

MOST_LETTERS = 40
_SELECTION = theme.Look("#FFE9A0", "#FFE9A0", 3)


class TextFields:
    """The fields of one scene, of which at most one is being typed in."""

    def __init__(self, spell: Callable[[str, Callable[[str], object]], object]) -> None:
        """`spell` opens letters on the screen, for a device that cannot type."""
        self._spell = spell
        self.focus: str | None = None
        self._text = ""
        self._caret = 0
        self._selected = False  # All of it, so that typing replaces it.
        self._change: Callable[[str], object] = str

    def draw(
        self,
        canvas: Canvas,
        spot_id: str,
        rect: FRect,
        text: str,
        placeholder: str,
        change: Callable[[str], object],
    ) -> None:
        focused = self.focus == spot_id
        canvas.panel(rect, theme.FIELD.rimmed(theme.LINK, 2) if focused else theme.FIELD)
        style, room, x = theme.HEADING.sized(17), rect.width - 24, rect.left + 12
        if not focused or not text:
            ink = theme.INK if text else "#7D6A52"
            canvas.text(text or placeholder, (x, rect.centery), style.inked(ink), room=room)
        if focused:
            caret = canvas.width_of(text[: self._caret], style)
            x -= max(0.0, caret - room)
            with canvas.clipped_to(rect.inflate(-12, 0)):
                if self._selected and text:
                    width = canvas.width_of(text, style)
                    canvas.panel(FRect(x - 1, rect.centery - 11, width + 2, 22), _SELECTION)
                canvas.text(text, (x, rect.centery), style)
                canvas.bar(FRect(x + caret, rect.centery - 11, 1.5, 22), theme.INK)

        def focus() -> None:
            if kind_of(canvas.controls.device) in (GAMEPAD, TOUCH):
                self._spell(text, change)
                return
            self._selected = self.focus != spot_id
            self.focus, self._text, self._caret, self._change = spot_id, text, len(text), change
            pygame.key.start_text_input()
            pygame.key.set_repeat(400, 40)

        canvas.offer(Hotspot(spot_id, rect, focus))

    def pressed(self, spot: Hotspot | None) -> None:
        """A press anywhere else ends the typing."""
        if not spot or spot.id != self.focus:
            self.leave()

    def leave(self) -> None:
        self.focus = None
        pygame.key.stop_text_input()
        pygame.key.set_repeat(0)

    def handle(self, event: Event) -> bool:
        """True if the event was typing."""
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            self.leave()
        if self.focus is None or event.type not in (pygame.TEXTINPUT, pygame.KEYDOWN):
            return False
        if event.type == pygame.TEXTINPUT:
            if not (self._selected and event.text == " "):  # The Space that chose the field.
                self._edit(self._caret, self._caret, event.text)
        elif event.key in (*ENTER, pygame.K_ESCAPE):
            self.leave()
        elif event.key in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN):
            self.leave()
            return False  # It moves the focus on too.
        elif event.key == pygame.K_BACKSPACE:
            self._edit(max(0, self._caret - 1), self._caret)
        elif event.key == pygame.K_DELETE:
            self._edit(self._caret, self._caret + 1)
        elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT:
            if event.key == pygame.K_v:
                self._edit(self._caret, self._caret, pygame.scrap.get_text())
            self._selected |= event.key == pygame.K_a
        else:
            self._move_caret(event.key)
        return True

    def _move_caret(self, key: int) -> None:
        places = {
            pygame.K_LEFT: max(0, self._caret - 1),
            pygame.K_RIGHT: min(len(self._text), self._caret + 1),
            pygame.K_HOME: 0,
            pygame.K_END: len(self._text),
        }
        if key in places:
            self._caret, self._selected = places[key], False

    def _edit(self, start: int, end: int, typed: str = "") -> None:
        if self._selected:
            start, end, self._selected = 0, len(self._text), False
        before, after = self._text[:start], self._text[end:]
        typed = " ".join(typed.splitlines())[: max(0, MOST_LETTERS - len(before + after))]
        self._text, self._caret = before + typed + after, start + len(typed)
        self._change(self._text)
