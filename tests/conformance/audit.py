"""Plays one case under every check, and notes what occurred in it."""

from collections import Counter

import msgspec

from hivegames.core.chance import stream
from hivegames.core.game import STOPPED
from tests.conformance import legality, secrecy
from tests.conformance.cases import secrets_of
from tests.conformance.onlooking import check_onlooker
from tests.conformance.playing import MOST_MOVES, decisions, start

# A position can have thousands of moves, so only some are inspected in full: those where a kind
# of move is first made, the last, and this share of the rest.
_SHARE_INSPECTED = 0.15
SCRAMBLED = "events compared with the secrets scrambled"
ONLOOKED = "an onlooker's views compared with its own viewer's secrets scrambled"


def audit(case, most=MOST_MOVES):
    """Returns a count of each kind of move that was made, the ending, SCRAMBLED and ONLOOKED."""
    scramble = secrets_of(case.spec.name).scramble
    match, rng = start(case), stream(case.seed, "audit")
    occurred, earlier, onlookers_rng = Counter(), [], stream(case.seed, "onlooker")
    try:
        for decision in decisions(case, match, most):
            kind = type(decision[1])
            if not occurred[kind] or rng.random() < _SHARE_INSPECTED:
                _inspect(match, scramble, earlier, rng)
                _check_stop(match)
                occurred[ONLOOKED] += check_onlooker(case, match, scramble, decision, onlookers_rng)
            seat = rng.randrange(match.players)
            twin = secrecy.with_state(match, scramble(match.game, match.state, seat, rng))
            if twin.state != match.state:
                occurred[SCRAMBLED] += secrecy.check_events(match, twin, seat, decision, rng)
            _play_undo_and_redo(match, decision)
            occurred[kind] += 1
        _inspect(match, scramble, earlier, rng)
        _check_result(match, match.game.endings)
        check_onlooker(case, match, scramble, None, onlookers_rng)
    except Exception as error:
        error.add_note(f"in {case} with {case.options}, after {len(match.steps)} moves")
        raise
    occurred[match.result.ending] += 1
    return occurred


def check_coverage(cases, counts):
    """Between them, these games of one variant left no check without something to check."""
    games = [start(case).game for case in cases]
    wanted = {thing for game in games for thing in (*game.move_kinds, *game.endings)}
    if cases[0].variant not in getattr(secrets_of(cases[0].spec.name), "NOTHING_HIDDEN", ()):
        wanted.add(SCRAMBLED)
    if cases[0].spec.variant(cases[0].variant).secrets:
        wanted.add(ONLOOKED)
    for count in counts:  # If they are played on demand, no more are played than it takes.
        if not (wanted := wanted - set(+count)):
            break
    missing = sorted(getattr(thing, "__name__", thing) for thing in wanted)
    assert not missing, f"never occurred: {', '.join(missing)}"


def _inspect(match, scramble, earlier, rng):
    texts = legality.candidates(match, earlier, rng)
    for seat in range(match.players):
        legality.check_listed(match, seat, rng)
        legality.check_unlisted(match, seat, texts)
        twin = secrecy.with_state(match, scramble(match.game, match.state, seat, rng))
        secrecy.check_seat_view(match, twin, seat, texts, rng)
        secrecy.check_sample(match, seat, rng)
        earlier += legality.of_each_kind(match.seat_view(seat), rng)


def _play_undo_and_redo(match, decision):
    seat, move, at = decision
    # Bytes, since a state that was changed in place would still equal itself.
    saved = msgspec.json.encode(match.state)
    loaded = msgspec.json.decode(saved, type=match.game.state_type)
    assert loaded == match.state, "the state does not survive JSON"
    step = match.play(seat, move, at)
    after = match.state
    match.undo()
    assert msgspec.json.encode(match.state) == saved, "undo does not restore the state"
    # The game goes on from the loaded state, and by the move's text, as a saved game would.
    match.state = loaded
    again = match.play(seat, str(move), at)
    assert (match.state, again.events) == (after, step.events), "a move gives two outcomes"


def _check_stop(match):
    stopped = match.copy()
    stopped.stop()
    _check_result(stopped, [STOPPED])


def _check_result(match, endings):
    result = match.result
    assert result.ending in endings, f"the ending {result.ending!r} is not declared"
    assert not match.to_move, "a seat is to move after the end"
    assert len(result.scores) == match.players
    assert set(result.winners) <= set(range(match.players))
    loaded = msgspec.json.decode(msgspec.json.encode(match.state), type=match.game.state_type)
    assert loaded == match.state, "the last state does not survive JSON"
