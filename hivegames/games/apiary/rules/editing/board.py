"""Changes to what the seats share."""

from typing import Any

from msgspec.structs import replace

from hivegames.core.hexes import Cell
from hivegames.core.positions import require
from hivegames.core.tuples import changed, swapped
from hivegames.games.apiary.rules.state import Ids, Site, Teaching
from hivegames.games.apiary.rules.transaction import Transaction


def give_turn(tx: Transaction, seat: int) -> None:
    """Those before it in the round have had one turn more than the rest."""
    board, seats = tx.board, len(tx.players)
    rounds, board.turn = min(player.turns for player in tx.players), seat
    for number, player in enumerate(tx.players):
        player.turns = rounds + ((number - board.first) % seats < (seat - board.first) % seats)


def exchange(tx: Transaction, one: str, other: str) -> None:
    """Two tiles, seed cards or planets change places, wherever each is."""
    board, secrets, tiles = tx.board, tx.secrets, tx.components.tiles
    alike = one not in tiles or tiles[one].kind == tiles[other].kind
    require(alike, "A tile can change places only with one of its own kind.")

    def swap(names: tuple[Any, ...]) -> tuple[Any, ...]:
        return swapped(names, one, other)

    for player in tx.players:
        player.tiles = tuple(map(swap, player.tiles))
        player.reserve, player.planted = swap(player.reserve), swap(player.planted)
    board.market, board.carvings = tuple(map(swap, board.market)), swap(board.carvings)
    board.scrapped = swap(board.scrapped)
    board.sites = tuple(_trimmed(tx, replace(s, planet=swap((s.planet,))[0])) for s in board.sites)
    secrets.hands = tuple(map(swap, secrets.hands))
    secrets.stacks = tuple(map(swap, secrets.stacks))
    secrets.deck, secrets.discards = swap(secrets.deck), swap(secrets.discards)
    secrets.planets = swap(secrets.planets)


def move_ship(tx: Transaction, at: Cell) -> None:
    tx.board.ship = at


def discover(tx: Transaction, seat: int, site: Site) -> None:
    require(tx.secrets.planets, "No planet is left.")
    planet, tx.secrets.planets = tx.secrets.planets[0], tx.secrets.planets[1:]
    tx.board.sites = swapped(tx.board.sites, site, Site(site.at, None, planet))
    tx.board.ship = site.at
    tx.players[seat].explored += 1


def undiscover(tx: Transaction, site: Site) -> None:
    board = tx.board
    free = set(range(len(tx.components.explore_tokens))) - {one.token for one in board.sites}
    board.sites = swapped(board.sites, site, Site(site.at, min(free)))
    tx.secrets.planets += (site.planet or "",)
    max(tx.players, key=lambda player: player.explored).explored -= 1
    if board.ship == site.at:
        board.ship = next((one.at for one in board.sites if one.planet), (0, 0))


def choose_token(tx: Transaction, site: Site, token: int) -> None:
    sites = tx.board.sites
    tokens = swapped(tuple(one.token for one in sites), site.token, token)
    tx.board.sites = tuple(replace(s, token=t) for s, t in zip(sites, tokens, strict=True))


def stock_planet(tx: Transaction, site: Site, placed: Ids) -> None:
    require(site.planet, "Resources go only on a planet that has been found.")
    stocked = replace(site, placed=placed)
    require(_trimmed(tx, stocked) == stocked, "That planet has no free slot.")
    tx.board.sites = swapped(tx.board.sites, site, stocked)


def move_token(tx: Transaction, seat: int, start: int | None, end: int | None) -> None:
    """Between the spots of the comb, from 0. None is the seat's supply."""
    board = tx.board
    if start is not None:
        board.comb = changed(board.comb, start, None)
    if end is not None:
        require(board.comb[end] is None, "That spot of the comb is taken.")
        board.comb = changed(board.comb, end, seat)


def set_dance(tx: Transaction, old: Teaching, new: Teaching) -> None:
    others = [one for one in tx.board.dances if one != old]
    require(all(one.dance != new.dance for one in others), "That dance is on offer already.")
    twice = new.teacher is not None and any(one.teacher == new.teacher for one in others)
    require(not twice, "A seat teaches only one dance.")
    tokens = [token for one in (*others, new) for token in one.tokens]
    require(len(set(tokens)) == len(tokens), "That token is on a dance already.")
    tx.board.dances = swapped(tx.board.dances, old, new)


def _trimmed(tx: Transaction, site: Site) -> Site:
    slots = tx.components.planets[site.planet].slots if site.planet else 0
    return replace(site, placed=site.placed[:slots])
