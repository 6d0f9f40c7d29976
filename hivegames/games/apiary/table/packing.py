"""How the players have laid their resources out. The rules hear only what is left over."""

from hivegames.core.text.words import listed
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import storage
from hivegames.games.apiary.rules.holdings.storage import Packing, Spots
from hivegames.games.apiary.rules.schema.goods import Stock
from hivegames.games.apiary.rules.state import Player
from hivegames.games.apiary.table import keys
from hivegames.ui.input.hotspots import Key


class Packer:
    def __init__(self, components: Components) -> None:
        self._components = components
        self._chosen: dict[str | None, tuple[Stock, Spots, Packing]] = {}  # By faction.

    def spots(self, player: Player) -> Spots:
        return storage.spots_of(self._components, player)

    def packing(self, player: Player) -> Packing:
        """The best, unless the player has changed it since their stock last changed."""
        spots, chosen = self.spots(player), self._chosen.get(player.faction)
        if chosen and chosen[:2] == (player.stock, spots):
            return chosen[2]
        return storage.best_packing(player.stock, spots)

    def spare(self, player: Player) -> Stock:
        return storage.leftover(player.stock, self.packing(player))

    def move(self, player: Player, piece: keys.Stored, place: Key | None) -> str | None:
        """To a storage spot, or else to the overflow. Returns why not, if not."""
        start = None if piece.spot == "over" else piece.spot
        end = place.spot if isinstance(place, keys.Store) else None
        spots = self.spots(player)
        moved = storage.rearranged(self.packing(player), spots, piece.kind, start, end)
        if moved is None:
            return f"It does not fit: that spot takes only {listed(spots[end or 0], 'or')}."
        self._chosen[player.faction] = (player.stock, spots, moved)
        return None
