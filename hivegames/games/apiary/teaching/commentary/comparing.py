"""Why one turn is better than another: the first of these reasons that holds."""

from collections.abc import Sequence

from hivegames.core.text.words import count
from hivegames.games.apiary.bots import prices
from hivegames.games.apiary.bots.evaluate import turns_to_come
from hivegames.games.apiary.rules import moves
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.holdings import counting, hive
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.schema.goods import RESOURCES
from hivegames.games.apiary.rules.schema.pieces import Carving, Development, FactionSide, Farm, Tile
from hivegames.games.apiary.rules.state import STRONGEST, Site
from hivegames.games.apiary.teaching.commentary import deeds
from hivegames.games.apiary.teaching.commentary.played import CHAIN, Played
from hivegames.games.apiary.teaching.commentary.sources import FILLING, OF_GOALS, PRIZES, STARS
from hivegames.games.apiary.teaching.reasons.clauses import aside, to_do
from hivegames.games.apiary.text.components import (
    describe,
    of_ability,
    of_goal,
    of_income,
    of_stock,
)
from hivegames.teaching.review.commentary import ONLY_BY_TRIAL, Comparison, Labels, Unwritten

_FEW, _SEVERAL = 3, 5  # VP.
_TILES = {
    "farm": "A farm pays again and again, and stores what you would lose. Build farms early.",
    "recruit": "A recruit works for the rest of the game, so the sooner, the better.",
    "development": "Wax does nothing in store. A development turns it into a reward now.",
    "carving": "Honey and a 4 buy the largest scores. Choose the carving that suits your hive.",
}
_LASTING = ("farm", "recruit")
_LATE = 11  # Turns to come.


def compare(
    seat_view: ApiarySeatView, played: Sequence[Move], better: Sequence[Move]
) -> Comparison:
    return _Comparing(seat_view, Played(seat_view, played), Played(seat_view, better)).said()


class _Comparing:
    def __init__(self, seat_view: ApiarySeatView, ours: Played, theirs: Played) -> None:
        self._components, self._board = seat_view.components, seat_view.view.board
        self._player, self._ours, self._theirs = self._board.players[seat_view.seat], ours, theirs
        self._plans = _comparable(ours, theirs), _comparable(theirs, ours)
        self._doing = deeds.doing(self._components, *reversed(self._plans))
        self._missed = next((name for name in theirs.built if name not in ours.built), "")
        self._away = [*self._player.landing, *counting.on_board(self._board, seat_view.seat)]
        self._can_hibernate = counting.can_hibernate(self._components, self._board, seat_view.seat)
        to_come = turns_to_come(self._board, seat_view.seat)
        self._is_late, self._is_last = to_come < _LATE, not to_come
        self._instead = [name for name in ours.built if name not in theirs.built]

    def said(self) -> Comparison:
        """A tile may be missed for several turns running, so it is the topic."""
        reasons = (
            self._of_score,
            self._of_upgrade,
            self._of_tile,
            self._of_workers,
            self._of_room,
            self._of_bump,
            self._of_stores,
            self._of_seeds,
            self._of_exploring,
            self._of_the_rest,
        )
        unexplained = Comparison(f"{self._doing} was better. {ONLY_BY_TRIAL}")
        if not (said := self._of_spoilt_goal()):
            said = next(filter(None, (reason() for reason in reasons)), unexplained)
            said = said._replace(lesson=said.lesson and (self._lesson_of_own_turn() or said.lesson))
        words = said.words + self._of_chain() * (said.lesson == CHAIN)
        words += self._of_hex() * bool(said.lesson)
        return said._replace(words=words, topic=self._missed or self._doing, played=self._played())

    def _of_chain(self) -> str:
        """A sentence to add, on the reward that pays for the next tile."""
        tiles = (self._components.tiles[name] for name in self._theirs.built[:-1])
        first = next((tile for tile in tiles if isinstance(tile, Development)), None)
        return f" {first.name} lets you {to_do(first.benefit)}." if first else ""

    def _of_hex(self) -> str:
        """A sentence to add, since the same tile on a blank hex would not do as well."""
        mat = self._components.mats[self._player.mat or ""]
        own = {move.cell for move in self._ours.made(moves.Build)}
        laid = {m.cell: m.tile for m in self._theirs.made(moves.Build) if m.cell not in own}
        for one in mat.hexes:
            if one.benefit and one.at in laid:
                name = self._components.tiles[laid[one.at]].name
                return f" The coach’s hex for {name} lets you {to_do(one.benefit)}."
        return ""

    def _of_spoilt_goal(self) -> Comparison | None:
        for source, lost in self._ours.spoilt_goals.most_common():
            if lost >= _SEVERAL and self._theirs.gains[source] >= 0:
                return Comparison(
                    f"Your turn cost you {lost} VP on {source.words}. "
                    f"{self._doing} would have kept them.",
                    "Before you build or spend, read your carvings and planted seeds again.",
                )
        return None

    def _lesson_of_own_turn(self) -> str:
        ours, theirs = self._ours, self._theirs
        if ours.points > theirs.points and _filled(ours) > _filled(theirs):
            return "The bonus for a full mat or frame can wait: nobody can take it."
        kept_cards = len(theirs.made(moves.Play)) > len(ours.made(moves.Play))
        if kept_cards and self._board.closing and self._board.turns_left < len(self._board.players):
            return "A card’s reward is lost if you never play it. Use your cards in your last turn."
        acted = any(isinstance(move, moves.Place | moves.Retrieve) for move in ours.plan)
        if not (ours.is_whole or acted) and any(
            m not in theirs.plan for m in ours.made(moves.Play)
        ):
            return "A card keeps. Before you play one, ask whether its reward helps this turn."
        kinds = {self._components.tiles[name].kind for name in self._instead}
        no_sooner = self._missed or (theirs.upgrades and not self._upgrade_pays_in_play)
        if "carving" in kinds and not no_sooner and not self._board.closing:
            return "A carving scores only at the end, so it can wait while no rival can take it."
        if self._is_late and not self._missed and not kinds.isdisjoint(_LASTING):
            return (
                "A farm or a recruit that comes late has few turns left in which to pay for itself."
            )
        return ""

    def _would(self, words: str, lesson: str) -> Comparison:
        less = self._theirs.is_whole and self._ours.points - self._theirs.points > _FEW
        return Comparison(
            f"{self._doing}{' scores less at first, but' * less} would have {words}", lesson
        )

    def _only_better(self, kind: type[Move]) -> bool:
        return bool(self._theirs.made(kind)) and not self._ours.made(kind)

    def _played(self) -> str:
        """With what was wrong with it, where that is plain."""
        ours, theirs, pool = self._ours, self._theirs, self._player.pool
        if not (deed := deeds.did(self._components, *self._plans)):
            return ""
        if ours.made(moves.Retrieve) and not theirs.made(moves.Retrieve) and pool:
            return f"You retrieved, with {count(len(pool), 'worker')} still in your pool."
        if ours.spilt > theirs.spilt + 1:
            return f"You {deed}, and had no room for {count(ours.spilt, 'resource')}."
        converted = any(isinstance(move, moves.Convert | moves.Teach) for move in ours.plan)
        if ours.goes_to("convert") and not (converted or theirs.goes_to("convert")):
            return f"You {deed}, but only swapped resources."
        if self._instead and self._missed:
            tile = self._components.tiles[self._instead[0]]
            does = of_income(tile) if isinstance(tile, Farm) else describe(tile)
            return f"You {deed.replace(tile.name, tile.name + aside(does), 1)}."
        if ours.points > _FEW and ours.points != theirs.points:
            return f"You {deed}, in a turn worth {ours.points} VP."
        if self._instead and not theirs.built and any(ours.spent):
            return f"You {deed}, and spent {of_stock(ours.spent)}."
        return f"You {deed}."

    def _of_score(self) -> Comparison | None:
        ours, theirs = self._ours, self._theirs
        # Of a turn that showed something hidden, not all is known, so it is not measured against.
        gains = theirs.gains.copy()
        gains.subtract(ours.gains if ours.is_whole else {})
        lead = gains.total()
        if self._is_last:
            least = 0
        elif self._missed:  # A few VP, as from a hex that can be covered later, are not the reason.
            least = _FEW if ours.is_whole else _SEVERAL
        else:
            least = (1 if theirs.is_whole else _FEW) if ours.is_whole else _SEVERAL + _FEW
        if lead <= least:
            return None
        source, most = gains.most_common(1)[0]
        lesson = source.lesson if ours.built[1:] else theirs.lesson_on(source)
        if source == PRIZES and theirs.gains[source] <= 0 and STRONGEST in ours.rivals_bumped:
            lesson = "A rival’s 4 that you bump hibernates, and can take a prize from you."
        if any(self._components.seeds[m.card].name == source.words for m in ours.made(moves.Play)):
            lesson = "Where a card gives a choice of rewards, count what each would score."
        share = "all" if most == lead else "above all" if 2 * most > lead else "partly"
        gain = f"left you {lead} VP higher" if ours.is_whole else f"added {lead} VP to your score"
        if source.words not in self._doing:  # Then it goes without saying.
            gain += f", {share} from {source.words}"
        gain += ", even before the rest of that turn" * theirs.goes_on
        unknown = " What yours would bring was still hidden." * (not ours.is_whole)
        return self._would(f"{gain}.{unknown}", lesson)

    def _of_upgrade(self) -> Comparison | None:
        if self._ours.upgrades or not self._theirs.upgrades:
            return None
        lesson = "An upgrade raises what your faction scores at the end. A 4 at Grow can do it."
        if self._upgrade_pays_in_play:
            lesson = "Upgrade early, and the stronger side pays for longer. A 4 at Grow can do it."
        reads = of_ability(self._upgraded)
        return self._would(
            f"made your faction stronger for good. Upgraded, it reads: {reads}", lesson
        )

    @property
    def _upgraded(self) -> FactionSide:
        return self._components.factions[self._player.faction or ""].upgraded

    @property
    def _upgrade_pays_in_play(self) -> bool:
        return bool(self._upgraded.trigger or self._upgraded.modifier)

    def _of_tile(self) -> Comparison | None:
        tile = self._components.tiles.get(self._missed)
        if tile is None or (self._is_last and tile.kind in _LASTING):
            return None
        ours, theirs = self._ours, self._theirs
        paying = next((name for name in self._goals_served() if name != tile.name), None)
        also = f" It also scores more for {paying}." if paying else ""
        if theirs.built[1:] and len(theirs.built) > len(ours.built):
            return self._would(f"given you {len(theirs.built)} tiles in one turn.{also}", CHAIN)
        gift = _gift(tile)
        if isinstance(tile, Farm) and any(name in self._components.farms for name in self._instead):
            gift = f"a different income when you retrieve: {to_do(tile.income)}."
        return self._would(f"given you {gift}{also}", self._lesson_of(tile))

    def _goals_served(self) -> list[str]:
        """The carvings and planted seeds that pay clearly more after the better turn."""
        ours, theirs = self._ours.gains, self._theirs.gains
        goals = (one for one in theirs if one.lesson == OF_GOALS)
        return [one.words for one in goals if theirs[one] - ours[one] > _FEW]

    def _lesson_of(self, tile: Tile) -> str:
        instead = self._components.tiles[self._instead[0]].kind if self._instead else ""
        if self._ours.made(moves.Retrieve) and self._player.pool:
            return "A retrieve takes your whole turn. Use the workers in your pool first."
        carved = (self._components.carvings.get(name) for name in self._instead)
        if any(one and one.goal.per and one.goal.per.absent for one in carved):
            return "A carving that pays for having none of a thing costs you that thing for good."
        if instead == tile.kind == "farm":
            return "Between two farms, take the income and storage that your next tiles need."
        can_wait = self._theirs.has_room and not self._is_late
        if tile.kind in _LASTING and instead and instead not in _LASTING and can_wait:
            return "First build what pays turn after turn. A tile that pays only once can wait."
        if instead:
            return "Between two tiles, ask how much each will pay you before the game ends."
        return STARS.lesson if tile.kind in _LASTING and self._is_late else _TILES[tile.kind]

    def _of_workers(self) -> Comparison | None:
        ours, theirs = self._ours, self._theirs
        # A turn that stops at something hidden may have its 4s still to hibernate.
        is_plain = (ours.is_whole and theirs.is_whole) or theirs.made(moves.Hatch)
        # A seat that is left with none is given one.
        if theirs.workers > max(1, ours.workers) and is_plain:
            lesson = "A retrieve takes a whole turn. With more workers, you need it less often."
            instead = f", and not {ours.workers}" * ours.is_whole
            return self._would(f"left you {count(theirs.workers, 'worker')}{instead}.", lesson)
        if self._only_better(moves.Retrieve):
            farming = any(name in self._components.farms for _, name in self._player.tiles)
            whom = "workers" if self._away[1:] else "worker"
            words = f"brought your {whom} back stronger" + ", with farm income" * farming
            if STRONGEST in self._away and not self._can_hibernate:
                return None
            if STRONGEST in self._away:
                words = "sent your strongest to hibernate, and brought the rest back stronger"
            if min(self._away, default=STRONGEST) == STRONGEST:
                words = "sent your strongest to hibernate, for a reward and a token in the comb"
            return self._would(f"{words}.", "Weigh each space against retrieving: that pays too.")
        return None

    def _of_room(self) -> Comparison | None:
        empty = len(hive.open_cells(self._components, self._player))
        if not self._only_better(moves.Frame) or empty > 2:
            return None
        left = f"only {count(empty, 'hex', 'hexes')}" if empty else "no hex"
        lesson = "You can only build on an empty hex. Add a frame before you run out."
        return self._would(f"made room for more tiles. You had {left} to build on.", lesson)

    def _of_bump(self) -> Comparison | None:
        helped = [strength for strength in self._ours.rivals_bumped if strength < STRONGEST]
        if not helped or any(strength < STRONGEST for strength in self._theirs.rivals_bumped):
            return None
        lesson = "A bumped worker goes home for free, and can come back stronger. Count that too."
        return self._would("left a rival’s worker out. Your turn bumped it home.", lesson)

    def _of_stores(self) -> Comparison | None:
        ours, theirs = self._ours, self._theirs
        if not (ours.is_whole and theirs.is_whole):
            return None
        richer = goods.plus(theirs.kept, ours.kept, -1)
        worth = sum(prices.PRICES[kind] * n for kind, n in zip(RESOURCES, richer, strict=True))
        more = of_stock(tuple(max(0, number) for number in richer))
        if max(richer) > 0 and (served := self._goals_served()):  # It is not there to be spent.
            return self._would(f"left you {more} more, and scored for {served[0]}.", OF_GOALS)
        opened = [name for name in theirs.affords if name not in (*ours.affords, *ours.built)]
        opened = [name for name in opened if not theirs.would_spoil_a_goal(name)]
        if opened and worth > -1 and theirs.has_room:
            tiles = self._components.tiles
            dearest = max(opened, key=lambda name: prices.of_effect(tiles[name].cost))
            words = f"left you {more} more: enough to pay for {tiles[dearest].name}."
            lesson = "Pick the tile that you want next, and gather what it costs."
            marked: Labels = {f"face:{dearest}": Unwritten()}
            return self._would(words, lesson)._replace(of_better=marked, dashed="to buy next")
        if ours.spilt > theirs.spilt + 1:
            lesson = (
                "What you cannot store gives only a little favor. Spend first, or build a farm."
            )
            return self._would("wasted less.", lesson)
        if worth > 2:
            lesson = "Tiles cost resources. Spend them only on what will pay you back."
            if ours.made(moves.Collect) and theirs.made(moves.Collect):
                lesson = "From your farms, take what your next tiles cost."
            elif not any(ours.spent):
                lesson = "Tiles cost resources, so take the action that brings in most."
            return self._would(f"left you {more} more.", lesson)
        return None

    def _of_seeds(self) -> Comparison | None:
        ours, theirs, seeds = self._ours, self._theirs, self._components.seeds
        for move in (m for m in (*theirs.made(moves.Plant), *theirs.plan) if m not in ours.plan):
            match move:
                case moves.Plant(card):
                    lesson = "Plant the card that counts what your hive will have most of."
                    return self._would(f"scored, at the end, {of_goal(seeds[card].goal)}", lesson)
                case moves.Place(4, "research"):
                    lesson = "A 4 at Research also plants a card. Do not let a 4 go to waste."
                    return self._would("let you plant a seed card, to score at the end.", lesson)
                case moves.Place(_, "research") if not ours.goes_to("research"):
                    lesson = "Research costs nothing, and any card can be cashed for a resource."
                    return self._would("given you a new seed card.", lesson)
                case moves.Keep(card):
                    lesson = "Keep the card that you can use soon, or that suits your hive."
                    return self._would(
                        f"given you a card that lets you {to_do(seeds[card].benefit)}.", lesson
                    )
        return None

    def _of_exploring(self) -> Comparison | None:
        own = self._sites_of(self._ours)
        for site in (site for site in self._sites_of(self._theirs) if site not in own):
            if site.token is None:
                lesson = "Exploring costs nothing, and brings in what tiles cost."
                return self._would("brought in a planet’s resources, to build with.", lesson)
            token = to_do(self._components.explore_tokens[site.token])
            if any(one.token is not None for one in own):
                lesson = "Look at every token in range, and take the one that you need most."
                return self._would(f"won another token, which lets you {token}.", lesson)
            lesson = "A new planet pays twice: its token’s reward, and then its resources."
            if self._is_last:
                lesson = "In your last turn, ask what each token in range would score."
            return self._would(f"found a new planet, and let you {token}.", lesson)
        return None

    def _sites_of(self, turn: Played) -> list[Site]:
        return [site for site in self._board.sites if moves.Fly(site.at) in turn.plan]

    def _of_the_rest(self) -> Comparison | None:
        components, ours = self._components, self._ours
        for move in (move for move in self._theirs.plan if move not in ours.plan):
            match move:
                case moves.Hibernate(spot):
                    reward = to_do(components.comb_spots[spot - 1][1])
                    lesson = "A spot pays twice: its reward now, and its sector’s prize at the end."
                    return self._would(f"won a reward that lets you {reward}.", lesson)
                case moves.Play(card):
                    lesson = "A card does nothing in your hand. Play it when its reward is of use."
                    return self._would(f"let you {to_do(components.seeds[card].benefit)}.", lesson)
                case moves.Teach():
                    lesson = (
                        "A dance is a conversion of your own, and earns favor when a rival uses it."
                    )
                    return self._would("given you a dance to use for the rest of the game.", lesson)
                case moves.Convert() if not ours.made(moves.Convert):
                    lesson = "Developments cost wax and carvings cost honey. Convert makes both."
                    return self._would("turned spare resources into better ones.", lesson)
        return None


def _filled(turn: Played) -> int:
    """In VP."""
    return sum(turn.gains[source] for source in FILLING)


def _comparable(turn: Played, other: Played) -> list[Move]:
    """A retrieve that stops at something hidden still has its incomes and its 4s to come."""
    if (turn.is_whole and other.is_whole) or turn.made(moves.Place) or other.made(moves.Place):
        return turn.plan
    to_come = [kind for kind in (moves.Hibernate, moves.Take) if not other.made(kind)]
    # If both stop, they may differ only in the order of their incomes.
    compared = len(other.made(moves.Collect)) * (turn.is_whole or other.is_whole)
    later = turn.made(moves.Collect)[compared:]
    return [move for move in turn.plan if type(move) not in to_come and move not in later]


def _gift(tile: Tile) -> str:
    """The end of a sentence on what it is good for."""
    match tile:
        case Farm():
            return f"storage, and an income when you retrieve: {to_do(tile.income)}."
        case Development():
            return f"a reward at once: {to_do(tile.benefit)}."
        case Carving():
            return f"a carving that scores {of_goal(tile.goal)}"
    return f"an ability that lasts. {describe(tile)}"
