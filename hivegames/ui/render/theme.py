"""The palette, type and timings. Sizes are units: pixels at 1280 × 720."""

import functools
from typing import NamedTuple

import pygame
from msgspec import Struct
from msgspec.structs import replace

INK, SOFT_INK = "#3A2414", "#6B4E33"
CREAM, MUTED = "#FFF6E0", "#DCC9A6"
LINK, GOOD, BAD, WARNING = "#14608F", "#1F7A45", "#C42B2B", "#B85C00"
HONEY, LEGAL, HALO = "#FFC928", "#FFE07A", "#FFC233"
GOLD, FOCUS = "#FFD960", "#35C6FF"
BAD_INK, BAD_ON_FELT = "#A81F1F", "#FF7A6B"
BRASS, SHADOW = "#C99A4E", "#140803"

PLAYER_COLOURS = {
    "amber": "#F7B21E",
    "coral": "#F47C68",
    "sky": "#5CB8F0",
    "mint": "#62CF9A",
    "violet": "#B694F2",
    "pearl": "#EDE6DA",
}

BAR_HEIGHT = 54
SMALLEST_TEXT = 13

# Milliseconds.
HOVER, LIFT, TURN, DROP, CALLOUT, FADE = 120, 120, 140, 180, 150, 250
TIP_WAIT, SHAKE, TRAVEL, BREATH = 300, 240, 450, 1600


@functools.lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    blend = pygame.Color(colour).lerp(other, share)
    return f"#{blend.r:02X}{blend.g:02X}{blend.b:02X}"


def darker(colour: str, share: float) -> str:
    return mix(colour, "#000000", share)


def lighter(colour: str, share: float) -> str:
    return mix(colour, "#FFFFFF", share)


class Style(NamedTuple):
    face: str
    size: float
    colour: str = INK

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour)

    def inked(self, colour: str) -> "Style":
        return Style(self.face, self.size, colour)


DISPLAY, PLAIN, HEAVY = "Fredoka-SemiBold", "Nunito-Bold", "Nunito-Black"
TITLE = Style(DISPLAY, 28)
HEADING = Style(DISPLAY, 18)
BODY = Style(PLAIN, 16)
STRONG = Style(HEAVY, 16)
LABEL = Style(PLAIN, 14, SOFT_INK)


class Look(Struct, frozen=True, cache_hash=True):
    """How a rounded panel is painted."""

    top: str
    bottom: str
    radius: float
    side: str | None = None
    depth: float = 0
    border: str | None = None
    border_width: float = 1
    shadow: float = 0  # Its blur.
    opacity: float = 1
    gloss: bool = False

    def rounded(self, radius: float) -> "Look":
        return replace(self, radius=radius)

    def rimmed(self, colour: str, width: float = 3) -> "Look":
        return replace(self, border=colour, border_width=width)

    def lit(self) -> "Look":
        return replace(self, top=lighter(self.top, 0.14), bottom=lighter(self.bottom, 0.14))


CARD = Look("#FFFAEC", "#F6E7C4", 14, side="#B8975E", depth=3, shadow=8)
SHEET = Look("#FFFAEC", "#F6E7C4", 20, side="#B8975E", depth=4, shadow=16)
PILL = Look("#FFFAEC", "#F6E7C4", 99, shadow=3)
PAPER_WELL = Look("#E9D7AE", "#F3E5C3", 10, border="#D8C08E")
FIELD = Look("#FFFFFF", "#FFFDF6", 9, border="#B8975E", border_width=1.5)
DARK_WELL = Look("#1E120A", "#3E2614", 14, border="#B98A4E", border_width=1.2)
FELT_WELL = Look("#26503F", "#16322A", 9)
COUNTER = Look("#1E120A", "#24160C", 99, border="#6B4E33")
NOTE = Look("#0A1A15", "#0A1A15", 99, opacity=0.82)
PLAQUE = Look("#5E3B1E", "#3F2613", 18, side="#24140A", depth=3, border="#A87A44", shadow=10)

# Behind one row of a list.
CHOSEN_ROW = Look("#FFD960", "#F7B52C", 8, border="#D48F14")
HOVERED_ROW = Look("#FFF8E4", "#FFF8E4", 8)
LIT_ROW = Look("#FFE9A0", "#FFDF85", 8)


class ButtonLook(NamedTuple):
    panel: Look
    ink: str


MAIN = ButtonLook(Look("#FFD960", "#F7A91C", 12, "#A8620C", 4, shadow=4, gloss=True), INK)
PLAIN_BUTTON = ButtonLook(
    Look("#FFFDF4", "#F1DFB8", 12, "#B8975E", 3, border="#DCC795", shadow=3), INK
)
BAR_BUTTON = ButtonLook(Look("#6A4A31", "#4E3421", 10, "#24140A", 2, "#7C5B3E", shadow=2), CREAM)
ALARM = ButtonLook(Look("#D23B32", "#B02222", 10, "#5A0E0E", 2, "#F08A80", shadow=2), "#FFFFFF")
FELT_BUTTON = ButtonLook(Look("#27493D", "#173129", 10, "#0A1713", 2, "#4C7263", shadow=2), CREAM)
DISABLED = ButtonLook(Look("#4A4238", "#463E34", 12, "#26201A", 3, "#5E554A"), "#D2C5AE")

# Large cards to choose among.
PICKED = Look("#FFEFB0", "#FFD960", 14, "#C98A1A", 3, "#E0A020", 2.5, shadow=4)
UNPICKED = PLAIN_BUTTON.panel.rounded(14)
