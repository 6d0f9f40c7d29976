"""A game that is saved and loaded along the way goes on just as one that never was."""

from hivegames.core.chance import stream
from hivegames.storage.saves.reading import read_save
from hivegames.storage.saves.record import PlayMetadata, Record
from hivegames.storage.saves.writing import write_save
from tests.conformance.playing import decisions, start

_AT_RANDOM = 6  # Points, besides the first move of each kind and the first in mid-turn.


def check_saving(case, path):
    whole = start(case)
    for decision in decisions(case, whole):
        whole.play(*decision)
    steps, rng = whole.steps, stream(case.seed, "saving")
    firsts = {type(step.move): place for place, step in reversed([*enumerate(steps)])}
    mid_turn = [n for n in range(1, len(steps)) if steps[n - 1].seat == steps[n].seat]
    at_random = rng.sample(range(len(steps)), min(_AT_RANDOM, len(steps)))
    points = {*firsts.values(), *mid_turn[:1], *at_random}
    setup = case.spec.setup(case.components, len(case.seats), case.variant, case.options)

    def through_a_file(match):
        write_save(path, Record(case.pack, setup, case.seed, match, PlayMetadata()))
        loaded = read_save(path, lambda name: case.spec).match
        assert (loaded.state, loaded.steps, loaded.sealed) == (match.state, match.steps, 0)
        return loaded

    match, mid_decision = start(case), 0
    for place, step in enumerate(steps):
        if place in points:
            match = through_a_file(match)
            mid_decision += place in mid_turn
            assert (
                match.seat_view(step.seat).legal_moves
                == whole.rewound(place).seat_view(step.seat).legal_moves
            )
        assert match.play(*step.played) == step, f"{case} goes differently after being saved"
    assert through_a_file(match).result == whole.result
    stopped = whole.rewound(len(steps) // 2)
    stopped.stop()
    assert through_a_file(stopped).result == stopped.result
    assert mid_decision or not mid_turn, "it was never saved between two moves of one seat"
