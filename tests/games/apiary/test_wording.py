"""Words are made from effects."""

import re

import msgspec
import pytest
import yaml

from hivegames.games.apiary.rules.schema.language import Effect, Goal, Modifier, Trigger
from hivegames.games.apiary.spec import SPEC
from hivegames.games.apiary.text import components as wording
from hivegames.storage.packs.pack import load_pack

BUILT_IN = load_pack(SPEC).components
SAYERS = {
    "effect": (Effect, wording.sentence),
    "goal": (Goal, wording.of_goal),
    "trigger": (Trigger, wording.of_trigger),
    "modifier": (Modifier, wording.of_modifier),
}


@pytest.mark.parametrize(
    ("kind", "written", "words"),
    [
        ("effect", "2 fiber + 1 wax/honey + 3 vp", "Gain 2 fiber, 1 valuable resource and 3 VP."),
        ("effect", "[1 seed, {do: plant}]", "Gain 1 seed card, then you may plant a seed card."),
        (
            "effect",
            "{do: trade, pay: 1 fiber/water, get: {do: frame}, times: 2}",
            "You may pay 1 fiber or water to add a frame, twice at most.",
        ),
        (
            "effect",
            "{do: choose, options: [1 wax, {do: worker}]}",
            "Either gain 1 wax, or gain a worker of strength 1.",
        ),
        (
            "goal",
            "{vp: 3, plus: 2, per: {of: farm, adjacent: true, most: 2}}",
            "2 VP, plus 3 VP for each farm next to this, up to 8 VP in all.",
        ),
        ("goal", "{vp: 9, per: {of: worker, absent: true}}", "9 VP if you have no workers."),
        (
            "effect",
            "{do: gain, goods: 2 vp, per: {of: tile, adjacent: true}}",
            "Gain 2 VP for each farm, recruit, development or carving next to this.",
        ),
        (
            "goal",
            "{vp: 2, per: {of: [card, hibernation]}}",
            "2 VP for each set of card in your hand and token of yours in the comb.",
        ),
        (
            "goal",
            "{vp: 4, per: {of: hibernation, absent: true}}",
            "4 VP if you have no tokens of yours in the comb.",
        ),
        (
            "goal",
            "{vp: 3, per: {of: hibernation}}",
            "3 VP for each token of yours in the comb.",
        ),
        ("effect", "{do: redeal, row: farm}", "Redeal the market’s farms."),
        (
            "trigger",
            "{when: research, rival: true, least: 4, then: 1 favor}",
            "After a rival researches with a 4, gain 1 favor.",
        ),
        (
            "modifier",
            "{change: strength, at: convert}",
            "Your workers count as 1 stronger at Convert.",
        ),
    ],
)
def test_examples(kind, written, words):
    type_, say = SAYERS[kind]
    assert say(msgspec.convert(yaml.safe_load(written), type_)) == words


@pytest.mark.parametrize(
    "group", ["farms", "recruits", "developments", "carvings", "seeds", "factions"]
)
def test_every_component_has_whole_sentences_of_its_own(group):
    texts = [wording.describe(piece) for piece in getattr(BUILT_IN, group).values()]
    assert len(set(texts)) == len(texts)
    for text in texts:
        assert re.fullmatch(r"[A-Z][\w ,.:]+\.", text), text
        assert not re.search(r"None|  | [,.]|\b1 \w+ (cards|resources)|to you may", text), text
