"""The figures that goals, captions and sentences name."""

from collections.abc import Mapping

from hivegames.core import hexes
from hivegames.core.text.words import listed
from hivegames.games.nectar.rules import threats, variants
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.game import NectarSeatView, layout_of
from hivegames.games.nectar.rules.layout import Layout

_NEARLY_HOME = 2  # Cells from the comb.


def measure(seat_view: NectarSeatView) -> Mapping[str, int]:
    board = seat_view.view.board
    layout, swarm = layout_of(seat_view.game), board.swarm(seat_view.seat)
    exposed = threats.threatened(layout.terrain, board)
    comb = layout.terrain.home(board, seat_view.seat)
    near = {cell for home in comb for cell in hexes.disc(_NEARLY_HOME, home)}
    return {
        "banked": sum(board.banks[seat_view.seat]),
        "nearly_home": sum(sum(bee.load) for bee in swarm if bee.cell in near),
        "carried": sum(sum(bee.load) for bee in swarm),
        "at_risk": sum(sum(bee.load) for bee in swarm if bee.cell in exposed),
        "sealed": sum(
            layout.terrain.sealed(board, s) for s in board.playing if s != seat_view.seat
        ),
        "rounds_left": layout.rounds_left(board),
    }


def derive(components: Components) -> Mapping[str, object]:
    """What differs by variant is named after it, as in `fast_bees`."""
    tokens = sorted(components.tokens.items())
    derived: dict[str, object] = {
        "values": [value for value, _ in tokens],
        "tokens": sum(kind.count for _, kind in tokens),
        "fewest_tokens": variants.TOKENS[0],
        "shares": listed(f"{kind.count} worth {value}" for value, kind in tokens),
    }
    for variant in components.variants:
        layout = Layout(components, variant)
        rolls = (
            f"A {face} puts a token worth {bloom.token} on {layout.where(bloom)}."
            for face, bloom in sorted(layout.die.items())
        )
        blanks = [f"A {listed(layout.blanks, 'or')} brings nothing."] * bool(layout.blanks)
        derived |= {
            f"{variant}_bees": len(layout.start.bees),
            f"{variant}_faces": sorted(layout.die),
            f"{variant}_rolls": " ".join([*rolls, *blanks]),
        }
    return derived
