"""The moves that are listed, and no others, are accepted."""

import functools
import re

import msgspec
import pytest

from hivegames import catalogue
from hivegames.core.refusal import NOTATION, IllegalMove, Refusal
from hivegames.storage.packs.pack import load_pack
from hivegames.teaching.rulebook import load_rulebook

JUNK = ["", " ", "no such move", "0", "None", "🐝", "\0", "9" * 5000]
_TRIED = 3  # Listed moves that are also made, besides the one that the game goes on with.


def check_listed(match, seat, rng):
    seat_view = match.seat_view(seat)
    moves = seat_view.legal_moves
    assert bool(moves) == (seat in match.to_move), "a seat that is to move has no moves"
    assert len(set(map(str, moves))) == len(moves), "a move is listed twice"
    kinds, read = match.game.move_kinds, match.game.read_move
    for move in moves:
        assert isinstance(move, kinds), f"'{move}' is not among move_kinds"
        assert read(str(move)) == move, f"'{move}' does not read back"
        assert seat_view.refusal(move) is None, f"'{move}' is listed but refused"
    for move in some(moves, _TRIED, rng):
        match.copy().play(seat, move)


def check_unlisted(match, seat, texts):
    """Each of these texts that is not a listed move is refused, and changes nothing."""
    listed = set(map(str, match.seat_view(seat).legal_moves))
    before = msgspec.json.encode(match.state), len(match.steps)
    for text in texts:
        move = match.game.read_move(text)
        unreadable = isinstance(move, Refusal)
        if not unreadable and str(move) in listed:
            continue
        refusal = match.refusal(seat, text)
        assert refusal is not None, f"{text!r} is accepted but not listed"
        assert re.fullmatch(r"[a-z]+(-[a-z]+)*", refusal.rule), f"{refusal} has no rule id"
        assert refusal.rule in _with_pages(type(match.game)), f"{refusal} leads to no page"
        assert refusal.message.strip(), f"{refusal} has no message"
        assert (refusal.rule == NOTATION) == unreadable, "notation is for unreadable text alone"
        with pytest.raises(IllegalMove) as raised:
            match.play(seat, text)
        assert raised.value.refusal == refusal
    after = msgspec.json.encode(match.state), len(match.steps)
    assert after == before, "a refused move changed the match"


@functools.cache
def _with_pages(rules):
    """The rule ids in the rulebook of the game that this class of rules is, or is made from."""
    game = next(g for kind in rules.__mro__ for g in catalogue.GAMES if g in kind.__module__)
    book = load_rulebook(load_pack(catalogue.spec(game)), catalogue.teacher(game))
    return {rule for page in book.pages for rule in page.rules}


def candidates(match, earlier, rng):
    """Texts to try on every seat: any seat's moves, earlier positions', near misses and junk."""
    now = [move for seat in match.to_move for move in of_each_kind(match.seat_view(seat), rng)]
    texts = [str(move) for move in [*now, *some(earlier, 12, rng)]]
    return [*texts, *(_mutated(text, texts, rng) for text in texts * 2), rng.choice(JUNK)]


def of_each_kind(seat_view, rng):
    """A few legal moves, in which the rare kinds are not drowned by the common."""
    return [
        move
        for kind in seat_view.game.move_kinds
        for move in some([m for m in seat_view.legal_moves if isinstance(m, kind)], 2, rng)
    ]


def some(items, most, rng):
    return rng.sample(items, min(most, len(items)))


def _mutated(text, others, rng):
    numbers = list(re.finditer(r"-?\d+", text))
    if numbers and rng.random() < 0.7:
        found = rng.choice(numbers)
        new = rng.choice([int(found[0]) + 1, int(found[0]) - 1, int(found[0]) + 2, 0, -1, 999])
        return f"{text[: found.start()]}{new}{text[found.end() :]}"
    words = text.split()
    words[rng.randrange(len(words))] = rng.choice(["", *rng.choice(others).split()])
    return " ".join(words)
