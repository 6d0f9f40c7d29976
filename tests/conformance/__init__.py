"""What every game must do. A game joins by being in `catalogue.GAMES`, and brings these modules.

tests/games/<game>/secrets.py (required)
    `scramble(game, state, seat, rng)` gives a state that differs only in what the rulebook hides
    from that seat, chance to come included. It must not use the game's own `view` or `sample`,
    which it is there to check. It should often leave part of the secrets alone, so that the move
    that was made is still legal. `NOTHING_HIDDEN` may name variants that have no secrets.

tests/games/<game>/holdings.py (required)
    `holdings(game, state, seat, secrets_known)` gives what a seat has of each of the log's goods,
    and `whose_turn(state)` the seat whose turn it is. Neither may use events or the game's teller.

tests/games/<game>/rare.py (optional)
    `CASES` lists more games to play, with contrived components or players, for the kinds of move
    and the endings that ordinary play does not reach.
"""

import pytest

pytest.register_assert_rewrite(
    *(f"{__name__}.{name}" for name in ("audit", "legality", "onlooking", "secrecy"))
)
