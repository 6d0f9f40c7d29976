"""The small pictures on the setup's variant cards."""

from .svg import Drawing, cell, hexagon, mix

SIZE = 100
IVORY, AMBER, CORAL, SKY, MINT = "#FAF0D7", "#F7B21E", "#F47C68", "#5CB8F0", "#62CF9A"


def felt() -> Drawing:
    art = Drawing(SIZE, SIZE)
    art.box(1, 1, 98, 98, art.radial(42, 36, 80, "#3A7460", "#285546", "#15322A"), rx=16)
    return art


def tile(art: Drawing, x: float, y: float, radius: float, colour: str = IVORY) -> None:
    art.path(hexagon(x, y + radius * 0.18, radius), mix(colour, "#4A2C14", 0.5))
    art.path(hexagon(x, y, radius), art.linear(mix(colour, "#FFFFFF", 0.45), colour, x=40))
    art.path(hexagon(x, y, radius * 0.3), mix(colour, "#4A2C14", 0.18))


def comb(
    art: Drawing, x: float, y: float, radius: float, tiles: dict[tuple[int, int], str]
) -> None:
    for (column, row), colour in tiles.items():
        dx, dy = cell(column, row, radius + 0.6)
        tile(art, x + dx, y + dy, radius, colour)


def race() -> Drawing:
    art = felt()
    comb(art, 22, 53, 14, {(0, 0): IVORY, (1, 0): IVORY, (0, 1): IVORY, (1, 1): AMBER})
    art.box(64, 7, 12, 7, "#FFF6E0", rx=2.5)
    art.circle(70, 35, 21, art.linear("#FFD960", "#F7A91C"), stroke="#8A4E08", stroke_width=1.5)
    art.circle(70, 35, 15.5, "#FFFAEC")
    art.path("M70 35V21A14 14 0 0 1 83.5 39Z", CORAL)
    art.line("M70 24V35L79 38", "#3A2414", 2.6)
    return art


def shared() -> Drawing:
    art = felt()
    colours = (CORAL, SKY, AMBER, IVORY, MINT, SKY, CORAL)
    cells = ((-1, -1), (0, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1))
    comb(art, 50, 49, 15.5, dict(zip(cells, colours, strict=True)))
    return art


def puzzle() -> Drawing:
    art = felt()
    x, y = cell(0, -1, 15.1)
    art.path(
        hexagon(45 + x, 55 + y, 13), "#FFC233", fill_opacity=0.3, stroke="#FFE07A", stroke_width=1.6
    )
    cells = ((-1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1))
    comb(art, 45, 55, 14.5, dict.fromkeys(cells, IVORY))
    with art.at(78, 21, turn=16):
        tile(art, 0, 0, 14.5, AMBER)
    return art


def bake() -> None:
    for draw in (race, shared, puzzle):
        draw().save(f"honeycombs/variant-{draw.__name__}.svg")
