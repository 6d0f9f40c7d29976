"""What can be changed in a position of Beez."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from hivegames.core.hexes import COMPASS
from hivegames.core.text.words import capital
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules import editing
from hivegames.games.beez.rules.comb import Token
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.flight import Bee
from hivegames.games.beez.rules.meadow import CENTRES
from hivegames.games.beez.rules.moves import Move
from hivegames.games.beez.rules.state import State, View
from hivegames.games.beez.table import keys
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import diagrams
from hivegames.games.beez.text.components import card_text, nectar
from hivegames.ui.board import bees
from hivegames.ui.board.camera import cell_id
from hivegames.ui.canvas import Canvas
from hivegames.ui.editor import Choice, Edit, Editor, Menu, Thing


class BeezEditor(Editor[Components, State, Move, View]):
    def can_edit(self, state: State) -> bool:
        return state.board.phase == "fly"

    def opening(self, state: State) -> State:
        return editing.checked(self.components, state)

    def with_mover(self, state: State, seat: int) -> State:
        return editing.with_mover(self.components, state, seat)

    def things(self, state: State, seat: int) -> Iterator[Thing]:
        board = state.board
        relay = partial(editing.with_new_meadow, self.components, state)
        yield Thing("hive", "The meadow", [Choice("Lay another", relay)])
        for name in (*board.public, *(card for hand in state.hands for card in hand)):
            menu = Menu("Another card", partial(self._cards, state, name))
            yield Thing(str(keys.Card(name)), self.components.cards[name].name, [menu])
        for token in board.nectar:
            yield self._token(state, seat, token, str(keys.Nectar(token.cell)), None)
        for slot, token in combs.tokens(board.combs[seat]).items():
            home = partial(editing.put_back, self.components, state, token, token.cell)
            yield self._token(state, seat, token, str(keys.Slot(slot)), home)
        for owner in range(len(board.bees)):
            yield self._bee(state, owner)

    def _token(self, state: State, seat: int, token: Token, place: str, home: Edit | None) -> Thing:
        def targets() -> dict[str, Edit]:
            store = partial(editing.stored, self.components, state, token, seat)
            lay = partial(editing.put_back, self.components, state, token)
            slots: dict[str, Edit] = {str(keys.Slot(n)): partial(store, n) for n in combs.CELLS}
            return slots | {cell_id(cell): partial(lay, cell) for cell in CENTRES}

        def picture(canvas: Canvas, rect: FRect) -> None:
            bloom = self.components.colours[token.colour]
            sprite = self.pack.sprite((bloom.large if token.large else bloom.small).sprite)
            canvas.piece(sprite, rect.center, rect.width * 0.7)

        return Thing(place, capital(nectar(token)), (), picture, targets, home)

    def _bee(self, state: State, seat: int) -> Thing:
        bee, colour = state.board.bee(seat), self.colours[seat]
        put = partial(editing.with_bee, self.components, state, seat)

        def picture(canvas: Canvas, rect: FRect) -> None:
            sprite = self.pack.sprite(self.components.bees.sprite(colour))
            bees.draw_bee(canvas, sprite, colour, rect.center, rect.width, bee.facing)

        return Thing(
            str(keys.Bee(seat)),
            "This bee faces",
            [Choice(capital(way), partial(put, Bee(bee.cell, n))) for n, way in enumerate(COMPASS)],
            picture,
            lambda: {cell_id(cell): partial(put, Bee(cell, bee.facing)) for cell in CENTRES},
        )

    def _cards(self, state: State, old: str) -> list[Choice]:
        """Those of a family that could lie there."""
        cards, art = self.components.cards, Art(self.pack, self.colours)
        beside = next(held for held in (state.board.public, *state.hands) if old in held)
        barred = {cards[name].family for name in beside if name != old}
        return [
            Choice(
                card.name,
                partial(editing.with_card, self.components, state, old, name),
                card_text(card),
                partial(diagrams.draw, art=art, card=card),
            )
            for name, card in cards.items()
            if card.family not in barred
        ]
