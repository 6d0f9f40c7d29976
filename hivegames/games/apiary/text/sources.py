"""What gave a seat a card or a worker, or took its fee, which the events do not say."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.games.apiary.rules import events
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.decisions import converting
from hivegames.games.apiary.rules.decisions.placing import action_of
from hivegames.games.apiary.rules.holdings import hive
from hivegames.games.apiary.rules.schema import goods, language
from hivegames.games.apiary.rules.schema.goods import SEED
from hivegames.games.apiary.rules.schema.language import Effect
from hivegames.games.apiary.rules.state import View
from hivegames.games.apiary.text.components import name_of
from hivegames.session.log.teller import Facts

WORKER = "worker"
_FEE = "fee"  # What a trade takes for something other than goods, which would name their source.
_A_CARD, _A_WORKER = f"1 {SEED}", language.Worker()
_AT_ACTIONS: dict[str, Effect] = {"research": _A_CARD, "convert": _A_CARD, "grow": _A_WORKER}
_NAMES = {
    "explore": "Explore token",
    "comb": "Hibernation",
    "storage": "Overflow",
    "frame": "Frame",
    "income": "Income",
    "": "No worker left",
}


def source_name(components: Components, source: str) -> str:
    if source in components.recipes:
        return "Convert"
    if source in components.mats:
        return f"{name_of(components, source)} mat"
    return _NAMES.get(source) or name_of(components, source)


@dataclass
class _Incomes:
    """A retrieve, or an effect, that takes the incomes of different farms."""

    left: int
    taken: list[str] = field(default_factory=list)


class Sources:
    """Effects are carried out depth first, so the giver is the latest begun that can give it."""

    def __init__(self, facts: Facts[View]) -> None:
        self._facts = facts
        self._components: Components = facts.pack.components
        board = facts.opening.board if facts.opening else None
        self._planets = {site.at: site.planet for site in board.sites} if board else {}
        self._tokens = {site.at: site.token for site in board.sites} if board else {}
        self._ship = board.ship if board else (0, 0)
        self._tiles = [
            {name: cell for cell, name in board.players[seat].tiles} if board else {}
            for seat in range(len(facts.seats))
        ]
        self._begun: list[tuple[int, str, str]] = []  # A seat, a good, and what may yet give it.
        self._last_giver: dict[tuple[int, str], str] = {}
        self._latest: dict[int, str] = {}
        self._traders: set[tuple[int, str]] = set()  # Each seat's sources that offer a trade.
        self._retrieve: _Incomes | None = None
        self._incomes: dict[int, _Incomes] = {}  # Of each seat's latest effect.
        self._happened: Sequence[Event] = ()  # In the move being told.
        self.only_farm: str | None = None  # The latest event left no other income to take.
        self._researched = False  # The latest event was a draw at Research.
        self.left_over = False  # It came straight after one, so a discard is no payment.

    def latest(self, seat: int) -> str:
        """The effect that this seat began last."""
        return self._latest.get(seat, "turn")

    def giver(self, seat: int, good: str) -> str:
        """One that has given is asked again only if no other is waiting."""
        for begun in reversed(self._begun):
            if begun[:2] == (seat, good):
                self._begun.remove(begun)
                self._last_giver[seat, good] = begun[2]
                break
        source = self._last_giver.get((seat, good), "" if good == WORKER else self.latest(seat))
        self._researched = source == "research"
        return source

    def is_research(self, seat: int) -> bool:
        """Whether that is what gives this seat's next cards."""
        return [one[2] for one in self._begun if one[:2] == (seat, SEED)][-1:] == ["research"]

    def has_giver(self, seat: int, good: str) -> bool:
        return (seat, good) in self._last_giver or any(b[:2] == (seat, good) for b in self._begun)

    def trader(self, seat: int) -> str:
        """Whose trade has been accepted, unless what it gives goes on to name another."""
        fees = [source for who, good, source in self._begun if (who, good) == (seat, _FEE)]
        return fees[-1] if fees else self.latest(seat)

    def trades(self, seat: int, source: str) -> bool:
        return (seat, source) in self._traders

    def hear_move(self, seat: int, verb: str, name: str, happened: Sequence[Event]) -> None:
        self._happened = happened
        if verb == "repeat" and (tile := self._components.developments.get(name)):
            self._begin(seat, name, tile.benefit)
        elif verb == "collect" and name in self._components.farms:
            retrieving = self._retrieve and self._retrieve.left
            incomes = self._retrieve if retrieving else self._incomes.get(seat)
            self._collect(seat, incomes or _Incomes(1), name)

    def cells_of(self, seat: int, source: str) -> tuple[Cell, ...]:
        return hive.cells_of(self._facts.view(seat).board.players[seat], source)

    def hear(self, event: events.Act) -> None:
        self.only_farm = None
        if isinstance(event, events.Saw):
            return
        self.left_over, self._researched = self._researched, False
        seat, components = event.seat, self._components
        match event:
            case events.Placed(space=space):
                self._forget()
                self._begin(seat, action_of(space), _AT_ACTIONS.get(space))
            case events.Retrieved():
                self._forget()
                self._latest[seat], self._retrieve = "income", _Incomes(0)
            case events.Returned() if self._retrieve:
                self._retrieve.left = int(bool(self._farms(seat, self._retrieve)))
                self.only_farm = self._collect_only(seat, self._retrieve)
            case events.Played(card=card):
                self._begin(seat, card, components.seeds[card].benefit)
            case events.Fired(source=source):
                for trigger in self._triggers(source):
                    self._begin(seat, source, trigger.then)
            case events.Built(tile=tile, cell=cell):
                self._tiles[seat][tile] = cell
                if tile in components.developments:
                    self._begin(seat, tile, components.developments[tile].benefit)
                mat = self._facts.view(seat).board.players[seat].mat or ""
                for covered in (one for one in components.mats[mat].hexes if one.at == cell):
                    self._begin(seat, mat, covered.benefit)
            case events.Flew(site=site):
                self._ship = site
                if planet := self._planets.get(site):
                    self._begin(seat, planet, components.planets[planet].bonus)
                elif (token := self._tokens.get(site)) is not None:
                    self._begin(seat, "explore", components.explore_tokens[token])
                else:  # With no opening, which token lay there is no longer known.
                    self._begin(seat, "explore", self._likely_token(seat))
            case events.Discovered(planet=planet):
                self._planets[self._ship] = planet
                self._begun = [begun for begun in self._begun if begun[2] != "explore"]
                self._begin(seat, planet, components.planets[planet].bonus)
            case events.Hibernated(spot=int(spot)):
                self._begin(seat, "comb", components.comb_spots[spot - 1][1])
            case events.Converted(recipe=name):
                recipes = converting.recipes(components, self._facts.view(seat).board)
                self._begin(seat, name, recipes[name].get if name in recipes else None)

    def _forget(self) -> None:
        self._begun, self._last_giver, self._retrieve = [], {}, None

    def _likely_token(self, seat: int) -> Effect:
        """If a farm pays in the same move, the token gave an income."""
        farms = self._components.farms
        if any(isinstance(e, events.Gained) and e.source in farms for e in self._happened):
            return language.Income()
        self._traders.add((seat, "explore"))
        return (_A_CARD, _A_WORKER)

    def _triggers(self, source: str) -> list[language.Trigger]:
        recruit, faction = self._components.recruits.get(source), self._components.factions
        sides = [faction[source].plain, faction[source].upgraded] if source in faction else []
        return [one.trigger for one in (recruit, *sides) if one and one.trigger]

    def _begin(self, seat: int, source: str, effect: Effect | None) -> None:
        self._latest[seat] = source
        self._begun = [begun for begun in self._begun if begun[::2] != (seat, source)]
        for step in language.steps(effect):
            self._begun += [(seat, good, source) for good in _given_by(step)]
            if isinstance(step, language.Trade):
                self._traders.add((seat, source))
            elif isinstance(step, language.Income):
                self._incomes[seat] = _Incomes(step.farms)
                self._collect_only(seat, self._incomes[seat])
            elif isinstance(step, language.Repeat):
                built = self._components.developments
                able = [n for n in self._tiles[seat] if n in built]
                able = [n for n in able if not language.repeats(built[n].benefit)]
                if len(able) == 1:  # Otherwise a move names it.
                    self._begin(seat, able[0], built[able[0]].benefit)

    def _farms(self, seat: int, incomes: _Incomes) -> list[str]:
        farms = self._components.farms
        return [name for name in self._tiles[seat] if name in farms and name not in incomes.taken]

    def _collect(self, seat: int, incomes: _Incomes, farm: str) -> None:
        incomes.left -= 1
        incomes.taken.append(farm)
        self._collect_only(seat, incomes)  # It is taken later, and so is begun first.
        self._begin(seat, farm, self._components.farms[farm].income)

    def _collect_only(self, seat: int, incomes: _Incomes) -> str | None:
        """With one farm left, no move names it."""
        farms = self._farms(seat, incomes)
        if incomes.left <= 0 or len(farms) != 1:
            return None
        self._collect(seat, incomes, farms[0])
        return farms[0]


def _given_by(step: language.Step) -> list[str]:
    if isinstance(step, language.Worker):
        return [WORKER]
    if isinstance(step, language.Trade):
        return [] if isinstance(step.get, str) else [_FEE]
    written = step.goods if isinstance(step, language.Gain) else step
    return [SEED] if isinstance(written, str) and goods.amount(written, SEED) else []
