"""The names of the pieces and buttons that a hand or a lesson can point at."""

from hivegames.core.hexes import Cell
from hivegames.games.nectar.rules import state
from hivegames.games.nectar.rules.moves import Fuel
from hivegames.ui.input.hotspots import Key


class Bee(Key, frozen=True):
    seat: int
    number: int


class Load(Key, frozen=True):
    """A token on the bee that is on this cell."""

    cell: Cell
    value: int


class Taker(Key, frozen=True):
    """The place for tokens under the bee on this cell, while a whole load could go there."""

    cell: Cell


class Swarm(Key, frozen=True):
    """The bees in the dock, until they have a comb."""


class Scarce(Key, frozen=True):
    """The tokens in the dock, when there are too few for their fields."""


class Pay(Key, frozen=True):
    fuel: Fuel


SWARM, SCARCE = Swarm(), Scarce()


def of(bee: state.Bee) -> Bee:
    return Bee(bee.seat, bee.number)
