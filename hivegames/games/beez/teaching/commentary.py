"""The review's sentences: what a better turn would have done."""

import functools
from collections.abc import Mapping, Sequence

from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.core.text.words import count, listed, one
from hivegames.games.beez.rules import events, patterns
from hivegames.games.beez.rules.components import Components
from hivegames.games.beez.rules.game import BeezSeatView
from hivegames.games.beez.rules.moves import Fly, Move, Store
from hivegames.games.beez.rules.patterns import Card
from hivegames.games.beez.teaching.account import account
from hivegames.games.beez.teaching.played import Later, Played
from hivegames.games.beez.text.components import card_text
from hivegames.teaching.review.commentary import (
    ONLY_BY_TRIAL,
    Commentary,
    Comparison,
    Labels,
    PassedUp,
    Praise,
    Unwritten,
)

_MANY = 4  # Points.
_FACING = "Look ahead: each flight decides where you can fly next."
_TAKE = "There are only so many turns. In each, try to land on nectar that you have room for."
_SEVERAL = "One flight can score for several cards at once. Those are the turns to look for."
_STORING = "Your flight was right. Before you store, hold each free cell against your cards."
_CONTESTED = ", unless a rival gets there first"
_TIMING = "Bring on the last round only with a clear lead: a rival’s secret cards score too."


def compare(seat_view: BeezSeatView, played: Sequence[Move], better: Sequence[Move]) -> Comparison:
    ours, theirs = Played(seat_view, played), Played(seat_view, better)
    doing, same_flight = _doing(ours, theirs), theirs.flies_as(ours)
    components = seat_view.components
    said = (
        _of_rival(ours, theirs, doing)
        or _of_this_turn(components, ours, theirs, doing)
        or _of_next_turn(ours, theirs, doing, same_flight)
        or _of_later_turns(components, ours, theirs, doing, same_flight)
    )
    if theirs.takes_as(ours) and said.lesson:  # Advice on flying would miss the point.
        said = said._replace(lesson=_STORING)
    empty = ", and took no nectar" * (not ours.colours and "took none" not in said.words)
    landings = {place for place, words in said.of_better.items() if words}
    blameless = _blameless(ours, theirs) | landings
    flew = f"You flew {ours.flight}{empty}." * bool(ours.flight)
    return said._replace(played=flew, blameless=blameless)


def _blameless(ours: Played, theirs: Played) -> frozenset[Cell | str]:
    """After the wrong flight, every store. After the right one, any that would have done."""
    stores = [move for move in ours.stores if move not in theirs.stores]
    if ours.cells == theirs.cells:
        harmless = [move for move in stores if theirs.is_as_good_with(move)]
        return frozenset(place for move in harmless if harmless != stores for place in labels(move))
    return frozenset({place for move in stores for place in labels(move)} - {*ours.cells})


def _doing(ours: Played, theirs: Played) -> str:
    """What `theirs` does instead, to begin a sentence."""
    if not theirs.flies_as(ours):
        return f"Flying {theirs.flight}" if theirs.flight else "Staying there"
    moved = [colour for slot, colour in theirs.stored.items() if ours.stored.get(slot) != colour]
    where = " in another cell" if len(moved) < 2 else " in other cells"
    if ours.stored.keys() == theirs.stored.keys():
        where = " the other way round" if moved else ""
    return f"Storing {listed(moved or theirs.colours)}" + where * theirs.takes_as(ours)


def _of_rival(ours: Played, theirs: Played, doing: str) -> Comparison | None:
    left, spared = ours.left_to_rival, ours.left_to_rival - theirs.left_to_rival
    if spared < _MANY or spared <= abs(theirs.points - ours.points):
        return None
    words = (
        f"Your turn left the next player a turn worth {left} on the open cards. "
        f"{doing} would have cut it to {theirs.left_to_rival or 'nothing'}."
    )
    return Comparison(words, "See what the next bee can reach. It can pay to take that first.")


def _of_this_turn(
    components: Components, ours: Played, theirs: Played, doing: str
) -> Comparison | None:
    if theirs.points > ours.points:
        gains, more = theirs.gains - ours.gains, count(theirs.points - ours.points, "point")
        card = components.cards[name := max(gains, key=gains.__getitem__)]
        if theirs.gains[name] <= 0:
            spared = "lost less" if theirs.gains[name] else "kept that"
            lost = f"That nectar cost you {-ours.gains[name]} on {card.name}."
            return Comparison(f"{lost} {doing} would have {spared}: {more} more.", _lesson(card))
        paying = [components.cards[n] for n, _ in gains.most_common() if theirs.gains[n] > 0]
        feat = _feat(paying, theirs)
        words = f"{doing} would have {feat}: {more} more in all"
        if spoilt := [components.cards[n].name for n in -ours.gains if theirs.gains[n] >= 0]:
            words += f". Yours lost points on {listed(spoilt)}"
        elif 0 < len(ours.colours) < len(theirs.colours) and not theirs.board.closing:
            words += ", and an extra token to build on"
        return Comparison(f"{words}.", _lesson(card) if ours.colours else _TAKE)
    if ours.board.closing and not theirs.board.closing:
        words = f"Your turn brought on the last round. {doing} would have left time to score more."
        return Comparison(words, _TIMING)
    if theirs.board.closing and not ours.board.closing:
        words = f"{doing} would have brought on the last round, before a rival could score more."
        return Comparison(words, _TIMING)
    if len(theirs.colours) > len(ours.colours):
        taken, took = count(len(theirs.colours), "token"), len(ours.colours) or "none"
        lesson = "Look for a cell that reaches two tokens at once." if ours.colours else _TAKE
        return Comparison(f"{doing} would have taken {taken}, where yours took {took}.", lesson)
    return None


def _of_next_turn(ours: Played, theirs: Played, doing: str, same_flight: bool) -> Comparison | None:
    best = max(theirs.next_turns, key=lambda turn: turn.points)
    own = max(turn.points for turn in ours.next_turns)
    if theirs.board.closing or not (best.points > own >= 0):
        return None
    if theirs.points + best.points <= ours.points + own:
        return None
    lead = ours.points - theirs.points
    ahead = f"scored {lead} more now, on {ours.ahead_on(theirs)}, but " if lead > 0 else ""
    cards, colours = theirs.paying_for(best), _colours(best)
    deed = f"made a good place for {colours}" if same_flight else f"put {colours} in reach"
    words = (
        f"{doing} would have {deed} next turn: {count(best.points, 'point')}, for "
        f"{listed(card.name for card in cards)}{_CONTESTED * theirs.is_contested(best)}. "
        f"Yours {ahead}could score {f'only {own}' if own else 'nothing'} next turn."
    )
    lesson = _lesson(cards[0]) if same_flight else _FACING
    return Comparison(words, lesson, str(best.tokens), of_better={best.landing: "land here next"})


def _of_later_turns(
    components: Components, ours: Played, theirs: Played, doing: str, same_flight: bool
) -> Comparison:
    """A card may be neglected for several turns running, so it is the topic."""
    had, promised = ours.promise(), theirs.promise()
    closer = (name for name in had if not ours.lacks_as_few(theirs, components.cards[name]))
    nearer, name = max(((promised[name] - had[name], name) for name in closer), default=(0, ""))
    less = " takes less at first, but" * (len(theirs.colours) < len(ours.colours))
    if theirs.points < ours.points:
        less = f" scores less on {ours.ahead_on(theirs)} at first, but"
    would = f"{doing}{less} would have"
    if theirs.colours and nearer > (0 if same_flight else 1):
        card = components.cards[name]
        places = card.each.places if isinstance(card.each, patterns.Place) else ()
        wanted = {slot for place in places for slot in place}
        if ours.gains[name] > theirs.gains[name]:
            words = f"{would} built towards more for {card.name} in the end."
            words += " The points that you took could have waited." * (not theirs.board.closing)
        elif wanted & theirs.stored.keys() and not wanted & ours.stored.keys():
            words = f"{would} filled a cell that {card.name} needs. Yours filled no such cell."
        else:
            words = f"{would} brought you nearer to scoring for {card.name}."
            if lacking := theirs.lacking_for(card):
                words += f" It would lack only {count(len(lacking), 'cell')}."
                slots: Labels = {f"slot:{slot}": Unwritten() for slot in lacking}
                return Comparison(
                    words, _lesson(card), name, of_better=slots, dashed="what it lacks"
                )
        return Comparison(words, _lesson(card), name)
    unexplained = Comparison(f"{doing} was better. {ONLY_BY_TRIAL}")
    if theirs.board.closing:
        return unexplained
    (first, then), own = theirs.best_two, sum(turn.worth for turn in ours.best_two)
    is_richer = first.worth + then.worth > own
    if same_flight:
        if not (is_richer and (ahead := theirs.after_best_two - ours.after_best_two)):
            return unexplained
        card = components.cards[name := max(ahead, key=ahead.__getitem__)]
        words = f"{would} let your next turns score more, above all for {card.name}."
        return Comparison(words, _lesson(card), name)
    if is_richer and first.tokens and then.tokens:
        cards = theirs.paying_for(then)
        paying = f", to score on {listed(card.name for card in cards)}" * bool(cards)
        unless = _CONTESTED * (theirs.is_contested(first) or theirs.is_contested(then))
        words = (
            f"{would} lined up {_colours(first)} for your next turn, and {_colours(then)} for "
            f"the one after{paying}. That is more than your flight lined up{unless}."
        )
        marked: Labels = {then.landing: "then here", first.landing: "land here next"}
        return Comparison(words, _FACING, str(first.tokens), of_better=marked)
    if len(landings := theirs.ways_to_nectar) > len(ours.ways_to_nectar):
        ways, before = count(len(landings), "way"), len(ours.ways_to_nectar) or "none"
        words = f"{would} given your next turn {ways} to nectar, and not {before}."
        lesson = "Keep several ways open, since a rival may take one first."
        cells: Labels = dict.fromkeys(landings, Unwritten())
        return Comparison(words, lesson, of_better=cells, dashed="ways to nectar")
    return unexplained


def _colours(turn: Later) -> str:
    return listed(token.colour for token in turn.tokens)


def _lesson(card: Card) -> str:
    """How to play for it."""
    match card.each:
        case patterns.Colour(1, 19) | patterns.Set(_, "different"):
            how = "a mix of colours, so look for one that you lack."
        case patterns.Colour():
            how = "how many of a colour you hold. Count them before you take another."
        case patterns.Set(_, "same"):
            how = "sets of one colour. Count what you hold, and take the colour that finishes one."
        case patterns.Commonest():
            how = "tokens of one colour, so take more of what you already hold."
        case patterns.Cluster():
            how = "one colour side by side. Fly the distance of a row that touches your patch."
        case patterns.Shape():
            how = "a shape. Find the cell that it lacks, then fly the distance of that cell’s row."
        case patterns.Place(called, colours="same"):
            how = f"one colour to {one(called)}. See what is there before you fly or store."
        case patterns.Place(called, colours="any"):
            how = f"each {called}. Find a cell that you need, and fly the number beside its row."
        case _:
            return f"{card.name} pays {card_text(card)} Read your cards again before you fly."
    return f"{card.name} pays for {how}"


def _feat(cards: Sequence[Card], turn: Played) -> str:
    """The first gained most."""
    first, names = cards[0], [card.name for card in cards]
    if not isinstance(first.each, patterns.Shape):
        return f"scored for {listed(names)}"
    times = turn.gain_on(first) // first.points
    again = "" if times < 2 else " twice" if times == 2 else " several times"
    others = f", and scored for {listed(names[1:])}" * bool(names[1:])
    return f"finished {one(first.each.called)}{again}{others}"


def praise(seat_view: BeezSeatView, played: Sequence[Move]) -> Praise:
    turn = Played(seat_view, played)
    said = _praise(turn, seat_view.components.cards)
    if seat_view.view.board.phase != "fly":
        return said
    plan, richest = _richest(seat_view)
    if richest.points <= max(0, turn.points):
        return said
    return said._replace(passed_up=PassedUp(richest.points, plan, _doing(turn, richest)))


@functools.lru_cache(maxsize=1)  # It is asked for each plan of a turn.
def _richest(seat_view: BeezSeatView) -> tuple[tuple[Move, ...], Played]:
    """The turn that scores most at once."""
    turns = Played(seat_view, ()).next_turns
    plan = max(turns, key=lambda one: (one.points, len(one.tokens), -len(one.moves))).moves
    return plan, Played(seat_view, plan)


def _praise(turn: Played, cards: Mapping[str, Card]) -> Praise:
    if turn.points > 0:
        paying = [cards[name] for name, _ in (+turn.gains).most_common()]
        lost = listed(cards[card].name for card in -turn.gains)
        worth = count(turn.points, "point") + f", after a loss on {lost}" * bool(lost)
        lesson = _SEVERAL if paying[1:] else _lesson(paying[0])
        return Praise(turn.points, f"{_feat(paying, turn)}, in a turn worth {worth}", lesson)
    took = f"took {listed(turn.colours) or 'no'} nectar"
    if turn.points < 0:
        return Praise(0, f"{took}, which cost {count(-turn.points, 'point')}")
    if turn.board.closing:
        return Praise(0, f"{took}, and scored nothing")
    if turn.colours:
        return Praise(0.5, f"{took}, to build on later", _TAKE)
    if ways := len(turn.ways_to_nectar):
        return Praise(0, f"{took}, but left {count(ways, 'way')} to reach nectar next turn")
    return Praise(0, f"{took}, and had none in reach for the next turn")


def labels(move: Move) -> Labels:
    if isinstance(move, Store):
        return dict.fromkeys((move.cell, f"slot:{move.slot}"), Unwritten())
    return {move.cell: Unwritten()} if isinstance(move, Fly) else {}


def milestone(components: Components, event: Event) -> str | None:
    return "Last round" if isinstance(event, events.LastRound) else None


_ADVICE = "Before you fly, see which row that distance fills, and where your bee can go next."
COMMENTARY = Commentary(compare, praise, labels, milestone, account, _ADVICE)
