"""Every component's face and hover card is drawn, and no text on them is cut short."""

import pytest
from pygame import FRect, Vector2

from hivegames.core import hexes
from hivegames.games.apiary.rules.state import Player
from hivegames.games.apiary.spec import SPEC
from hivegames.games.apiary.table import faces
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.sheets import faction_cards
from hivegames.scenes.scene import Scene
from hivegames.storage.packs.pack import load_pack
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.render.drawing import around
from tests.quick import amount

PACK = load_pack(SPEC)
BUILT_IN, ART, MIDDLE = PACK.components, Art(PACK), (400, 380)
DRAFT_CARD = around(MIDDLE, 194, 400)  # With six factions laid out.
# For each group: its room, how it is drawn at its smallest, and its hover card.
GROUPS = {
    "tiles": (
        around(MIDDLE, 76, 88),
        lambda canvas, name: faces.tile(canvas, ART, name, MIDDLE, 44),
        lambda name: faces.tile_tip(ART, name),
    ),
    "seeds": (
        around(MIDDLE, *faces.CARD),
        lambda canvas, name: faces.card(canvas, ART, name, MIDDLE),
        lambda name: faces.card_tip(ART, name),
    ),
    "factions": (
        DRAFT_CARD,
        lambda canvas, name: faction_cards.draw(canvas, DRAFT_CARD, ART, name, 0),
        lambda name: faces.faction_tip(ART, Player(0, faction=name)),
    ),
    "planets": (
        around(MIDDLE, 62),
        lambda canvas, name: faces.planet(canvas, ART, name, (), MIDDLE, 56),
        lambda name: faces.planet_tip(ART, name, ()),
    ),
}


class Drawing(Scene):
    def __init__(self, app, group, name):
        super().__init__(app)
        self.group, self.name = group, name

    def draw(self, canvas):
        room, paint, tip = GROUPS[self.group]
        canvas.bar(FRect(canvas.rect), "#222222")
        paint(canvas, self.name)
        canvas.offer(Hotspot("piece", room, tip=tip(self.name)))


@pytest.mark.parametrize("group", GROUPS)
def test_every_face_and_hover_card_holds_its_words(launch, group):
    player, faults = launch(), []
    for name, piece in getattr(BUILT_IN, group).items():
        player.app.scenes[1:] = [Drawing(player.app, group, name)]
        player.move((5, 700))
        on_face = player.app.canvas.texts
        faults += [(name, t.words) for t in on_face if not GROUPS[group][0].contains(t.rect)]
        player.hover("piece")
        faults += [(name, t.words) for t in player.app.canvas.texts if t.words.endswith("…")]
        assert len(player.app.canvas.texts) > len(on_face) + 1 and piece.name in player.words
        player.check_text(shortened=True)
    assert faults == []


class Stacked(Scene):
    """A built tile, and under it two whose stars stand over its rim."""

    def __init__(self, app, name, radius):
        super().__init__(app)
        self.name, self.radius = name, radius

    def draw(self, canvas):
        for name, cell in ((self.name, (0, 0)), ("plaza", (-1, 1)), ("plaza", (0, 1))):
            at = Vector2(hexes.to_point(cell)) * self.radius + MIDDLE
            faces.tile(canvas, ART, name, at, self.radius, built=True)


@pytest.mark.parametrize("radius", amount([31], range(24, 46)))
def test_no_neighbours_star_lies_on_a_built_tiles_words(launch, radius):
    player = launch()
    for name in BUILT_IN.tiles:
        player.app.scenes[1:] = [Stacked(player.app, name, radius)]
        player.move((5, 700))
        player.check_text()


class Single(Scene):
    def __init__(self, app, name, built, less):
        super().__init__(app)
        self.tile = (name, MIDDLE, 44, built, less)

    def draw(self, canvas):
        faces.tile(canvas, ART, *self.tile)


@pytest.mark.parametrize(("built", "less"), [(True, 0), (False, 0), (False, 1), (False, 2)])
def test_every_tile_keeps_its_name_and_every_farm_its_basket(launch, monkeypatch, built, less):
    player, drawn, icon = launch(), [], Art.icon
    monkeypatch.setattr(Art, "icon", lambda *args: (drawn.append(args[2]), icon(*args)))
    for name, tile in BUILT_IN.tiles.items():
        drawn.clear()
        player.app.scenes[1:] = [Single(player.app, name, built, less)]
        player.move((5, 700))
        assert tile.name in player.words and "more" not in drawn, name
        assert name not in BUILT_IN.farms or "income" in drawn, name
        player.check_text()
