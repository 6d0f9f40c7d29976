"""A position being read, or a copy of one being changed by a move."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from hivegames.core.game import Event
from hivegames.core.tuples import changed, without
from hivegames.games.apiary.rules import events, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.rules.holdings.abilities import Abilities, abilities_of, ways_to_pay
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import FAVOR, RESOURCES, SEED, VP, Stock
from hivegames.games.apiary.rules.schema.language import ROWS, Modifier, Moment
from hivegames.games.apiary.rules.state import MOST_WORKERS, Ids, State
from hivegames.games.apiary.rules.tasks import Task

M = TypeVar("M", bound=Modifier)


class Transaction:
    __slots__ = ("board", "components", "events", "players", "secrets")

    def __init__(self, components: Components, state: State) -> None:
        self.components = components
        self.board, self.secrets = state.board, state.secrets
        self.players = state.board.players
        self.events: list[Event] = []

    @classmethod
    def on_copy(cls, components: Components, state: State) -> "Transaction":
        tx = cls(components, state)
        tx.players = tuple(map(replace, tx.players))
        tx.board, tx.secrets = replace(tx.board, players=tx.players), replace(tx.secrets)
        return tx

    @property
    def state(self) -> State:
        return State(self.board, self.secrets)

    def next(self, *first: Task) -> None:
        """Puts these at the head of the agenda, in this order."""
        self.board.agenda = first + self.board.agenda

    def abilities(self, seat: int) -> Abilities:
        player = self.players[seat]
        return abilities_of(self.components, player.faction, player.upgraded, player.tiles)

    def modifiers(self, seat: int, kind: type[M]) -> list[M]:
        return [one for one in self.abilities(seat).modifiers if isinstance(one, kind)]

    def triggered(
        self, seat: int, moment: Moment, strength: int = 1, rival: bool = False
    ) -> list[Task]:
        """Of the abilities that a seat has now, so a recruit misses its own purchase."""
        fired: list[Task] = []
        for source, trigger in self.abilities(seat).triggers:
            if trigger.when == moment and trigger.rival == rival and strength >= trigger.least:
                fired.append(tasks.Fire(seat, trigger.then, source))
        return fired

    def payments(self, seat: int, price: str, of: str = "", discount: int = 0) -> tuple[Stock, ...]:
        """Every way to pay the resources of a price. Empty if any of it cannot be paid."""
        player = self.players[seat]
        for kind, number in goods.others(price):
            if {VP: player.vp, FAVOR: player.favor, SEED: player.cards}[kind] < number:
                return ()
        return ways_to_pay(player.stock, price, of, discount, self.abilities(seat).on_prices)

    def charge(self, seat: int, price: str, of: str = "", discount: int = 0) -> list[Task]:
        """Takes the VP and favor of a price, and returns the tasks that take the rest."""
        ways, player = self.payments(seat, price, of, discount), self.players[seat]
        player.vp -= goods.amount(price, VP)
        player.favor -= goods.amount(price, FAVOR)
        self.events += [
            events.Paid(seat, f"{n} {k}") for k in (VP, FAVOR) if (n := goods.amount(price, k))
        ]
        paying: list[Task] = [tasks.Pay(seat, ways)] if any(ways[0]) else []
        return paying + [tasks.Discard(seat)] * goods.amount(price, SEED)

    def gain(self, seat: int, gained: str, source: str, times: int = 1) -> None:
        player = self.players[seat]
        picks: list[Task] = []
        for number, kinds in goods.lots(gained) if times else ():
            number, kind = number * times, kinds[0]
            if len(kinds) > 1:
                picks += [tasks.Pick(seat, kinds, source)] * number
            elif kind == SEED:
                self.to_hand(seat, self.draw(seat, number))
            else:
                if kind == VP:
                    player.vp += number
                elif kind == FAVOR:
                    player.favor = min(
                        player.favor + number, len(self.components.numbers.favor) - 1
                    )
                else:
                    at = RESOURCES.index(kind)
                    player.stock = changed(player.stock, at, player.stock[at] + number)
                self.events.append(events.Gained(seat, f"{number} {kind}", source))
        if picks:
            self.next(*picks)

    def gain_worker(self, seat: int, strength: int) -> None:
        if counting.workers(self.board, seat) < MOST_WORKERS:
            self.to_pool(seat, strength)
            self.events.append(events.Hatched(seat, strength))

    def to_pool(self, seat: int, strength: int) -> None:
        self.players[seat].pool = tuple(sorted((*self.players[seat].pool, strength)))

    def draw(self, seat: int, number: int) -> Ids:
        secrets = self.secrets
        if len(secrets.deck) < number and secrets.discards:
            secrets.deck, secrets.discards = secrets.deck + self._shuffled(secrets.discards), ()
        cards, secrets.deck = secrets.deck[:number], secrets.deck[number:]
        if cards:
            self.events += [events.Drew(seat, len(cards)), events.Saw(seat, cards, only_for=seat)]
        return cards

    def to_hand(self, seat: int, cards: Iterable[str]) -> None:
        self._hold(seat, (*self.secrets.hands[seat], *cards))

    def from_hand(self, seat: int, card: str) -> None:
        self._hold(seat, without(self.secrets.hands[seat], [card]))

    def discard(self, seat: int, cards: Ids) -> None:
        self.secrets.discards += cards
        self.events.append(events.Shed(seat, len(cards)))

    def deal(self, seat: int, kind: str, number: int) -> Ids:
        """Tiles from the top of a stack."""
        board, row = self.board, ROWS.index(kind)
        stack = self.secrets.stacks[row]
        if len(stack) < number and (
            back := [t for t in board.scrapped if self.components.tiles[t].kind == kind]
        ):
            stack, board.scrapped = stack + self._shuffled(back), without(board.scrapped, back)
        self.secrets.stacks = changed(self.secrets.stacks, row, stack[number:])
        if stack[:number]:
            self.events.append(events.Dealt(seat, stack[:number]))
        return stack[:number]

    def refill(self, seat: int, row: int) -> None:
        old = self.board.market[row]
        tiles = tuple(filter(None, old))
        new = (*tiles, *self.deal(seat, ROWS[row], len(old) - len(tiles)), *[None] * len(old))
        self.board.market = changed(self.board.market, row, new[: len(old)])

    def _hold(self, seat: int, hand: Ids) -> None:
        self.secrets.hands = changed(self.secrets.hands, seat, hand)
        self.players[seat].cards = len(hand)

    def _shuffled(self, pile: Iterable[str]) -> Ids:
        rng, self.secrets.chance = self.secrets.chance.draw()
        ordered = sorted(pile)
        return tuple(rng.sample(ordered, len(ordered)))
