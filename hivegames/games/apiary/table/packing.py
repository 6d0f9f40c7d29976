"""How the players have laid their resources out. The rules hear only what is left over."""

from collections.abc import Callable

from hivegames.core.text.words import listed
from hivegames.games.apiary.rules import scoring, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import storage
from hivegames.games.apiary.rules.holdings.storage import Packing, Spots
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import Stock
from hivegames.games.apiary.rules.state import Board, Player, View
from hivegames.games.apiary.table import keys
from hivegames.ui.input.hotspots import Key


class Packer:
    """For the seat whose view it is."""

    def __init__(self, components: Components, view: Callable[[], View]) -> None:
        self._components, self._view = components, view
        self._chosen: dict[str | None, tuple[Stock, Spots, Packing]] = {}  # By faction.
        self._best: tuple[View | None, Packing] = (None, ())

    @property
    def _player(self) -> Player:
        view = self._view()
        return view.board.players[view.seat]

    def spots(self) -> Spots:
        return storage.spots_of(self._components, self._player)

    def packing(self) -> Packing:
        """The best, unless the player has changed it since their stock last changed."""
        view, player = self._view(), self._player
        chosen = self._chosen.get(player.faction)
        if chosen and chosen[:2] == (player.stock, self.spots()):
            return chosen[2]
        if self._best[0] is not view:
            self._best = (view, self._packed(view.board, view.seat))
        return self._best[1]

    def spare(self) -> Stock:
        return storage.leftover(self._player.stock, self.packing())

    def move(self, piece: keys.Stored, place: Key | None) -> str | None:
        """To a storage spot, or else to the overflow. Returns why not, if not."""
        start = None if piece.spot == "over" else piece.spot
        end = place.spot if isinstance(place, keys.Store) else None
        player, spots = self._player, self.spots()
        moved = storage.rearranged(self.packing(), spots, piece.kind, start, end)
        if moved is None:
            return f"It does not fit: that spot takes only {listed(spots[end or 0], 'or')}."
        self._chosen[player.faction] = (player.stock, spots, moved)
        return None

    def _packed(self, board: Board, seat: int) -> Packing:
        """After the last action nothing more can be bought, so it keeps what scores most."""
        components, stock, spots = self._components, board.players[seat].stock, self.spots()
        packings = [storage.best_packing(stock, spots)]
        is_last = board.closing and board.turn == seat and board.turns_left < len(board.players)
        if not is_last or any(isinstance(t, tasks.Turn) and not t.acted for t in board.agenda):
            return packings[0]
        for spare in storage.overflows(stock, spots):
            packing = storage.best_packing(goods.plus(stock, spare, -1), spots)
            # "No room" must never be said beside an empty spot that would do.
            if not storage.has_room(packing, spots, storage.leftover(stock, packing)):
                packings.append(packing)

        def score(packing: Packing) -> int:
            stored = scoring.once_stored(components, board, seat, storage.leftover(stock, packing))
            return scoring.total(components, stored, seat)

        return max(packings, key=score)
