"""Apiary's turns, for the log."""

from collections import Counter
from collections.abc import Sequence

from hivegames.core.game import Event
from hivegames.core.hexes import Cell, cell_text
from hivegames.core.text.words import count, listed
from hivegames.games.apiary.rules import events
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions.placing import action_of
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import FAVOR, RESOURCES, SEED, VP
from hivegames.games.apiary.rules.schema.language import Redeal, steps
from hivegames.games.apiary.rules.state import View
from hivegames.games.apiary.text.components import name_of, of_goods
from hivegames.games.apiary.text.forced import ForcedMoves
from hivegames.games.apiary.text.results import ENDINGS
from hivegames.games.apiary.text.sources import WORKER, Sources, source_name
from hivegames.session.log.teller import Facts, Teller
from hivegames.session.log.turn import Deed, Gain, Good, Turn, Weight
from hivegames.storage import folders

DETAIL, SUMMARY, GIST = Weight
_HIBERNATED = "hibernated a worker"
_LOST = "lost a 4, with no spot for it"
_FRAMED = "added a frame"
_HATCHED = "gained a new 1"
_SEVERAL = {
    _HIBERNATED: "hibernated {number} workers",
    _LOST: "lost {number} workers, with no spots for them",
    _HATCHED: "gained {number} new workers",
    _FRAMED: "added {number} frames",
}
_WITHIN_A_TRADE = ("pay", "discard", "take", "choose")


class ApiaryTeller(Teller[Components, View]):
    """Cards that are drawn or discarded are counted, and never named."""

    setting_up = (events.Drafted,)

    def __init__(self, facts: Facts[View]) -> None:
        super().__init__(facts)
        words = {VP: "VP", FAVOR: FAVOR, **{kind: kind for kind in RESOURCES}}
        self.goods = {kind: self._good(kind, word, word) for kind, word in words.items()}
        self.goods[SEED] = self._good(SEED, "seed card", "seed cards")
        self.goods[WORKER] = self._good(WORKER, "worker", "workers")
        players = facts.opening.board.players if facts.opening else ()
        self._favor = [player.favor for player in players] or [0] * len(self.seats)
        self._sources = Sources(facts)
        # An event says what was paid, and only the payer's next event says what for.
        self._paid: list[Gain] = []
        self._trading = False  # It was paid for a trade, and not for what that trade lets one buy.
        self._cashing = False
        self._forced = ForcedMoves()
        self._reserved = {tile for player in players for tile in player.reserve}

    def _good(self, icon: str, one: str, many: str) -> Good:
        own = {str(name): picture.sprite for name, picture in self.components.icons.items()}
        built_in = folders.SPRITES / f"apiary/{icon}.svg"
        return Good(one, many, self.facts.pack.sprite(own[icon]) if icon in own else built_in)

    def begins_turn(self, happened: Sequence[Event]) -> bool:
        """A rival's choices after a bump are part of the turn that caused them."""
        return any(
            isinstance(e, events.Placed | events.Retrieved | events.Played) for e in happened
        )

    def hear_move(self, seat: int, move: str, happened: Sequence[Event]) -> None:
        verb, _, name = move.partition(" ")
        self._sources.hear_move(seat, verb, name, happened)
        self._forced.hear_move(seat, verb)
        self._cashing = verb == "cash"
        if any(isinstance(event, events.Drafted) for event in happened):
            self._reserved.update(
                t for e in happened if isinstance(e, events.Dealt) for t in e.tiles
            )
        if verb == "accept" or (self._trading and verb not in _WITHIN_A_TRADE):
            self._paid.clear()
            self._trading = verb == "accept"

    def sum_up(self, turn: Turn) -> list[Deed]:
        times = Counter(super().sum_up(turn))
        return [
            summed
            for deed, number in times.items()
            for summed in (
                [deed._replace(words=_SEVERAL[deed.words].format(number=number))]
                if number > 1 and deed.words in _SEVERAL
                else [deed] * number
            )
        ]

    def tell(self, event: Event) -> None:
        if not isinstance(event, events.Act):
            return
        self._sources.hear(event)
        if forced := self._forced.hear(event):
            self.say(None, forced, GIST)
        if isinstance(event, events.Ended):
            self.say_over(ENDINGS[event.ending])
        elif isinstance(event, events.Closing):
            self.say(None, f"{ENDINGS[event.ending]} Everyone has one more turn.", GIST)
        elif deed := self._deed(event):
            self.say(event.seat, *deed)
        if farm := self._sources.only_farm:
            name = name_of(self.components, farm)
            self.say(event.seat, f"collected from {name}, the one farm left to pick", DETAIL)
        if isinstance(event, events.Hibernated) and event.spot:
            benefit = steps(self.components.comb_spots[event.spot - 1][1])
            if rows := [
                f"{step.row}s" for step in benefit if isinstance(step, Redeal) and step.row
            ]:
                self.say(event.seat, f"redealt the {listed(rows)}", GIST)
        self._count(event)
        self._light(event)

    def _deed(self, event: events.Act) -> tuple[str, Weight] | None:
        components = self.components
        match event:
            case events.Drafted(name=name):
                return f"took {name_of(components, name)}", GIST
            case events.Placed(strength=strength, space=space):
                return f"placed a {strength} on {action_of(space).title()}", GIST
            case events.Bumped(seat=seat, worker=worker):
                owner, own = self.seats[worker.seat], worker.seat == seat
                whose = "their" if own and not owner.is_you else owner.whose
                return f"bumped {whose}{' own' * own} {worker.strength}", SUMMARY
            case events.Returned(strength=strength, landed=landed):
                return f"took a {strength} into the {'landing area' if landed else 'pool'}", DETAIL
            case events.Retrieved():
                return "retrieved", GIST
            case events.Hatched(seat=seat) if not self._sources.has_giver(seat, WORKER):
                return "had no worker left, and so gained a new 1", SUMMARY
            case events.Hatched(strength=strength):
                return f"gained a new {strength}", SUMMARY
            case events.Strengthened(strength=strength):
                return f"strengthened a worker to {strength}", SUMMARY
            case events.Hibernated(spot=int()):
                return _HIBERNATED, SUMMARY
            case events.Hibernated():
                return _LOST, SUMMARY
            case events.Overflowed(goods=lost):
                return f"had no room for {of_goods(lost)}", DETAIL
            case events.Discovered(planet=planet):
                return f"discovered {name_of(components, planet)}", SUMMARY
            case events.Built(tile=tile):
                return (
                    f"built {name_of(components, tile)}"
                    + " from the reserve" * (tile in self._reserved),
                    GIST,
                )
            case events.Framed():
                return _FRAMED, GIST
            case events.Upgraded():
                return "upgraded the faction", GIST
            case events.Fired(source=source):
                return f"used the ability of {name_of(components, source)}", DETAIL
            case events.Drew(seat, cards) if cards > 1 and self._sources.is_research(seat):
                return f"drew {cards} cards to choose from", SUMMARY
            case events.Drew(cards=cards):
                return f"drew {count(cards, 'seed card')}", DETAIL
            case events.Shed(cards=cards):
                return f"discarded {count(cards, 'seed card')}", DETAIL
            case events.Played(card=card):
                return (
                    f"{'cashed' if self._cashing else 'played'} {name_of(components, card)}",
                    GIST,
                )
            case events.Planted(card=card):
                return f"planted {name_of(components, card)}", GIST
            case events.Taught(dance=dance):
                return f"taught the {name_of(components, dance)}", SUMMARY
        return None

    def _count(self, event: events.Act) -> None:
        seat, sources = event.seat, self._sources
        match event:
            case events.Drafted(name=name) if name in self.components.factions:
                faction = self.components.factions[name]
                self._change(seat, goods.stock_text(goods.stock_of(faction.resources)), name)
                self._add(seat, WORKER, len(faction.workers), name)
            case events.Gained(goods=gained, source=source):
                self._settle(seat, source)
                self._change(seat, gained, source)
            case events.Paid(goods=paid):
                before = len(self.turn.lines)
                self._change(seat, paid, self._payee(seat), -1)
                self._owe(before)
            case events.Shed(cards=cards):
                before = len(self.turn.lines)
                self._add(seat, SEED, -cards, self._payee(seat))
                if not sources.left_over:
                    self._owe(before)
            case events.Drew(cards=cards):
                self._settle(seat, source := sources.giver(seat, SEED))
                self._add(seat, SEED, cards, source)
            case events.Hatched():
                self._settle(seat, source := sources.giver(seat, WORKER))
                self._add(seat, WORKER, 1, source)
            case events.Built(tile=tile):
                self._settle(seat, tile)
            case events.Framed():
                self._settle(seat, "frame")
            case events.Overflowed(goods=lost):
                self._paid.clear()
                self._change(seat, lost, "storage", -1)
            case events.Played(card=card) | events.Planted(card=card):
                self._paid.clear()
                self._add(seat, SEED, -1, card)
            case events.Hibernated():
                self._paid.clear()
                self._add(seat, WORKER, -1, "comb")
            case _:
                self._paid.clear()

    def _change(self, seat: int, written: str, source: str, sign: int = 1) -> None:
        for number, (kind,) in goods.lots(written):
            self._add(seat, kind, sign * number, source)

    def _add(self, seat: int, kind: str, amount: int, source: str) -> None:
        if kind == FAVOR:  # Its event counts what the end of the track had no room for, too.
            amount = min(amount, len(self.components.numbers.favor) - 1 - self._favor[seat])
            self._favor[seat] += amount
        self.gain(seat, kind, amount, source_name(self.components, source), source)

    def _payee(self, seat: int) -> str:
        return self._sources.trader(seat) if self._trading else self._sources.latest(seat)

    def _owe(self, since: int) -> None:
        self._paid += [line for line in self.turn.lines[since:] if isinstance(line, Gain)]

    def _settle(self, seat: int, bought: str) -> None:
        for payment in self._paid:
            if payment.seat == seat and (not self._trading or self._sources.trades(seat, bought)):
                payment.source, payment.piece = source_name(self.components, bought), bought
        self._paid.clear()

    def _light(self, event: events.Act) -> None:
        seat = event.seat
        match event:
            case events.Placed(space=space):
                self.mark(f"space:{space}")
            case events.Flew(site=site):
                self.mark(f"site:{cell_text(site)}")
            case events.Hibernated(spot=int(spot)):
                self.mark(f"spot:{spot}")
            case events.Taught(dance=name) | events.Converted(recipe=name):
                self.mark(f"recipe:{name}", f"dance:{name}")
            case events.Retrieved():
                self.mark("retrieve", "pool", laid_for=seat)
            case events.Returned() | events.Hatched():
                self.mark("pool", laid_for=seat)
            case events.Planted():
                self.mark("planted", laid_for=seat)
            case events.Framed(cells=cells):
                self._light_hexes(seat, cells)
            case events.Built(tile=name):
                self.mark(f"tile:{name}")  # Where it lay, on a table from before the turn.
                self._light_hexes(seat, self._sources.cells_of(seat, name))
            case events.Fired(source=name) | events.Gained(source=name):
                self._light_hexes(seat, self._sources.cells_of(seat, name))
            case events.Drafted():
                self.mark("hive", laid_for=seat)
        self.mark(f"rival:{seat}")

    def _light_hexes(self, seat: int, cells: Sequence[Cell]) -> None:
        for cell in map(cell_text, cells):
            self.mark(f"hex:{cell}", laid_for=seat)
            self.mark(f"rival-hex:{seat}:{cell}")
