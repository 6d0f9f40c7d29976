"""What a person does at the Honeycombs table, as drags and clicks."""

import random

import pygame

from hivegames.core import hexes
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.solver import THOROUGH, Solver


def solution(player):
    solver = Solver(player.session.pack.components, player.view.tray)
    return list(solver.solve(THOROUGH, random.Random(0)))


def reach(player, tile):
    for _ in range(4):
        if player.has(f"tile:{tile}"):
            break
        player.click("tray:page")
        player.wait(600)
    return f"tile:{tile}"


def place(player, move):
    reach(player, move.tile)
    player.perform(player.gesture_for(move))


def build(player, moves):
    for move in moves:
        place(player, move)
        assert str(move) in player.history


def comb(player):
    view = player.view
    return view.board.comb if hasattr(view, "board") else view.racers[view.seat].comb


def misfit(player):
    """A tile and a cell beside the comb where no turn of it matches."""
    fits = {(m.tile, m.cell) for m in player.seat_view.legal_moves if isinstance(m, Place)}
    rim = hexes.rim(placed.cell for placed in comb(player))
    return next(Place(t, c, 0) for t in player.view.tray for c in rim if (t, c) not in fits)


def start_race(player, *clicks):
    """From the title, with these clicks in the setup."""
    player.click("play:honeycombs", "more", *clicks)
    player.key(pygame.K_RETURN)
    player.wait(0)
    if player.has("ready"):
        player.click("ready")
    player.await_turn()


def finish_a_heat(player):
    """In a race in turn, until the next person is asked if they are ready."""
    player.click("ready")
    player.await_turn()
    build(player, solution(player))
    player.click("call")
    player.wait_for(lambda: player.has("ready"))


def guide_fully(player):
    """As if it had been chosen in the setup, for a test that opens straight at the table."""
    choices = player.session.choices
    choices.seats[0].help[choices.variant] = "full"
