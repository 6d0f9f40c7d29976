"""A one-line box to type a name in."""

import re
from collections.abc import Callable

import pygame
from pygame import Event, FRect

from hivegames.ui.canvas import Canvas
from hivegames.ui.input.controls import GAMEPAD, TOUCH, kind_of
from hivegames.ui.input.devices.keyboard import ENTER
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render import theme

MOST_CHARACTERS = 60
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]+")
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
        self._unasked = False  # It took the focus by itself, so a first click still selects all.
        self._composing = ""  # What an input method has not yet handed over.
        self._was_composing = False  # Since the last frame. The key that ended it may follow.
        self._change: Callable[[str], object] = str

    @property
    def composing(self) -> bool:
        """Then Enter, Backspace and the arrows are the input method's."""
        return bool(self._composing) or self._was_composing

    def draw(
        self,
        canvas: Canvas,
        spot_id: str,
        rect: FRect,
        text: str,
        placeholder: str,
        change: Callable[[str], object],
        start_typing: bool = False,
    ) -> None:
        def focus() -> None:
            if not _can_type(canvas):
                self._spell(text, change)
                return
            self._selected = self.focus != spot_id or (self._selected and self._unasked)
            self._unasked = False
            self.focus, self._text, self._caret, self._change = spot_id, text, len(text), change
            _place_candidates(canvas, rect)
            pygame.key.start_text_input()
            pygame.key.set_repeat(400, 40)

        if start_typing and _can_type(canvas):
            focus()
            self._unasked = True
        focused = self.focus == spot_id
        canvas.panel(rect, theme.FIELD.rimmed(theme.LINK, 2) if focused else theme.FIELD)
        style, room, x = theme.HEADING.sized(17), rect.width - 24, rect.left + 12
        if not focused or not (text or self._composing):
            ink = theme.INK if text else "#7D6A52"
            canvas.text(text or placeholder, (x, rect.centery), style.inked(ink), room=room)
        if focused:
            with canvas.clipped_to(rect.inflate(-12, 0)):
                self._draw_typing(canvas, rect, text, style)
        canvas.offer(Hotspot(spot_id, rect, focus))

    def _draw_typing(self, canvas: Canvas, rect: FRect, text: str, style: theme.Style) -> None:
        self._was_composing = False
        before, after = text[: self._caret], text[self._caret :]
        if self._composing and self._selected:
            before = after = ""
        start, caret = (canvas.width_of(part, style) for part in (before, before + self._composing))
        x, top = rect.left + 12 - max(0.0, caret - rect.width + 24), rect.centery - 11
        if self._composing:
            canvas.bar(FRect(x + start, top + 22, caret - start, 1.5), theme.LINK)
        elif self._selected and text:
            canvas.panel(FRect(x - 1, top, canvas.width_of(text, style) + 2, 22), _SELECTION)
        canvas.text(before + self._composing + after, (x, rect.centery), style)
        canvas.bar(FRect(x + caret, top, 1.5, 22), theme.INK)
        _place_candidates(canvas, FRect(max(rect.left, x + start), rect.top, 2, rect.height))

    def pressed(self, spot: Hotspot | None) -> None:
        """A press anywhere else ends the typing."""
        if not spot or spot.id != self.focus:
            self.leave()

    def leave(self) -> None:
        if self._composing:  # It was on screen, so it is kept.
            self._edit(self._caret, self._caret, self._composing)
        self.focus, self._composing, self._was_composing = None, "", False
        pygame.key.stop_text_input()
        pygame.key.set_repeat(0)

    def handle(self, event: Event) -> bool:
        """True if the event was typing."""
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            self.leave()
        typing = (pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.KEYDOWN)
        if self.focus is None or event.type not in typing:
            return False
        if event.type == pygame.TEXTEDITING:
            self._was_composing, self._composing = self.composing, event.text
        elif event.type == pygame.TEXTINPUT:
            self._was_composing, self._composing = self.composing, ""
            if not (self._selected and event.text == " "):  # The Space that chose the field.
                self._edit(self._caret, self._caret, event.text)
        elif self.composing:
            pass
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
            if event.key == pygame.K_v and (pasted := _clipboard()):
                self._edit(self._caret, self._caret, pasted)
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
        typed = _CONTROL.sub(" ", typed)[: max(0, MOST_CHARACTERS - len(before + after))]
        self._text, self._caret = before + typed + after, start + len(typed)
        self._change(self._text)


def _can_type(canvas: Canvas) -> bool:
    return kind_of(canvas.controls.device) not in (GAMEPAD, TOUCH)


def _place_candidates(canvas: Canvas, rect: FRect) -> None:
    """An input method opens its list beside this."""
    pygame.key.set_text_input_rect(pygame.Rect([round(side * canvas.zoom) for side in rect]))


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text().strip("\r\n")
    except UnicodeDecodeError as error:  # Older X11 programs offer Latin-1.
        return error.object.decode("latin-1").strip("\r\n")
    except pygame.error:
        return ""
