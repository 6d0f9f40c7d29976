"""The review's sentences: what a better turn would have done."""

from collections.abc import Iterable, Sequence

from hivegames.core.game import Event
from hivegames.core.hexes import Cell
from hivegames.core.text.words import count, listed
from hivegames.games.nectar.rules import events
from hivegames.games.nectar.rules.components import Components
from hivegames.games.nectar.rules.game import NectarSeatView
from hivegames.games.nectar.rules.moves import Move, Put
from hivegames.games.nectar.teaching.account import account
from hivegames.games.nectar.teaching.played import A_STING, Played
from hivegames.teaching.review.commentary import (
    ONLY_BY_TRIAL,
    Commentary,
    Comparison,
    Labels,
    Praise,
)

_BANK = "Only banked nectar is safe. Fly it home, or pass it to a bee that stands at home."
_PICK = "Nectar goes to whoever lands first. Take what you can keep from a sting."
_DARE = "Nectar goes to whoever lands first. Taking it can be worth the risk of a sting."


def compare(
    seat_view: NectarSeatView, played: Sequence[Move], better: Sequence[Move]
) -> Comparison:
    if isinstance(better[-1], Put):
        return Comparison(
            "On this field the new nectar would have been easier for your own bees to reach.",
            "You move before any rival, so grow nectar where you can take it first.",
        )
    ours, theirs = Played(seat_view, played), Played(seat_view, better)
    if theirs.finished and not ours.finished:
        stinging = ", with the help of a sting" * bool(theirs.victims)
        return Comparison(
            f"You could have banked {theirs.banked} and finished, there and then{stinging}.",
            "Near the goal, count first. Boosts and chains can bring a load home from far away.",
            of_better=_marked(theirs.victims, "sting"),
        )
    if ours.rivals_finish() and not theirs.rivals_finish():
        return _of_finish(ours, theirs)
    return _of_nectar(ours, theirs)._replace(invited=ours.at_risk > theirs.at_risk)


def _of_finish(ours: Played, theirs: Played) -> Comparison:
    means, how = ours.means_to_finish, "stings first, which stops" if theirs.victims else "stops"
    needed = ours.nectar_to_finish(means)
    if theirs.victims[1:]:
        how = "stings more than one bee, which stops"
    elif not theirs.victims and theirs.takes_from(needed):
        how = "takes nectar that they need, which stops"
    by_sting, way = A_STING in means, listed(means) or "a step home"
    reach = "can reach, your own nectar too" if by_sting else "carry and can reach"
    return Comparison(
        f"Your turn let the next player finish with {way}, if they saw how. "
        f"The better turn {how} that.",
        f"When a rival nears the goal, count what they {reach}.",
        of_played={
            **_marked(needed, "they need this"),
            **_marked(ours.exposed * by_sting, "in danger"),
        },
        of_better=_marked(theirs.victims, "sting"),
        invited=by_sting,
        fault="finishing",
    )


def _of_nectar(ours: Played, theirs: Played) -> Comparison:
    banking = Comparison(
        f"You could have banked {theirs.banked} this turn{theirs.means}. "
        f"You banked {ours.banked or 'none'}.",
        _BANK,
        fault="banking",
    )
    stinging = Comparison(
        f"The better turn {listed(theirs.deeds)}."
        + " What it gathers pays for its later boosts." * (theirs.burnt > theirs.carried_before)
        + f" The bee that stings flies on, and {_leaves(theirs, 'open to a sting')}." * theirs.flees
        + " The gain is in what the rival loses." * (theirs.burnt >= theirs.stolen + theirs.picked),
        theirs.lesson_of_sting,
        of_better=_marked(theirs.victims, "sting"),
        played=f"You {_deed(ours)}.",
        fault="stinging",
    )
    saving = Comparison(
        f"Boosts cost you {count(ours.burnt, 'point')}. "
        f"The better turn spends {theirs.burnt or 'nothing'}.",
        "A boost burns nectar that you could bank. Use one only to win more than it costs.",
    )
    picking = Comparison(
        f"The better turn picks up {theirs.picked}. You picked up {ours.picked or 'none'}.",
        _PICK,
    )
    # The largest difference is told. A bank is safe for good, so it counts for more.
    sized = (
        (1.5 * (theirs.banked - ours.banked), banking),
        (2.5 * (theirs.stolen - ours.stolen), stinging),
        (ours.at_risk - theirs.at_risk, _guarding(ours, theirs)),
        (ours.burnt - theirs.burnt, saving),
        (0.9 * (theirs.picked - ours.picked - max(0, theirs.burnt - ours.burnt)), picking),
    )
    if found := [said for size, said in sorted(sized, key=lambda one: -one[0]) if size > 0]:
        return found[0]._replace(lesser=(*found[1:],))
    said = _of_position(ours, theirs)
    alike = f" Both leave {ours.at_risk} open to a sting." * (0 < ours.at_risk == theirs.at_risk)
    return said._replace(words=said.words + alike, played=f"You {_deed(ours)}.")


def _guarding(ours: Played, theirs: Played) -> Comparison:
    lesson = (
        "Before you end a turn, fly or pass your nectar out of reach of a rival’s step or boost."
    )
    if theirs.stolen > ours.stolen:
        how = f"stings first, steals {theirs.stolen}"
        lesson = "A rival that can reach you is often in your reach too. Sting first, if you can."
    elif theirs.banked > ours.banked:
        how, lesson = f"banks {theirs.banked}", _BANK
    elif theirs.picked < ours.picked:
        how = "lets some nectar lie for now"
        lesson = "Before you pick up nectar, see who could sting you there. It can pay to wait."
    else:
        how = "passes nectar to a safer bee" if theirs.passes else "stops where it is safer"
    return Comparison(
        f"Your turn left {count(ours.at_risk, 'point')} open to a sting. "
        f"The better turn {how}, and {_leaves(theirs, 'open')}.",
        lesson,
        of_played=_marked(ours.exposed, "in danger"),
        of_better=_marked(theirs.victims, "sting"),
        fault="guarding",
    )


def _leaves(turn: Played, exposed: str) -> str:
    if turn.at_risk:
        return f"leaves only {turn.at_risk} {exposed}"
    return f"leaves nothing {exposed}" + ", barring a lucky roll" * bool(turn.load)


def _marked(cells: Iterable[Cell | None], words: str) -> Labels:
    return {cell: words for cell in cells if cell}


def _of_position(ours: Played, theirs: Played) -> Comparison:
    if theirs.load and theirs.load >= ours.load and theirs.from_home < ours.from_home:
        away = count(theirs.from_home, "cell")
        return Comparison(
            f"The better turn leaves your richest load {away} from home, and not {ours.from_home}.",
            "Every turn that nectar is carried is a chance for a sting. Pass it homewards.",
        )
    linking = Comparison(
        f"The better turn ends with {theirs.longest_chain} bees linked, ready to hand nectar on.",
        "Bees that touch pass nectar along for nothing, and faster than one can fly it.",
    )
    if theirs.load and theirs.longest_chain > ours.longest_chain:
        return linking
    if theirs.in_reach > ours.in_reach:
        return Comparison(
            f"The better turn threatens to steal nectar worth {theirs.in_reach}.",
            "A threat is worth a step: the rival must spend a turn on getting away.",
        )
    value, cell = theirs.beside
    if value > ours.beside[0]:
        return Comparison(
            f"The better turn ends a step from nectar worth {value}.",
            "If you cannot take nectar now, stop beside it. Next turn one step will do.",
            of_better={cell: "next turn"},
        )
    if theirs.on_fields > ours.on_fields:
        return Comparison(
            "The better turn keeps more of your bees near the fields where new nectar can grow.",
            "The die grows nectar as your turn begins. A bee that waits beside a field is first.",
        )
    return linking if theirs.longest_chain > ours.longest_chain else Comparison(ONLY_BY_TRIAL)


def praise(seat_view: NectarSeatView, played: Sequence[Move]) -> Praise:
    """What is stolen counts twice, since a rival loses it too."""
    turn = Played(seat_view, played)
    gain = turn.banked + 2 * turn.stolen + (turn.picked - turn.burnt - turn.at_risk) / 2
    gain = max(gain, turn.banked / 4)  # What is banked is a gain, whatever else is at risk.
    if played and isinstance(played[-1], Put):
        return Praise(0, "chose a field for the new nectar")
    deed = _deed(turn) + f", with {turn.at_risk} left open to a sting" * bool(turn.at_risk)
    lesson = _BANK if turn.banked else _DARE if turn.at_risk else _PICK
    return Praise(gain, deed, turn.lesson_of_sting if turn.stolen else lesson)


def _deed(turn: Played) -> str:
    spent = f", and spent {turn.burnt} on boosts" * bool(turn.burnt)
    if turn.stolen:
        banked = f", and banked {turn.banked}" * bool(turn.banked)
        return f"stole {turn.stolen} with {turn.stings}{banked}"
    if turn.banked:
        return f"brought {count(turn.banked, 'point')} home{turn.means}{spent}"
    if turn.picked:
        return f"picked up nectar worth {turn.picked}{spent}"
    if turn.in_reach:
        return f"took no nectar, and only threatened to steal {turn.in_reach}"
    if turn.load and not turn.at_risk:
        return f"took no nectar, but kept a load out of reach{spent}"
    return f"took no nectar{spent}"


def labels(move: Move) -> Labels:
    return {move.cell: "new nectar"} if isinstance(move, Put) else {}


def setback(turn: Sequence[Event], seat: int) -> str | None:
    stung = [e.victim for e in turn if isinstance(e, events.Stung) and e.victim.seat == seat]
    whom = f"{len(stung)} of your bees" if stung[1:] else "you"
    stolen = sum(sum(bee.load) for bee in stung)
    return f"stung {whom}, and stole {stolen}" if stung else None


def milestone(components: Components, event: Event) -> str | None:
    match event:
        case events.Stung():
            return "Sting"
        case events.Banked():
            return "Bank"
    return None


_ADVICE = "Keep your bees in a chain that points home, and loaded ones out of a rival’s reach."
COMMENTARY = Commentary(compare, praise, labels, milestone, account, _ADVICE, "roll", setback)
