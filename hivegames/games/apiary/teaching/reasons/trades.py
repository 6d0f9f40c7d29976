"""Reasons for playing cards and for trading goods."""

from hivegames.core.text.words import listed, signed
from hivegames.games.apiary.rules import legality, moves, tasks
from hivegames.games.apiary.rules.decisions import converting
from hivegames.games.apiary.rules.decisions.placing import action_of
from hivegames.games.apiary.rules.holdings import storage
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods, language
from hivegames.games.apiary.rules.transaction import Transaction
from hivegames.games.apiary.teaching.reasons.clauses import Clauses, to_do
from hivegames.games.apiary.teaching.reasons.outcome import Outcome
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text.components import name_of


def of_cards(outcome: Outcome, move: Move) -> Clauses:
    seeds = outcome.components.seeds
    match move:
        case moves.Play(card):
            benefit = seeds[card].benefit
            if isinstance(benefit, language.Gain) and outcome.gained:
                return [f"Plays {seeds[card].name}, for {outcome.gained}"]
            return [f"Plays {seeds[card].name}", f", to {to_do(benefit)}"]
        case moves.Cash(card, kind):
            return [f"Cashes {seeds[card].name} for 1 {kind}", _opened(outcome)]
        case moves.Keep(card):
            goal = texts.of_goal(seeds[card].goal).removesuffix(".")
            return [
                f"Keeps {seeds[card].name}",
                f", which lets you {to_do(seeds[card].benefit)}",
                f", or plant it for {goal}",
            ]
        case moves.Plant(card):
            goal = texts.of_goal(seeds[card].goal).removesuffix(".")
            points = outcome.scores(planted=(*outcome.me.planted, card))
            so_far = f": {signed(points)} so far" * bool(seeds[card].goal.per)
            return [f"Plants {seeds[card].name}, to score {goal}", so_far]
        case moves.Discard(card) if isinstance(outcome.task, tasks.Convert):
            return [f"Swaps {seeds[card].name} for a new card from the deck"]
        case moves.Discard(card):
            return [f"Pays with {seeds[card].name}, and keeps your other cards"]
    return []


def _open_actions(tx: Transaction) -> set[str]:
    return {action_of(m.space) for m in legality.options(tx) if isinstance(m, moves.Place)}


def _opened(outcome: Outcome) -> str:
    """The actions that a gain has brought within reach."""
    if not (after := outcome.after) or after.board.agenda[0] != outcome.task:
        return ""
    then, now = _open_actions(after), _open_actions(outcome.before)
    opened = listed((space.title() for space in sorted(then - now)), "or")
    return f", which lets you use {opened}" if then - now else ""


def of_trades(outcome: Outcome, move: Move) -> Clauses:
    components, task, me = outcome.components, outcome.task, outcome.me
    match move:
        case moves.Take(kind):
            stock = goods.plus(me.stock, goods.stock_of([kind]))
            spots = storage.spots_of(components, me)
            fits = sum(storage.kept(stock, spots)) > sum(storage.kept(me.stock, spots))
            room = "your hive has room for it" if fits else "what you cannot store becomes favor"
            return [f"Takes 1 {kind}; {room}"]
        case moves.Pay(stock):
            left = goods.stock_text(goods.plus(me.stock, stock, -1))
            paid = texts.of_stock(stock)
            return [f"Pays {paid}, which leaves you {texts.of_goods(left)}"]
        case moves.Swap(give, take):
            held = me.stock[goods.RESOURCES.index(take)] + 1
            return [f"Swaps 1 {give} for 1 {take}, so that you hold {held} {take}"]
        case moves.Convert(name):
            recipe = converting.recipes(components, outcome.board)[name]
            teachers = {one.teacher for one in outcome.board.dances if one.dance == name}
            return [
                f"Turns {texts.of_goods(recipe.pay)} into {texts.of_goods(recipe.get)}",
                "; the dance’s teacher gains 1 favor" * bool(teachers - {outcome.seat}),
            ]
        case moves.Teach(dance):
            return [
                f"Teaches the {name_of(components, dance)}, a new conversion",
                " that earns you 1 favor whenever a rival uses it",
            ]
        case moves.Fill(token) if isinstance(task, tasks.Fill):
            taught = next(one for one in outcome.board.dances if one.dance == task.dance)
            added = texts.of_goods(components.dance_tokens[token])
            card = components.dances[task.dance]
            side = "costs" if card.blanks[len(taught.tokens)] == "pay" else "gives"
            return [f"Adds {added} to what the {card.name} {side}"]
        case moves.Accept() if isinstance(task, tasks.Offer):
            return [f"Pays {texts.of_goods(task.pay)}", f", to {to_do(task.get)}"]
        case moves.Choose(option) if isinstance(task, tasks.Either):
            return ["Chooses one benefit", f": {to_do(task.options[option - 1])}"]
    return []
