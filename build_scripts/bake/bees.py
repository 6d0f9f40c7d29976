"""The players' bees, seen from above and flying east."""

from hivegames.ui.render.theme import PLAYER_COLOURS

from .svg import Drawing, mix

INK = "#2A1A10"


def bee(colour: str) -> Drawing:
    art = Drawing(120, 120)
    coat = art.radial(-14, -10, 48, mix(colour, "#FFFFFF", 0.5), colour, mix(colour, INK, 0.25))
    with art.at(60, 60):
        art.path("M-48-5L-59 0L-48 5Z", INK)
        art.path("M0-14C-14-30-46-24-52 0C-46 24-14 30 0 14Z", coat, stroke=INK, stroke_width=3)
        art.path(
            "M-20-23Q-28 0-20 23L-29 21Q-36 0-29-21ZM-37-18Q-43 0-37 18L-44 12Q-48 0-44-12Z", INK
        )
        for side in (1, -1):
            with art.at(0, 0, tall=side):
                art.line("M38-7Q44-18 52-17", INK, 3)
                art.circle(53, -17, 3.6, INK)
                for turn, length in ((-152, 19), (-116, 23)):
                    with art.at(4, -10, turn=turn):
                        wing = art.linear((0, "#FFFFFF", 0.95), (1, "#C4E6FF", 0.85), x=100, y=0)
                        art.oval(
                            length + 1,
                            0,
                            length,
                            length / 2,
                            wing,
                            stroke="#33506B",
                            stroke_width=2.2,
                        )
                        art.line(f"M6 0H{length * 1.5}", "#8FB4CC", 1.4)
        art.oval(30, 0, 14, 16, art.linear("#55392A", INK), stroke=INK, stroke_width=2)
        for y in (-7.5, 7.5):
            art.circle(34, y, 5.4, "#FFFFFF")
            art.circle(35.6, y, 3, INK)
        # The table prints the player's emblem here, upright.
        art.circle(0, 0, 19, mix(colour, "#FFFFFF", 0.18), stroke=INK, stroke_width=3)
    return art


def bake() -> None:
    for name, colour in PLAYER_COLOURS.items():
        bee(colour).save(f"bees/{name}.svg")
