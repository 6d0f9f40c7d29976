"""The expert's quick count of a comb, against the rules' own."""

import random

from hivegames.games.beez.bots.progress import Progress
from hivegames.games.beez.rules import patterns
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.spec import SPEC
from hivegames.storage.packs.pack import load_pack

COMPONENTS = load_pack(SPEC).components


def test_its_points_are_the_rules_points_but_for_shapes_that_it_packs_less_well():
    rng, colours, short, shapes = random.Random(0), [*COMPONENTS.colours], 0, 0
    for card in COMPONENTS.cards.values():
        progress = Progress(COMPONENTS, card)
        for _ in range(60):
            held = {
                s: rng.choice(colours[: rng.randint(2, 5)]) for s in rng.sample(range(1, 20), 12)
            }
            comb = tuple(Token((0, 0), held[s]) if s in held else None for s in range(1, 20))
            masks = tuple(sum(1 << s for s in held if held[s] == colour) for colour in colours)
            points = sum(value for number, value in progress.of(masks, sum(masks), 0) if not number)
            real = earned(card, comb).points
            if isinstance(card.each, patterns.Shape):
                assert points <= real
                short, shapes = short + (points < real), shapes + 1
            else:
                assert points == real, (card.name, held)
    assert short < shapes / 20
