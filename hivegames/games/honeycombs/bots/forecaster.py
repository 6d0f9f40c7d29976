"""The shared comb, for the judge. A position is valued as the seat that has just moved sees it."""

import itertools
import random
from collections.abc import Sequence
from typing import Any

from hivegames.bots.forecaster import Forecaster
from hivegames.bots.network import Network, Outlook, mean_of, outlook_of
from hivegames.core.hexes import neighbours
from hivegames.games.honeycombs import INFO
from hivegames.games.honeycombs.bots.evaluate import prospects
from hivegames.games.honeycombs.bots.rim import Gap, Rim, fits_of
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.game import Shared
from hivegames.games.honeycombs.rules.moves import Move, Place
from hivegames.games.honeycombs.rules.scoring import gain
from hivegames.games.honeycombs.rules.state import SharedState, SharedView

_GAPS = 7  # The best few are all that matter before the comb has changed.
_QUICK, _THOROUGH, _CANDIDATES = 10, 48, 8
_SPOILERS, _ALL = 3, 10_000
_GUESSES = 12  # At the rivals' hands, for one that fits what they have passed over.


class SharedForecaster(Forecaster[Components, SharedState, Move, SharedView]):
    name, trials, win = INFO.name, 160, 10
    slack, most_worlds = 2.0, 72
    # Chances, and points that depend on them, are in hundredths.
    guesses = {
        "score": 1,
        "turns left": 3,
        "last turn": 0,
        "no turn left": 0,
        "seats": 0,
        "moves next": 0,
        "has just moved": 0,
        "tiles with four neighbours": 0,
        "wild edges held": 0,
        "tiles that fit a fair gap": 0,
        "best gap, if next": 0.01,
        "best gap, if later": 0,
        "best gap that will be left": 0.005,
        "chance of a Core, if next": 0,
        "chance of a Core, if later": 0,
        "Cores in reach": 0,
        "Cores that nobody else can reach": 0,
        "joints in reach": 0,
        "Cores that a draw may bring": 0,
    }

    def __init__(self, game: Any, network: Network | None = None) -> None:
        super().__init__(game, network)
        assert isinstance(game, Shared)
        self._shared, self._fits = game, fits_of(game)
        self._rims: dict[Comb, Rim] = {}

    def begins_turn(self, state: SharedState) -> bool:
        return True

    def turns_from(self, state: SharedState) -> int:
        """A whole round, since the network knows only the hand of the seat that has just moved."""
        return len(state.hands)

    def at_set_prices(self, start: SharedState, end: SharedState, seat: int) -> float:
        view = self._shared.view(start, seat)
        return sum(
            gain(self.components, view.comb, place.cell).points
            + prospects(self.components, view, place)
            for place in end.board.comb[len(view.comb) :]
        )

    def features(self, state: SharedState) -> list[list[int]]:
        mover = (state.board.turn - 1) % len(state.hands)
        turns, hand = self._turns_left(state, state.board.turn), state.hands[mover]
        known = hand[:-1] if state.stack else hand
        return self._features(self._rim(state.board.comb), self._scores(state), turns, mover, known)

    def candidates(self, state: SharedState, rng: random.Random) -> list[tuple[Move, ...]]:
        return [(move,) for move in self._ranked(state, _THOROUGH, rng, 0)[:_CANDIDATES]]

    def alternatives(self, state: SharedState, rng: random.Random) -> list[tuple[Move, ...]]:
        """With the tiles that best spoil a Core's last gap, which often score too little."""
        rim, hand = self._rim(state.board.comb), state.hands[state.board.turn]
        held = sum(1 << tile for tile in hand)

        def danger(one: Rim) -> int:
            unseen = one.unplaced & ~held
            return sum(gap.points * (gap.tiles & unseen).bit_count() for gap in self._cores(one))

        beside = {cell for gap in self._cores(rim) for cell in neighbours(gap.cell)}
        places = (place for place in rim.places(hand, _ALL) if place.cell in beside)
        left = {place: danger(Rim(self._fits, rim, place)) for place in places}
        now = danger(rim)
        spoilers = sorted((place for place in left if left[place] < now), key=left.__getitem__)
        return [*self.candidates(state, rng), *((place,) for place in spoilers[:_SPOILERS])]

    def quick_plan(self, state: SharedState, rng: random.Random, noise: float = 0) -> list[Move]:
        return self._ranked(state, _QUICK, rng, noise)[:1]

    def made_up(self, view: SharedView, rng: random.Random, world: int) -> SharedState:
        """A rival who passed a good cell over can fit it only with the tile drawn since."""
        seats = len(view.in_hands)
        declined = _declined(self._rim(view.comb), seats)

        def doubt(state: SharedState) -> int:
            hands = (state.hands[(view.seat - back) % seats][:-1] for back in range(1, seats))
            pairs = zip(hands, declined, strict=False)
            return sum(
                t >> tile & 1 for hand, gaps in pairs for t in gaps.values() for tile in hand
            )

        for _ in range(_GUESSES):
            if not doubt(state := self.game.sample(view, rng)):
                break
        return state

    def in_hindsight(self, state: SharedState, seat: int) -> Outlook:
        """The network knows one hand at a time, which would make a graph zigzag."""
        ahead = self.played_on(state, random.Random(0))
        return mean_of([self.value(one, seat) for one in itertools.islice(ahead, 2)])

    def _ranked(
        self, state: SharedState, most: int, rng: random.Random, noise: float
    ) -> list[Move]:
        seat, network, rim = state.board.turn, self.network, self._rim(state.board.comb)
        hand, scores, turns = state.hands[seat], self._scores(state), self._turns_left(state, seat)
        turns[seat] -= 1

        def worth(place: Place) -> float:
            after, kept = Rim(self._fits, rim, place), [t for t in hand if t != place.tile]
            totals = [score + after.gained * (n == seat) for n, score in enumerate(scores)]
            features = self._features(after, totals, turns, seat, kept)
            standings = [network.standing(network.weigh(one)) for one in features]
            return self.worth(outlook_of(standings, seat)) + noise * rng.random()

        places: list[Move] = [*sorted(rim.places(hand, most), key=worth, reverse=True)]
        return places or self.game.legal_moves(state, seat)

    def _cores(self, rim: Rim) -> list[Gap]:
        """The gaps that would make one."""
        match = self.components.points.match
        return [gap for gap in rim.best_first if gap.points > gap.touching * match]

    def _rim(self, comb: Comb) -> Rim:
        if (rim := self._rims.get(comb)) is None:
            rim = self._rims.get(comb[:-1])
            for placed in comb[-1:] if rim else comb:
                rim = Rim(self._fits, rim, placed)
            assert rim is not None
            self._rims[comb] = rim
        return rim

    def _scores(self, state: SharedState) -> list[int]:
        points, board, bonuses = self.components.points, state.board, self._shared.bonuses
        return [
            len(joints) * points.match
            + len(cores) * points.core
            + bonus
            + self._shared.head_starts[seat]
            for seat, earned in enumerate(board.earned)
            for joints, cores in [(earned.joints, earned.cores)]
            for bonus in [bonuses[board.order_of(seat)] if bonuses else 0]
        ]

    @staticmethod
    def _turns_left(state: SharedState, first: int) -> list[int]:
        seats, draws = len(state.hands), len(state.stack)
        return [
            len(hand) + (draws + seats - 1 - (seat - first) % seats) // seats
            for seat, hand in enumerate(state.hands)
        ]

    def _features(
        self, rim: Rim, scores: Sequence[int], turns: Sequence[int], mover: int, kept: Sequence[int]
    ) -> list[list[int]]:
        seats, core, size = len(scores), self.components.points.core, self.components.shared.hand
        held = sum([1 << tile for tile in kept])
        unseen, gaps, nearly = rim.unplaced & ~held, rim.best_first[:_GAPS], rim.nearly_cores
        shares = [(gap.tiles & unseen).bit_count() / (unseen.bit_count() or 1) for gap in gaps]
        declined, left = _declined(rim, seats), [1.0] * len(gaps)
        found: list[list[int]] = [[]] * seats
        for later in range(seats):
            seat, own = (mover + 1 + later) % seats, later == seats - 1
            passed = {} if own else declined[seats - 1 - later]
            unknown = min(size, turns[seat]) - len(kept) * own
            best = surviving = cores = alone = joints = drawable = 0.0
            none = none_left = no_core = 1.0
            for at, gap in enumerate(gaps):
                draws = min(1, unknown) if gap.cell in passed else unknown
                fit = 1.0 if own and gap.tiles & held else 1 - (1 - shares[at]) ** max(0, draws)
                best += none * fit * gap.points
                surviving += none_left * fit * left[at] * gap.points
                joints += fit * gap.touching
                if (extra := gap.points - gap.touching) >= core > 0:
                    cores += fit * extra
                    alone += fit * extra * (1 - shares[at]) ** (size * (seats - 1))
                    drawable += (1 - fit) * shares[at] * extra * min(3, turns[seat])
                    no_core *= 1 - fit
                none_left *= 1 - fit * left[at]
                left[at] *= 1 - none * fit
                none *= 1 - fit
            fair = 0
            for gap in gaps if own else ():
                fair |= gap.tiles & held * (gap.touching > 2)
            first, chance = later == 0, 1 - no_core
            chancy = (best * first, best * (not first), surviving * (not first), chance * first)
            found[seat] = [
                *(scores[seat], turns[seat], turns[seat] == 1, turns[seat] == 0, seats, first, own),
                *(nearly, own * sum([self._fits.wilds[tile] for tile in kept]), fair.bit_count()),
                *[int(100 * x) for x in (*chancy, chance * (not first), cores, alone, joints)],
                int(100 * drawable),
            ]
        return found


def _declined(rim: Rim, seats: int) -> list[dict[Any, int]]:
    """In each of the latest turns, the last first."""
    found = []
    for _ in range(seats):
        found.append(rim.declined)
        rim = rim.before or rim
    return found
