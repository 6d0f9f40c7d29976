"""Explore: the flight of the ship, and the planet that it comes to."""

from msgspec.structs import replace

from hivegames.core.hexes import Cell
from hivegames.core.refusal import Refusal, Spot
from hivegames.core.words import count
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision
from hivegames.games.apiary.rules.goods import BASICS
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.state import Board, Site
from hivegames.games.apiary.rules.transaction import Transaction


def steps(start: Cell, end: Cell) -> int:
    return abs(start[0] - end[0]) + abs(start[1] - end[1])


def under_ship(board: Board) -> Site:
    return next(site for site in board.sites if site.at == board.ship)


def _change(board: Board, new: Site) -> None:
    board.sites = tuple(new if site.at == new.at else site for site in board.sites)


class Flying(Decision[tasks.Explore]):
    rule, asks = "explore", "fly the ship to a planet spot"

    def options(self, tx: Transaction, task: tasks.Explore) -> list[Move]:
        ship = tx.board.ship
        return [moves.Fly(s.at) for s in tx.board.sites if 0 < steps(ship, s.at) <= task.reach]

    def make(self, tx: Transaction, task: tasks.Explore, move: Move) -> None:
        assert isinstance(move, moves.Fly)
        board, seat = tx.board, task.seat
        board.ship = move.site
        tx.told.append(events.Flew(seat, move.site))
        site, token = under_ship(board), []
        if site.token is not None:
            token = [tasks.Do(seat, tx.components.explore_tokens[site.token], "explore")]
            tx.players[seat].explored += 1
            planet, tx.secrets.planets = tx.secrets.planets[0], tx.secrets.planets[1:]
            _change(board, site := Site(site.at, None, planet))
            tx.told.append(events.Discovered(seat, planet))
        bonus = task.four and tx.components.planets[site.planet or ""].bonus is not None
        tx.next(*token, tasks.Visit(seat, True, bonus))

    def why_not(self, tx: Transaction, task: tasks.Explore, move: Move) -> Refusal | None:
        if not isinstance(move, moves.Fly):
            return None
        far = steps(tx.board.ship, move.site)
        if not far:
            message = "The ship must move: it flies to another planet spot."
        elif all(site.at != move.site for site in tx.board.sites):
            message = "No planet spot there: the ship stops only on one."
        else:
            message = f"Too far: that is {count(far, 'step')} away, and your range is {task.reach}."
        return Refusal(self.rule, message, (Spot(move.site),))


class Visiting(Decision[tasks.Visit]):
    rule, asks = "explore", "take what the planet offers"

    def options(self, tx: Transaction, task: tasks.Visit) -> list[Move]:
        site = under_ship(tx.board)
        found: list[Move] = [moves.Done()]
        if task.resources:
            room = len(site.placed) < tx.components.planets[site.planet or ""].slots
            found = [moves.Put(kind) for kind in BASICS] if room else [moves.Harvest()]
        return found + [moves.Bonus()] * task.bonus

    def make(self, tx: Transaction, task: tasks.Visit, move: Move) -> None:
        site = under_ship(tx.board)
        name = site.planet or ""
        planet = tx.components.planets[name]
        if isinstance(move, moves.Bonus) and planet.bonus is not None:
            rest = [replace(task, bonus=False)] * task.resources
            tx.next(tasks.Do(task.seat, planet.bonus, name), *rest)
        elif not isinstance(move, moves.Done):
            if isinstance(move, moves.Put):
                _change(tx.board, site := replace(site, placed=(*site.placed, move.resource)))
            tx.next(*[replace(task, resources=False)] * task.bonus)
            tx.gain(
                task.seat, " + ".join(f"1 {kind}" for kind in planet.printed + site.placed), name
            )

    def why_not(self, tx: Transaction, task: tasks.Visit, move: Move) -> Refusal | None:
        room = moves.Put(BASICS[0]) in self.options(tx, task)
        match move:
            case moves.Put() | moves.Harvest() if not task.resources:
                return Refusal(self.rule, "Once a visit: you have had this planet’s resources.")
            case moves.Put():
                why = "Basic resources only: a slot takes fiber, pollen or water."
                return Refusal(
                    self.rule, why if room else "No empty slot: just take what it shows."
                )
            case moves.Harvest() | moves.Done() if room:
                return Refusal(self.rule, "Fill a slot first: put a basic resource on the planet.")
            case moves.Bonus():
                return Refusal(
                    self.rule, "No benefit to take: it needs a 4, and is had once a visit."
                )
        return None
