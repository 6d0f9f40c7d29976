"""Faces tell effects apart, the key is complete, and released packs still find their pictures."""

import json
import typing
from types import SimpleNamespace

import msgspec
import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from hivegames.games.apiary.rules.components import Components, Icon
from hivegames.games.apiary.rules.schema import goods, language
from hivegames.games.apiary.rules.schema.language import Count, Goal, Trigger
from hivegames.games.apiary.rules.schema.pieces import Development
from hivegames.games.apiary.spec import SPEC
from hivegames.games.apiary.table import faces, icons
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.faces import grammar
from hivegames.scenes.rulebook.scene import RulebookScene
from hivegames.storage import folders
from hivegames.storage.packs.pack import Pack, load_pack
from hivegames.ui.canvas import Canvas
from hivegames.ui.render.drawing import around
from hivegames.ui.render.painter import Painter
from tests.saves.making import fixture

PACK = load_pack(SPEC)
RELEASED = json.loads(fixture("apiary-finished").read_bytes())["components"]
BOXES = {"built-in": PACK.components, "released": msgspec.convert(RELEASED, Components)}
FOR_SALE, BUILT = 44, 30  # The smallest radii in the market and in one's own hive, at 1280 by 720.
AT, PLACE = (90, 90), (0, 0, 180, 180)
FACTION_AT = ((64, 70), (116, 70), (90, 115))


class Noting(Art):
    """It notes the icons that are drawn."""

    def __init__(self, components):
        super().__init__(Pack(SPEC, PACK.folder, components))
        self.drawn = set()

    def icon(self, canvas, names, *more):
        self.drawn.update([names] if isinstance(names, str) else names)
        super().icon(canvas, names, *more)


@pytest.fixture
def pixels(launch):
    """What a drawing looks like in a window of 1280 by 720."""
    app = launch().app
    painter = Painter(app.canvas.blank())

    def of(draw, *given):
        canvas = Canvas(painter, app.canvas.art, app.canvas.motion, app.controls)
        canvas.bar(FRect(PLACE), "#222222")
        draw(canvas, *given)
        return pygame.image.tobytes(canvas.painted().subsurface(PLACE), "RGB")

    return of


def nameless(pieces, **alike):
    """Without whatever could tell them apart, but for their effects."""
    return {replace(piece, name="", **alike) for piece in pieces.values()}


def tiles_of(box):
    priced = {"cost": "1 wax"}
    return {
        "farms": nameless(box.farms, vp=1, **priced),
        "recruits": nameless(box.recruits, vp=1, **priced),
        "developments": nameless(box.developments, vp=1, **priced),
        "carvings": nameless(box.carvings, **priced),
    }


def holding(box, group, piece):
    return Noting(replace(box, **{group: {**getattr(box, group), "it": piece}}))


def draw_tile(canvas, art, built):
    faces.tile(canvas, art, "it", AT, BUILT if built else FOR_SALE, built)
    if built and (farm := art.components.farms.get("it")):
        places = faces.farm_spots(len(farm.spots), AT, BUILT)
        for spot, (at, size) in zip(farm.spots, places, strict=True):
            faces.storage_spot(canvas, art, goods.kinds_in(spot), at, size)


def cases(box, kind):
    """For each distinct effect: the effect, a way to draw its face, and what that needs."""
    art = Noting(box)
    match kind:
        case "tiles for sale" | "built tiles":
            for group, pieces in tiles_of(box).items():
                for piece in pieces:
                    yield piece, draw_tile, holding(box, group, piece), kind == "built tiles"
        case "seeds":
            for seed in nameless(box.seeds):
                yield seed, faces.card, holding(box, "seeds", seed), "it", AT
        case "factions":  # All with one portrait, and as if not upgraded.
            some = next(iter(box.factions.values()))
            for side in {s for f in box.factions.values() for s in (f.plain, f.upgraded)}:
                held = holding(box, "factions", replace(some, name="", plain=side))
                yield side, faces.faction, held, "it", False, FACTION_AT, BUILT
        case "planets":
            for planet in nameless(box.planets, sprite="apiary/planet-teal.svg"):
                yield planet, faces.planet, holding(box, "planets", planet), "it", (), AT, 52
        case "explore tokens":
            for effect in set(box.explore_tokens):
                yield effect, faces.explore_token, art, effect, AT, 52
        case "comb spots":
            for effect in {effect for _, effect in box.comb_spots}:
                yield effect, faces.comb_spot, art, effect, AT, 22
        case "mats":
            for effect in {one.benefit for mat in box.mats.values() for one in mat.hexes} - {None}:
                yield effect, faces.mat_benefit, art, effect, AT, BUILT
        case "conversions":
            trades = {(one.pay, one.get, ()) for one in box.recipes.values()}
            for trade in trades | {(d.pay, d.get, d.blanks) for d in box.dances.values()}:
                pay, get, blanks = trade
                yield trade, faces.recipe, art, pay, get, around(AT, 110, 22), "#FFFFFF", blanks


KINDS = ("tiles for sale", "built tiles", "seeds", "factions", "planets")
KINDS += ("explore tokens", "comb spots", "mats", "conversions")


@pytest.mark.parametrize("box", BOXES)
def test_no_two_components_that_differ_in_effect_have_the_same_face(pixels, box):
    for kind in KINDS:
        seen = {}
        for effect, draw, art, *given in cases(BOXES[box], kind):
            face = pixels(draw, art, *given)
            assert seen.setdefault(face, effect) == effect, kind
            # Only a hive at its smallest may cut a face short.
            assert "more" not in art.drawn or kind in ("built tiles", "factions"), (kind, effect)
        assert len(seen) > 4, kind


def test_each_faction_has_a_portrait_of_its_own_and_so_has_a_strangers(pixels):
    ours = PACK.components.factions
    names = ours | dict.fromkeys(("moth", "wasp"), next(iter(ours.values())))
    art = SimpleNamespace(components=SimpleNamespace(factions=names))
    assert len({pixels(faces.portrait, art, name, AT, 32) for name in names}) == len(names)


def test_the_longest_effect_that_a_pack_may_hold_is_cut_short_and_says_so(pixels):
    step = language.Gain("2 fiber/wax + 3 seed + 12 vp", Count(("farm", "frame"), every=2, most=9))
    tile = Development("A name that is far too long", "6 fiber/wax + 6 any", 99, (step,) * 20)
    art = holding(PACK.components, "developments", tile)
    face = pixels(draw_tile, art, False)
    assert "more" in art.drawn
    drawn = pygame.mask.from_threshold(
        pygame.image.frombytes(face, PLACE[2:], "RGB"), "#222222", (1, 1, 1)
    )
    drawn.invert()
    assert all(around(AT, 2 * FOR_SALE + 10).contains(part) for part in drawn.get_bounding_rects())


@pytest.mark.parametrize("detail", grammar.Detail)
def test_every_word_of_the_language_has_a_phrase_of_its_own_with_icons_from_the_key(detail):
    words = grammar.Grammar(detail)
    things = [words.goal(Goal(1, Count(thing))) for thing in typing.get_args(language.Thing)]
    moments = [words.trigger(Trigger(when, "1 vp")) for when in typing.get_args(language.Moment)]
    phrases = things + moments
    assert len(set(phrases)) == len(phrases)
    marks = [mark for phrase in phrases for run in phrase for mark in run.marks]
    assert {mark.name for mark in marks if isinstance(mark, grammar.Icon)} <= set(icons.MEANINGS)


def test_no_two_icons_share_a_picture(pixels):
    art = Art(PACK)
    assert len({pixels(art.icon, name, AT, 14) for name in icons.MEANINGS}) == len(icons.MEANINGS)


def test_the_key_shows_every_icon_on_one_screen(launch):
    player = launch()
    player.app.push(RulebookScene(player.app, PACK, rule="icons"))
    player.wait(500)
    player.check_text()
    [figure] = player.app.canvas.locate("figure:*")
    written = {text.words for text in player.app.canvas.texts if figure.contains(text.rect)}
    assert {meaning.key for meaning in icons.MEANINGS.values()} <= written


# As first released. A pack may name any of them, and not only those that our components did.
RELEASED_SPRITES = """
advance any basic carve convert explore faction farm favor fiber frame grow hibernate honey mascot
mat planet-blue planet-ember planet-gold planet-green planet-rose planet-teal planet-violet pollen
recruit research seed ship valuable variant-draft variant-standard vp water wax
"""


def test_every_released_sprite_path_and_icon_key_resolves(pixels):
    paths = {f"apiary/{name}.svg" for name in RELEASED_SPRITES.split()}
    named = [*RELEASED["icons"].values(), *RELEASED["planets"].values()]
    assert {one["sprite"] for one in named} <= paths
    nothing = pixels(lambda canvas: None)
    for path in paths:
        assert PACK.sprite(path) == folders.SPRITES / path
        assert pixels(Canvas.sprite, path, AT, 20) != nothing, path

    assert set(RELEASED["icons"]) <= set(typing.get_args(Icon))
    swapped = {key: {"sprite": "apiary/mascot.svg"} for key in RELEASED["icons"]}
    restyled = Noting(msgspec.convert({**RELEASED, "icons": swapped}, Components))
    bare = Noting(replace(BOXES["released"], icons={}))
    mascot = pixels(Canvas.sprite, "apiary/mascot.svg", AT, 20)
    for key in RELEASED["icons"]:
        assert pixels(restyled.icon, key, AT, 20) == mascot, key
        assert pixels(bare.icon, key, AT, 20) not in (nothing, mascot), key
