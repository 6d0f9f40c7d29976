"""Random moves a second (list, choose, play), beside python-chess's and catanatron's.

Each plays whole games through its public interface, and is charged for dealing them. They take
turns in short spells of CPU time, so that a busy machine slows them alike.
"""

import importlib.util
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import hivegames
from build_scripts.benchmark.speed.rows import Row

SPELLS, SPELL = 10, 0.3  # In seconds.
# Chess has two seats, and catanatron's usual game has four.
RIVALS = (("beez", 2, "python-chess"), ("nectar", 2, "python-chess"), ("apiary", 4, "catanatron"))
TIMES = {"python-chess": 2, "catanatron": 1.5}


@dataclass
class Runner:
    play: Callable[[int], int]  # Plays the game with that seed, and counts its moves.
    games: int = 0
    moves: int = 0
    seconds: float = 0

    def run_until(self, seconds: float) -> None:
        while self.seconds < seconds:
            began = time.process_time()
            self.moves += self.play(self.games)
            self.seconds += time.process_time() - began
            self.games += 1

    @property
    def pace(self) -> float:
        return self.moves / self.seconds

    def __str__(self) -> str:
        return f"{self.pace:,.0f} moves, {self.games / self.seconds:.1f} games a second"


def rows() -> list[Row]:
    ours = {game: Runner(partial(_ours, game, players)) for game, players, _ in RIVALS}
    peers = {
        name: Runner(play)
        for name, (module, play) in _PEERS.items()
        if importlib.util.find_spec(module)
    }
    runners = [*ours.values(), *peers.values()]
    for runner in runners:
        runner.play(2**31)  # Imports and components are loaded off the clock.
    for spell in range(1, SPELLS + 1):
        for runner in runners:
            runner.run_until(spell * SPELL)
    return [
        Row(
            f"Random play: {game.title()}, {players} seats",
            str(ours[game]),
            f"{peer}: {peers.get(peer, 'not installed (it is in the `peers` extra)')}",
            f"{TIMES[peer]} times as many moves",
            ours[game].pace >= TIMES[peer] * peers[peer].pace if peer in peers else None,
        )
        for game, players, peer in RIVALS
    ]


def _ours(game: str, players: int, seed: int) -> int:
    match = hivegames.new_match(game, players, seed=seed)
    choose = random.Random(seed).choice
    moves = 0
    while match.result is None:
        seat = match.to_move[0]
        match.play(seat, choose(match.legal_moves(seat)))
        moves += 1
    return moves


def _chess(seed: int) -> int:
    import chess

    board, choose = chess.Board(), random.Random(seed).choice
    while not board.is_game_over():
        board.push(choose(list(board.legal_moves)))
    return len(board.move_stack)


def _catan(seed: int) -> int:
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    game = Game([RandomPlayer(c) for c in Color], seed=seed + 1)
    choose = random.Random(seed).choice
    moves = 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        game.execute(choose(game.state.playable_actions))
        moves += 1
    return moves


_PEERS = {"python-chess": ("chess", _chess), "catanatron": ("catanatron", _catan)}
