"""Explore: the flight of the ship, and the planet that it comes to."""

import functools

from msgspec.structs import replace

from hivegames.core.hexes import Cell
from hivegames.core.refusal import Breach, Spot, refuse
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.decisions.base import Decision
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema.goods import BASICS
from hivegames.games.apiary.rules.state import Board, Site
from hivegames.games.apiary.rules.transaction import Transaction


def steps(start: Cell, end: Cell) -> int:
    return abs(start[0] - end[0]) + abs(start[1] - end[1])


def under_ship(board: Board) -> Site:
    return next(site for site in board.sites if site.at == board.ship)


def _change(board: Board, new: Site) -> None:
    board.sites = tuple(new if site.at == new.at else site for site in board.sites)


def discover(tx: Transaction, task: tasks.Discover) -> None:
    planet, tx.secrets.planets = tx.secrets.planets[0], tx.secrets.planets[1:]
    _change(tx.board, Site(tx.board.ship, None, planet))
    tx.events.append(events.Discovered(task.seat, planet))
    _visit(tx, task.seat, task.four)


def _visit(tx: Transaction, seat: int, four: bool) -> None:
    planet = tx.components.planets[under_ship(tx.board).planet or ""]
    tx.next(tasks.Visit(seat, True, four and planet.bonus is not None))


@functools.lru_cache(maxsize=1024)
def _flights(ship: Cell, reach: int, sites: tuple[Cell, ...]) -> list[Move]:
    return [moves.Fly(site) for site in sites if 0 < steps(ship, site) <= reach]


class Flying(Decision[tasks.Explore]):
    rule = "explore"

    def options(self, tx: Transaction, task: tasks.Explore) -> list[Move]:
        return [*_flights(tx.board.ship, task.reach, tuple([site.at for site in tx.board.sites]))]

    def make(self, tx: Transaction, task: tasks.Explore, move: Move) -> None:
        assert isinstance(move, moves.Fly)
        board, seat = tx.board, task.seat
        board.ship = move.site
        tx.events.append(events.Flew(seat, move.site))
        if (token := under_ship(board).token) is None:
            _visit(tx, seat, task.four)
            return
        tx.players[seat].explored += 1
        benefit = tasks.Do(seat, tx.components.explore_tokens[token], "explore")
        tx.next(benefit, tasks.Discover(seat, task.four))

    def why_not(self, tx: Transaction, task: tasks.Explore, move: Move) -> Breach | None:
        if not isinstance(move, moves.Fly):
            return None
        far, at = steps(tx.board.ship, move.site), [Spot(move.site)]
        if not far:
            return refuse(self.rule, "ship-must-move", at)
        if all(site.at != move.site for site in tx.board.sites):
            return refuse(self.rule, "no-planet-spot", at)
        return refuse(self.rule, "too-far", at, far=far, reach=task.reach)


class Visiting(Decision[tasks.Visit]):
    rule = "explore"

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

    def why_not(self, tx: Transaction, task: tasks.Visit, move: Move) -> Breach | None:
        room = moves.Put(BASICS[0]) in self.options(tx, task)
        match move:
            case moves.Put() | moves.Harvest() if not task.resources:
                return refuse(self.rule, "harvested-already")
            case moves.Put():
                return refuse(self.rule, "slot-takes-basics" if room else "no-empty-slot")
            case moves.Harvest() | moves.Done() if room:
                return refuse(self.rule, "fill-slot-first")
            case moves.Bonus():
                return refuse(self.rule, "no-bonus")
        return None
