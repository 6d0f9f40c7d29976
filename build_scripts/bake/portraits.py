"""The faces that people choose from, the guest's, and one for each level of bot."""

from collections.abc import Callable
from functools import partial

from .bees import INK
from .svg import Drawing, Value, mix

_LINE: dict[str, Value] = {"stroke": INK, "stroke_width": 3}
Part = Callable[[Drawing], None]


def _bee(coat: str, wear: Part | None = None, feelers: bool = True) -> Drawing:
    art = Drawing(120, 120)
    with art.at(60, 66):
        _wings_and_body(art, coat, "#C4E6FF")
        for side in (1, -1) if feelers else ():
            art.line(f"M{10 * side}-30Q{14 * side}-50 {27 * side}-54", INK, 3.5)
            art.circle(27 * side, -54, 5, coat, **_LINE)
        art.oval(0, -2, 35, 32, art.radial(-12, -16, 52, mix(coat, "#FFFFFF", 0.55), coat), **_LINE)
        for side in (1, -1):
            art.oval(23 * side, 10, 6.5, 4.5, "#FF7A6B", opacity=0.6)
            art.oval(13 * side, -2, 6, 8, INK)
            art.circle(13 * side - 2, -5.5, 2.4, "#FFFFFF")
        art.path("M-9 13Q0 27 9 13Q0 16-9 13Z", "#8A2A20", stroke=INK, stroke_width=2.2)
        if wear:
            wear(art)
    return art


def _wings_and_body(art: Drawing, coat: str, wing: str) -> None:
    for side in (1, -1):
        with art.at(39 * side, 15, turn=-32 * side):
            art.oval(0, 0, 19, 12, art.linear("#FFFFFF", wing), stroke="#33506B", stroke_width=2.2)
    art.oval(0, 30, 24, 21, coat, **_LINE)
    art.path("M-23 32Q0 42 23 32L20 41Q0 50-20 41Z", INK)


def _crown(art: Drawing) -> None:
    art.path("M-22-27L-27-56L-12-43L0-61L12-43L27-56L22-27Q0-33-22-27Z", "#FFE066", **_LINE)
    art.circle(0, -40, 4.5, "#D8354A")


def _flower(art: Drawing) -> None:
    for petal in range(6):
        with art.at(-24, -28, turn=60 * petal):
            art.oval(0, -11, 6.5, 9, "#FF9CC8", stroke=INK, stroke_width=2)
    art.circle(-24, -28, 6, "#FFF3A0", stroke=INK, stroke_width=2)


def _pilot(art: Drawing) -> None:
    art.path("M-37 4Q-40-40 0-40Q40-40 37 4L29 2Q29-16 0-16Q-29-16-29 2Z", "#8A5A30", **_LINE)
    for side in (1, -1):
        art.oval(13 * side, -27, 12, 9.5, art.linear("#E8FAFF", "#5CB8F0"), **_LINE)


def _pirate(art: Drawing) -> None:
    art.line("M-33-14L33 8", INK, 3)
    art.oval(13, -1, 10, 10, INK)
    art.path("M-44-18Q-30-58 0-56Q30-58 44-18Q0-34-44-18Z", "#3B3550", **_LINE)
    art.line("M-7-47L7-35M7-47L-7-35", "#FFFFFF", 3.5)


def _wizard(art: Drawing) -> None:
    art.path("M-24-26Q-8-50 12-63Q12-44 25-26Z", "#6A4FD0", **_LINE)
    art.oval(0, -25, 39, 8, "#7E63E6", **_LINE)
    art.path("M3-47L5-42L10-41L6-38L7-33L3-36L-2-33L-1-38L-5-41L1-42Z", "#FFE066")


def _chef(art: Drawing) -> None:
    puffs = "M-21-24V-35Q-38-38-31-52Q-24-59-14-54Q0-70 14-54Q24-59 31-52Q38-38 21-35V-24Z"
    art.path(puffs, "#FFFFFF", **_LINE)
    art.line("M-21-33H21", "#B9C2CC", 2)


def _scholar(art: Drawing) -> None:
    for side in (1, -1):
        art.circle(
            14 * side, -2, 12, "#FFFFFF", fill_opacity=0.3, stroke="#B02A3C", stroke_width=3.5
        )
        art.line(f"M{26 * side}-4L{34 * side}-8", "#B02A3C", 3.5)


def _music(art: Drawing) -> None:
    for colour, width in ((INK, 10), ("#2FB8A8", 5)):
        art.line("M-36-4Q-38-42 0-42Q38-42 36-4", colour, width)
    for side in (1, -1):
        art.oval(36 * side, 0, 9, 15, "#2FB8A8", **_LINE)


def _winter(art: Drawing) -> None:
    art.circle(0, -53, 8, "#FFFFFF", **_LINE)
    art.path("M-31-22Q-28-48 0-48Q28-48 31-22Z", "#D8354A", **_LINE)
    art.box(-35, -27, 70, 12, "#FFFFFF", rx=6, **_LINE)
    art.box(-24, 25, 48, 10, "#D8354A", rx=5, **_LINE)


def _sunny(art: Drawing) -> None:
    for side in (1, -1):
        lens = f"M{2 * side}-11H{31 * side}Q{30 * side} 8 {16 * side} 8Q{3 * side} 8 {2 * side}-11Z"
        art.path(lens, "#22304A", **_LINE)
        art.line(f"M{15 * side - 4} 0L{15 * side + 2}-6", "#9FD8FF", 2.5)


def _bow(art: Drawing) -> None:
    art.path("M0-35L-24-50Q-30-35-24-21ZM0-35L24-50Q30-35 24-21Z", "#3F8FE8", **_LINE)
    art.circle(0, -35, 6.5, "#8CC4FF", **_LINE)


def _ranger(art: Drawing) -> None:
    art.path("M-23-26Q-24-52-8-52Q0-47 8-52Q24-52 23-26Z", "#5E9A4A", **_LINE)
    art.box(-22, -35, 44, 7, "#8A5A30")
    art.path("M-48-30Q0-22 48-30Q42-14 0-15Q-42-14-48-30Z", "#74B25C", **_LINE)


def _bot(metal: str, light: str, eyes: str, mouth: str, top: Part) -> Drawing:
    """A square head with a screen for a face, so that no bot passes for a person."""
    art = Drawing(120, 120)
    with art.at(60, 66):
        _wings_and_body(art, metal, "#AEBCC8")
        top(art)
        art.box(-35, -32, 70, 59, art.linear(mix(metal, "#FFFFFF", 0.5), metal), rx=15, **_LINE)
        art.box(-27, -23, 54, 41, "#17222E", rx=9)
        art.line(eyes, light, 5.5)
        art.line(mouth, light, 3.5)
    return art


def _aerials(number: int, colour: str, art: Drawing) -> None:
    for index in range(number):
        x = 20 * (index - (number - 1) / 2)
        art.line(f"M{x * 0.7}-30L{x}-48", INK, 3.5)
        art.circle(x, -51, 6, colour, **_LINE)


def _bot_crown(art: Drawing) -> None:
    with art.at(0, -2):
        _crown(art)


def bake() -> None:
    gold, amber, pale, rust = "#FFC928", "#F7A81E", "#FFE27A", "#F0923C"
    people = {
        "guest": _bee(gold),
        "crown": _bee(amber, _crown, False),
        "flower": _bee(pale, _flower),
        "pilot": _bee(gold, _pilot),
        "pirate": _bee(rust, _pirate, False),
        "wizard": _bee(pale, _wizard, False),
        "chef": _bee(amber, _chef, False),
        "scholar": _bee(gold, _scholar),
        "music": _bee(rust, _music, False),
        "winter": _bee(pale, _winter, False),
        "sunny": _bee(amber, _sunny),
        "bow": _bee(gold, _bow, False),
        "ranger": _bee(rust, _ranger, False),
    }
    smile, dots = "M-9 7Q0 15 9 7", "M-12-10V-5M12-10V-5"
    bots = {
        "random": _bot(
            "#C8C2B4",
            "#FFFFFF",
            "M-13-11V-9M12-5V-3",
            "M-10 9L-3 6L3 11L10 7",
            partial(_aerials, 1, "#C8C2B4"),
        ),
        "easy": _bot(
            "#8FD49A",
            "#B8FFC4",
            "M-18-6Q-12-15-6-6M6-6Q12-15 18-6",
            smile,
            partial(_aerials, 1, "#4CC46A"),
        ),
        "normal": _bot("#86B8F0", "#BFE4FF", dots, smile, partial(_aerials, 2, "#3F8FE8")),
        "hard": _bot(
            "#E88478",
            "#FFC2A8",
            "M-18-12L-7-6M18-12L7-6",
            "M-9 9H9",
            partial(_aerials, 3, "#D8354A"),
        ),
        "expert": _bot("#A98BEA", "#FFE066", "M-18-8H-7M7-8H18", "M-8 10Q4 13 11 5", _bot_crown),
    }
    for name, art in (people | {f"bot-{level}": art for level, art in bots.items()}).items():
        art.save(f"portraits/{name}.svg")
