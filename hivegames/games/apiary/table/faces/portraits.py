"""Each faction's portrait: a bee of its own kind, put together from parts.

The parts are SVG in a box from -50 to 50. A faction that we do not know has its parts drawn by lot.
"""

import random
from typing import NamedTuple

from pygame import Surface
from pygame.typing import Point

from hivegames.games.apiary.table.art import Art
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import svg, theme

_INK, _WHITE, _GOLD = "#24140A", "#FFFFFF", "#FFD04A"


def _solid(outline: str, colour: str) -> str:
    return svg.path(
        outline, f'fill="{colour}" stroke="{_INK}" stroke-width="2" stroke-linejoin="round"'
    )


def _flat(outline: str, colour: str, opacity: float = 1) -> str:
    return svg.path(outline, svg.fill(colour, opacity))


def _line(outline: str, colour: str = _INK, width: float = 2.4) -> str:
    return svg.path(outline, svg.stroke(colour, width))


def _oval(x: float, y: float, across: float, down: float | None = None) -> str:
    down = down or across
    arc = f"a{across} {down} 0 1 0"
    return f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0Z"


def _pair(right: str) -> str:
    return f'{right}<g transform="scale(-1 1)">{right}</g>'


def _glint(x: float, y: float, radius: float = 2) -> str:
    return _flat(_oval(x, y, radius), _WHITE)


_HEADS = {
    "round": _oval(0, 4, 25, 24),
    "wide": _oval(0, 6, 30, 21),
    "long": _oval(0, 4, 21, 27),
    "heart": "M0-18C20-24 32-10 26 6C22 18 8 30 0 30C-8 30-22 18-26 6C-32-10-20-24 0-18Z",
    "square": "M-16-19H16Q26-19 26-9V16Q26 28 14 28H-14Q-26 28-26 16V-9Q-26-19-16-19Z",
    "pear": "M0-21C14-21 19-10 22 0C32 20 18 29 0 29C-18 29-32 20-22 0C-19-10-14-21 0-21Z",
}
_EYES = {
    "bright": _pair(_flat(_oval(11, 3, 6.5, 8.5), _INK)) + _glint(9, 0, 2.5) + _glint(-13, 0, 2.5),
    "slanted": _pair(_solid("M4 9Q6-4 23-5Q22 11 4 9Z", _INK) + _glint(15, 1)),
    "stern": _pair(
        _solid("M4 3L19-2Q20 11 11 11Q4 10 4 3Z", _WHITE)
        + _flat(_oval(10, 5, 3), _INK)
        + _line("M3 1L21-5", width=4)
    ),
    "shut": _pair(_line("M5 4Q11 11 18 4", width=3)),
    "lashes": _pair(
        _solid(_oval(11, 4, 6.5), _WHITE)
        + _flat(_oval(10, 5, 3.8), _INK)
        + _line("M4 1Q11-5 18 1L22-2", width=3)
    ),
    "goggles": _line("M-25 2H25", "#5A3818", 6)
    + _pair(
        _solid(_oval(11, 3, 10), "#D8A048") + _solid(_oval(11, 3, 6.5), "#9FE8FF") + _glint(9, 1)
    ),
    "spectacles": _pair(_solid(_oval(11, 4, 8.5), "#F0FAFF") + _flat(_oval(10, 4, 3), _INK))
    + _line("M-3 3H3"),
    "visor": _solid("M-24-4H24Q26 11 12 11H-12Q-26 11-24-4Z", "#182048")
    + _line("M-16 2H4M10 2H15", "#5FE0E8", 3),
    "one": _solid(_oval(0, 2, 12), _WHITE)
    + _solid(_oval(0, 2, 6.5), "#2E8FE0")
    + _flat(_oval(0, 2, 3), _INK)
    + _glint(-3, -1),
    "three": _pair(_flat(_oval(13, 6, 5.5), _INK) + _glint(12, 4))
    + _flat(_oval(0, -4, 5.5), _INK)
    + _glint(-1, -6),
    "patch": _flat(_oval(-11, 3, 5.5, 7), _INK)
    + _glint(-12, 0)
    + _line("M-14-14L26 10")
    + _solid(_oval(11, 4, 8, 7), "#3A3048"),
}
_MOUTHS = {
    "smile": _line("M-7 17Q0 23 7 17"),
    "grin": _solid("M-9 16H9Q7 25 0 25Q-7 25-9 16Z", _WHITE),
    "small": _flat(_oval(0, 20, 3, 2.5), _INK),
    "lips": _solid("M-6 19Q-3 15 0 17Q3 15 6 19Q0 25-6 19Z", "#D8305A"),
    "jaws": _pair(_solid("M13 16Q16 31 2 33Q8 26 5 19Z", "#F6E7C4")),
    "beard": _solid("M-20 14Q0 10 20 14Q18 36 0 46Q-18 36-20 14Z", "#F4F0E8")
    + _line("M-5 20Q0 23 5 20"),
    "moustache": _pair(_solid("M0 15Q8 11 13 17Q18 20 22 15Q20 27 8 23Q2 21 0 18Z", "#6A3A18")),
}
_FEELERS = {
    "none": "",
    "balls": _pair(_line("M9-16Q12-32 24-34") + _solid(_oval(25, -34, 4), _GOLD)),
    "curls": _pair(_line("M10-16Q16-38 28-34Q35-28 29-24Q24-23 25-28", width=3)),
    "plumes": _pair(
        _solid("M8-17Q6-40 32-38Q30-20 8-17Z", "#FFF0D8") + _line("M8-17L26-33", width=1.4)
    ),
    "low": _pair(_line("M18-10Q34-24 38-10") + _solid(_oval(38, -8, 3.5), _GOLD)),
    "forks": _pair(_line("M10-16L20-38M15-27L29-29M18-33L11-41", "#F6E7C4", 4)),
}
# Each is worn over the head, and HUE stands for the colour of the bee's clothes.
_HATS = {
    "aviator": _solid("M-27 12Q-32-25 0-25Q32-25 27 12L21 10Q22-9 0-10Q-22-9-21 10Z", "HUE")
    + _line("M0-24V-11"),
    "straw": _solid("M-17-16Q-16-36 0-36Q16-36 17-16Z", "#F2D27A")
    + _flat("M-16-23H16V-16H-16Z", "HUE")
    + _solid("M-41-9Q0-27 41-9Q0-14-41-9Z", "#F2D27A"),
    "peaked": _solid("M-21-14L-28-28Q0-42 28-28L21-14Z", "HUE")
    + _solid("M-22-15H22Q14-5 0-6Q-14-5-22-15Z", _INK)
    + _solid(_oval(0, -25, 4.5), _GOLD),
    "hard": _solid("M-24-12Q-24-35 0-35Q24-35 24-12H30V-7H-30V-12Z", "HUE")
    + _solid(_oval(0, -21, 6.5), "#FFF8C0"),
    "beret": _solid("M-22-10Q-36-20-18-29Q8-38 28-24Q30-16 20-14Q0-18-22-10Z", "HUE")
    + _line("M2-32L4-38", width=4),
    "toadstool": _solid("M-36-9Q-32-40 0-40Q32-40 36-9Q0-17-36-9Z", "#E0483C")
    + _pair(_flat(_oval(20, -22, 5, 4), _WHITE))
    + _flat(_oval(0, -29, 6, 5), _WHITE),
    "flames": _solid(
        "M-22-8Q-32-24-20-34Q-18-26-12-26Q-14-40 2-47Q0-34 9-29Q14-32 16-39Q32-22 22-8Q0-20-22-8Z",
        "#F8782A",
    )
    + _flat("M-11-15Q-10-24-3-32Q2-22 10-23L11-15Q0-18-11-15Z", _GOLD),
    "horned": _pair(_solid("M18-14Q42-14 36-38Q30-26 15-25Z", "#FFF6E0"))
    + _solid("M-26-6Q-26-30 0-30Q26-30 26-6H5L0 6L-5-6Z", "#AAB4C0"),
    "toque": _solid(
        "M-17-12V-23Q-31-30-20-38Q-14-41-10-38Q0-50 10-38Q14-41 20-38Q31-30 17-23V-12Z", _WHITE
    )
    + _line("M-17-19H17", "HUE", 3),
    "topper": _solid("M-15-16L-18-41H18L15-16Z", "#3A3048")
    + _flat("M-15-25H15V-17H-15Z", "HUE")
    + _solid("M-28-18H28Q26-11 18-11H-18Q-26-11-28-18Z", "#3A3048"),
    "nightcap": _solid("M-23-12Q-16-42 12-37Q34-30 36-6L21-18Z", "HUE")
    + _solid("M-25-15Q0-24 24-15V-8Q0-16-25-8Z", _WHITE)
    + _solid(_oval(36, -3, 5.5), _WHITE),
    "kerchief": _solid("M-27-2Q-26-27 0-27Q26-27 27-2Q0-18-27-2Z", "HUE")
    + _pair(_solid("M0-26Q8-42 19-34Q14-25 0-26Z", "HUE") + _glint(15, -15) + _glint(5, -20)),
    "fin": _solid("M-6-12L-9-28L0-47L9-28L6-12L0-7Z", "HUE")
    + _pair(_solid("M22-2L42-20L37-4L42 0L24 12Z", "HUE")),
    "tricorn": _solid(
        "M-38-12Q-28-18-22-32Q0-44 22-32Q28-18 38-12Q14-18 0-7Q-14-18-38-12Z", "#2A2440"
    )
    + _line("M-33-14Q-14-20 0-11Q14-20 33-14", _GOLD, 2)
    + _flat(_oval(0, -27, 4.5), _WHITE),
    "halo": _line(_oval(0, -33, 19, 6), _INK, 7) + _line(_oval(0, -33, 19, 6), "#FFF2A0", 4),
    "tiara": _solid("M-20-13L-25-33L-11-24L0-42L11-24L25-33L20-13Q0-19-20-13Z", _GOLD)
    + _solid(_oval(0, -24, 4), "HUE"),
    "plumed": _solid("M-3-26Q-10-46 10-46Q28-44 30-28Q16-38 4-26Z", "HUE")
    + _solid("M-27 16Q-32-28 0-28Q32-28 27 16L21 14V-7H-21V14Z", "#D8A858"),
    "shell": _solid(
        "M-20-11Q-36-24-22-31Q-20-43-8-39Q0-48 8-39Q20-43 22-31Q36-24 20-11Q0-18-20-11Z", "#FFC8D8"
    )
    + _pair(_line("M3-16L8-37M11-15L21-30", "#C8688A", 1.6)),
    "lamp": _line("M0-19Q-4-44 16-39")
    + _flat(_oval(20, -32, 12), "#FFF8A0", 0.4)
    + _solid(_oval(20, -32, 6.5), "#FFF8A0"),
    "hood": _solid(
        "M-30 30Q-40-14-14-30L6-47L14-30Q40-14 30 30L21 22Q28-8 0-15Q-28-8-21 22Z", "HUE"
    )
    + _solid("M0-31L4-25L0-19L-4-25Z", _GOLD),
}


class Likeness(NamedTuple):
    head: str
    eyes: str
    mouth: str
    feelers: str
    hat: str
    skin: str
    clothes: str
    sky: str


# The fields of each `Likeness`, in order.
_LIKENESSES = {
    "velari": "round goggles grin balls aviator #FFC93C #9A5A2A #3F86D8",
    "oromi": "wide bright smile none straw #F2A84A #3E8F3C #6FBF5A",
    "tessik": "heart slanted smile low peaked #F89AC0 #2F5CB0 #9CD0F4",
    "kharn": "square stern jaws forks hard #B8A898 #F7A21C #8A4228",
    "sulune": "long lashes small plumes beret #FFE08A #B02A48 #D8902C",
    "myrrid": "pear spectacles small none toadstool #C8E890 #6A4A2A #2A6A58",
    "ashka": "heart slanted grin low flames #A8A0B0 #D8402A #4A2038",
    "dravo": "wide stern jaws none horned #E8604A #4A3020 #5A6A88",
    "ilume": "pear shut moustache low toque #FFC070 #C83A5A #8A3858",
    "quenby": "square spectacles moustache low topper #F0D060 #2AA890 #8FD8C8",
    "norrow": "round shut beard none nightcap #A8C8F8 #5A4CC0 #1E1848",
    "pellam": "pear bright grin low kerchief #D89050 #D8483C #F4D88A",
    "zephy": "heart visor smile none fin #D8F4F4 #28B0D8 #24488A",
    "corvane": "long patch grin none tricorn #A890D8 #8A1E30 #E8825A",
    "halcy": "round shut smile low halo #FFF0D8 #F4A0B8 #4AB0C8",
    "ysolde": "heart lashes lips curls tiara #FFD8B0 #C82A6A #6A3AA8",
    "brannoc": "square stern moustache none plumed #F0B070 #D03028 #25605A",
    "eshen": "wide three small low shell #58D0C0 #2A5CC0 #14507A",
    "lumo": "round one smile none lamp #C8F050 #7A48C8 #20183A",
    "galdra": "long slanted small none hood #88C878 #5A2E80 #C8A8E8",
}


def _likeness(faction: str) -> Likeness:
    if faction in _LIKENESSES:
        return Likeness(*_LIKENESSES[faction].split())
    rng, known = random.Random(faction), list(map(_likeness, _LIKENESSES))
    head, eyes, mouth, feelers, hat = (
        rng.choice(list(parts)) for parts in (_HEADS, _EYES, _MOUTHS, _FEELERS, _HATS)
    )
    skin, clothes, sky = rng.choice(known).skin, rng.choice(known).clothes, rng.choice(known).sky
    return Likeness(head, eyes, mouth, feelers, hat, skin, clothes, sky)


def sky_of(faction: str) -> str:
    return _likeness(faction).sky


def _bust(bee: Likeness, upgraded: bool) -> str:
    body = svg.fade("sky", theme.lighter(bee.sky, 0.25), theme.darker(bee.sky, 0.2))
    body += svg.fade("skin", theme.lighter(bee.skin, 0.3), theme.darker(bee.skin, 0.1))
    body += svg.circle(47, svg.fill("url(#sky)"))
    body += _pair(_solid("M16 30Q26 2 42 10Q46 24 24 34Z", "#E4F4FF"))
    body += _solid("M-30 36Q-24 22 0 22Q24 22 30 36A47 47 0 0 1-30 36Z", bee.clothes)
    body += _line("M-22 33Q0 43 22 33", theme.darker(bee.clothes, 0.5), 4)
    body += svg.circle(47, svg.stroke(_INK, 6 if upgraded else 4))
    body += svg.circle(47, svg.stroke(_GOLD if upgraded else "#F6EEFF", 4 if upgraded else 2))
    body += _FEELERS[bee.feelers]
    body += _solid(_HEADS[bee.head], "url(#skin)") + _pair(
        _flat(_oval(17, 15, 4, 2.5), "#F0503C", 0.3)
    )
    body += _EYES[bee.eyes] + _MOUTHS[bee.mouth] + _HATS[bee.hat].replace("HUE", bee.clothes)
    if upgraded:  # The arrow that stands for an upgrade.
        body += _solid("M35 16L50 33H42V48H28V33H20Z", "#5FD84A")
    return body


def portrait(
    canvas: Canvas, art: Art, faction: str, at: Point, size: float, upgraded: bool = False
) -> None:
    """A medallion, `size` across."""
    if own := art.components.factions[faction].sprite:
        canvas.piece(art.sprite(own), at, size)
        return

    def make(pixels: int) -> Surface:
        return svg.rasterise(
            _bust(_likeness(faction), upgraded), (-52, -52, 104, 104), pixels / 100
        )

    canvas.blit(canvas.sized(("portrait", faction, upgraded), size, make), at)
