"""Two games that differ in one secret of one seat, and in which the same moves can be made."""

import dataclasses
import random
from typing import NamedTuple

from hivegames import catalogue
from hivegames.bots.worker import BotJob, PendingResult, Worker
from hivegames.core.match import Match, Played
from hivegames.scenes.setup.form import Form
from hivegames.storage.packs.pack import load_pack
from hivegames.storage.saves.record import Record
from tests.conformance.cases import secrets_of

# Moves. Too few to reach the bottom of a pile, where the other secret lies.
_LINE = {"honeycombs": 40, "beez": 60, "apiary": 60}


class Twin(NamedTuple):
    record: Record
    line: list  # Of (seat, move). In a race, each seat's moves can be made without the others'.


def twins(game, variant, kinds, owner, seed):
    rng, pack = random.Random(seed), load_pack(catalogue.spec(game))
    form = Form.with_seats(pack, variant, kinds)
    record = Record.deal(pack, form.setup(), seed, form.snapshot())
    match = record.match
    while (other := secrets_of(game).change_one(match.game, match.state, owner, rng)) is None:
        match.play(seat := match.to_move[0], rng.choice(match.legal_moves(seat)))
    pair = [Match(match.game, match.players, state) for state in (match.state, other)]
    assert pair[0].seat_view(owner).view != pair[1].seat_view(owner).view
    lines = _lines([one.copy() for one in pair], rng, _LINE[game])
    return [
        Twin(dataclasses.replace(record, match=one), line)
        for one, line in zip(pair, lines, strict=True)
    ]


def _lines(pair, rng, length):
    lines = [[], []]
    while len(lines[0]) < length and pair[0].to_move:
        seat = rng.choice(pair[0].to_move)
        ours, theirs = (match.legal_moves(seat) for match in pair)
        if str(ours[0]).startswith("discard") and len(ours) == len(theirs):
            options = list(zip(ours, theirs, strict=True))  # Nobody else sees which it was.
        else:
            options = [(m, m) for m in ours if m in theirs and not str(m).startswith(_NOT_MADE)]
        if not options:
            break
        for match, line, move in zip(pair, lines, rng.choice(options), strict=True):
            match.play(seat, move)
            line.append((seat, move))
    return lines


_NOT_MADE = ("give-up", "lift", "call", "swap")


class Scripted(Worker):
    """Its bots keep to a line, whatever they hold. A hint is worked out for real."""

    def __init__(self, next_moves):
        super().__init__()
        self._next_moves = next_moves

    def ask(self, job):
        if not isinstance(job, BotJob):
            return PendingResult(job, job.answer())
        moves = self._next_moves(job.seat)
        if job.race_from is None:
            return PendingResult(job, moves[:1])
        built = job.view.racers[job.seat].comb
        # A real bot's plan, too, lasts until it is out of the round.
        left = enumerate([*(move for move in moves if move not in built), "give-up"], 1)
        log = [Played(job.seat, str(move), job.race_from + 9000 * n) for n, move in left]
        return PendingResult(job, log)
