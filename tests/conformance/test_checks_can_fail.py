"""The suite is worth only what it catches, so it is run on games that are broken on purpose."""

import dataclasses
import functools
import itertools
from typing import Any

import pytest
from msgspec.structs import replace

from hivegames.core.refusal import Refusal
from hivegames.games.honeycombs.rules import events
from hivegames.games.honeycombs.rules.deal import unseen
from hivegames.games.honeycombs.rules.game import Shared
from hivegames.games.honeycombs.rules.moves import GiveUp, Place, Swap
from hivegames.games.honeycombs.rules.state import SharedState
from hivegames.games.honeycombs.spec import SPEC
from hivegames.games.honeycombs.text.refusals import WORDING
from hivegames.session.base import Onlooker
from tests.conformance.audit import ONLOOKED, SCRAMBLED, audit, check_coverage
from tests.conformance.cases import Case
from tests.conformance.replay import check_replays
from tests.games.honeycombs import secrets
from tests.games.honeycombs.making import BUILT_IN, with_tiles
from tests.games.honeycombs.rare import AWKWARD

FEW = with_tiles(BUILT_IN.tiles[:12])
BROKEN = {}


def caught_by(complaint):
    def register(rules):
        BROKEN[rules] = complaint
        return rules

    return register


def cases(rules):
    spec = dataclasses.replace(SPEC, rules=functools.partial(rules, WORDING))
    tiles = [FEW, AWKWARD] * 4
    return [Case(spec, t, "shared", ("random", "random"), seed) for seed, t in enumerate(tiles)]


def run_suite(rules):
    games = cases(rules)
    check_coverage(games, [audit(case, most=100) for case in games])


@caught_by("has not ended")
class Endless(Shared):
    def apply(self, state, seat, move, at):
        return state, []


@caught_by("listed but refused")
class ListsTooMuch(Shared):
    def legal_moves(self, state, seat):
        moves = super().legal_moves(state, seat)
        return [*moves, Place(999, (0, 0), 0)] if len(moves) > 5 else moves


@caught_by("accepted but not listed")
class IgnoresTurns(Shared):
    def check(self, state, seat, move):
        return super().check(replace(state, board=replace(state.board, turn=seat)), seat, move)


@caught_by("does not read back")
class Misreads(Shared):
    def read_move(self, text):
        return super().read_move(text.replace("turn 5", "turn 4"))


@caught_by("has no rule id")
class RefusesWithoutARule(Shared):
    def check(self, state, seat, move):
        return super().check(state, seat, move) and Refusal("", "Illegal move.")


class Tallied(SharedState, frozen=True):
    tally: Any


class KeepsATally(Shared):
    """A sound game with room in its state for something to go wrong."""

    state_type = Tallied

    def tally(self):
        return []

    def start(self, seed):
        return self._tallied(super().start(seed))

    def sample(self, view, rng):
        return self._tallied(super().sample(view, rng))

    def apply(self, state, seat, move, at):
        state, told = super().apply(state, seat, move, at)
        return self._tallied(state), told

    def _tallied(self, state):
        return Tallied(state.board, state.hands, state.stack, self.tally())


@caught_by("a refused move changed the match")
class RemembersRefusals(KeepsATally):
    def check(self, state, seat, move):
        if refusal := super().check(state, seat, move):
            state.tally.append(1)
        return refusal


@caught_by("undo does not restore")
class ChangesThePast(KeepsATally):
    def apply(self, state, seat, move, at):
        state.tally.append(1)
        return super().apply(state, seat, move, at)


@caught_by("does not survive JSON")
class HoldsAnUntypedTuple(KeepsATally):
    def tally(self):
        return (1, 2)


@caught_by("two outcomes")
class ReadsAGlobal(KeepsATally):
    counter = itertools.count()

    def tally(self):
        return next(self.counter)


class DependsOnHashes(KeepsATally):
    def tally(self):
        return list(set("abcdefghijklmnopqrstuvwxyz"))


@caught_by("the view holds a secret")
class ShowsTheStack(Shared):
    def view(self, state, seat):
        return replace(super().view(state, seat), lines=state)

    def sample(self, view, rng):
        return view.lines  # The game's own `sample` is in on it, and so can't give it away.


@caught_by("the legal moves tell a secret")
class OrdersMovesByTheStack(Shared):
    def legal_moves(self, state, seat):
        return super().legal_moves(state, seat)[:: -1 if sum(state.stack[:1]) % 2 else 1]


@caught_by("a refusal tells a secret")
class SaysWhoHoldsATile(Shared):
    def check(self, state, seat, move):
        if seat == state.board.turn and getattr(move, "tile", None) in state.hands[1 - seat]:
            return Refusal("shared", "Your rival has that tile.")
        return super().check(state, seat, move)


@caught_by("a preview tells a secret")
class PreviewsTheDraw(Shared):
    def preview(self, state, seat, move):
        return state.stack[:1]


@caught_by("an event tells a secret")
class DrawsInTheOpen(Shared):
    def apply(self, state, seat, move, at):
        state, told = super().apply(state, seat, move, at)
        return state, [replace(event, only_for=None) for event in told]


@caught_by("an event tells a secret")
class NamesTheSwappedTile(Shared):
    def apply(self, state, seat, move, at):
        state, told = super().apply(state, seat, move, at)
        return state, told + ([events.Drew(seat, move.tile)] if isinstance(move, Swap) else [])


@caught_by("no event `reveals`")
class DrawsUnannounced(Shared):
    def apply(self, state, seat, move, at):
        state, told = super().apply(state, seat, move, at)
        return state, [event for event in told if not isinstance(event, events.Drew)]


@caught_by("a sample disagrees")
class SamplesNoStack(Shared):
    def sample(self, view, rng):
        return replace(super().sample(view, rng), stack=())


@caught_by("an onlooker's view holds a secret")
class MasksNothing(Shared):
    def masked(self, view):
        return view


@caught_by("an onlooker's view holds a secret")
class MasksWithWhatIsNotInHand(Shared):
    def masked(self, view):
        hidden = unseen(self.components, view.hand, view.comb)
        return replace(view, hand=tuple(hidden[: len(view.hand)]))


@caught_by("never occurred: GiveUp")
class HasAnUnusedMove(Shared):
    move_kinds = (*Shared.move_kinds, GiveUp)


@caught_by("never occurred: earthquake")
class HasAnUnreachedEnding(Shared):
    endings = (*Shared.endings, "earthquake")


@caught_by("is not declared")
class HasAnUndeclaredEnding(Shared):
    endings = ()


@pytest.mark.parametrize("rules", BROKEN, ids=lambda rules: rules.__name__)
def test_a_broken_game_is_caught_for_the_right_reason(rules, monkeypatch):
    if "onlooker" not in BROKEN[rules]:  # Its check would catch some leaks to seats first.
        monkeypatch.setattr("tests.conformance.audit.check_onlooker", lambda *given: True)
    with pytest.raises(AssertionError, match=BROKEN[rules]):
        run_suite(rules)


def test_the_game_that_they_are_made_from_passes():
    run_suite(KeepsATally)


def test_a_game_that_depends_on_the_process_is_caught():
    with pytest.raises(AssertionError, match="differently in another process"):
        check_replays(cases(DependsOnHashes)[:1])


@pytest.mark.parametrize(
    ("method", "complaint"),
    [("story", "story tells a secret"), ("why_not_now", "invited to play")],
)
def test_an_onlooker_that_acts_as_a_seat_is_caught(monkeypatch, method, complaint):
    monkeypatch.delattr(Onlooker, method)
    with pytest.raises(AssertionError, match=complaint):
        run_suite(Shared)


def test_a_scrambler_that_scrambles_nothing_is_caught(monkeypatch):
    monkeypatch.setattr(secrets, "scramble", lambda game, state, seat, rng: state)
    with pytest.raises(AssertionError, match=f"never occurred: {ONLOOKED}, {SCRAMBLED}"):
        run_suite(Shared)


def test_a_game_with_no_scrambler_fails():
    case = cases(Shared)[0]
    with pytest.raises(ModuleNotFoundError, match=r"tests\.games\.newcomer"):
        audit(
            dataclasses.replace(
                case, spec=dataclasses.replace(SPEC, info=SPEC.info._replace(name="newcomer"))
            )
        )
