"""Set positions, as lessons and the rulebook's pictures write them."""

import functools
import re
from fnmatch import fnmatchcase
from typing import Any

from msgspec import Struct

from hivegames.core.match import Match, Step
from hivegames.core.positions import LEARNER
from hivegames.core.refusal import Refusal
from hivegames.core.setup import FIRST, Setup
from hivegames.storage import folders
from hivegames.storage.packs.pack import Pack
from hivegames.storage.yaml.own_data import convert, read_yaml
from hivegames.teaching.teacher import AnyTeacher


class TableSetup(Struct, frozen=True, forbid_unknown_fields=True):
    variant: str | None = None  # By default the game's first.
    players: int | None = None  # By default the fewest.
    options: dict[str, Any] = {}
    seed: int = 0
    # Changes to the deal, in the game's own terms. `like` names one in positions.yaml to start on.
    position: dict[str, Any] | None = None
    moves: tuple[str, ...] = ()  # Made from there, as `play_scripted` reads them.

    def setup(self, pack: Pack) -> Setup:
        spec = pack.spec
        variant = spec.variant(self.variant or spec.variants[0].name)
        players = self.players or variant.players[0]
        offered = spec.options(pack.components, variant.name, players)
        first = {FIRST: LEARNER} if any(option.name == FIRST for option in offered) else {}
        return spec.setup(pack.components, players, variant.name, first | self.options)

    def match(self, pack: Pack, teacher: AnyTeacher) -> Match:
        """Raises ValueError or FileProblem if these components cannot be set out so."""
        match = pack.deal(self.setup(pack), self.seed)
        if self.position is not None:
            position = _spelt_out(pack.spec.name, self.position)
            match.state = teacher.set_position(match.game, match.state, position)
        for text in self.moves:
            play_scripted(match, text)
        return match


def play_scripted(match: Match, text: str) -> Step:
    """Makes a move for whoever is to move; in a race, "seat 1 call" says who.

    With a `*` in it, it is the first legal move of that form. Raises ValueError.
    """
    if named := re.fullmatch(r"seat (\d) (.*)", text):
        seat, text = int(named[1]), named[2]
    else:
        seat = next(iter(match.to_move), LEARNER)
    if "*" in text:
        fitting = (str(m) for m in match.seat_view(seat).legal_moves if fnmatchcase(str(m), text))
        text = next(fitting, text)
    return match.play(seat, text)


def read_move(match: Match, text: str) -> Any:
    """Raises ValueError."""
    move = match.game.read_move(text)
    if isinstance(move, Refusal):
        raise ValueError(move.message)
    return move


def _spelt_out(game: str, position: dict[str, Any]) -> dict[str, Any]:
    if "like" not in position:
        return position
    own = dict(position)
    name = own.pop("like")
    if name not in _named_positions(game):
        raise ValueError(f"positions.yaml has no position {name!r}")
    return _spelt_out(game, _named_positions(game)[name]) | own


@functools.cache
def _named_positions(game: str) -> dict[str, dict[str, Any]]:
    path = folders.DATA / game / "positions.yaml"
    return convert(path, read_yaml(path), dict[str, dict[str, Any]])
