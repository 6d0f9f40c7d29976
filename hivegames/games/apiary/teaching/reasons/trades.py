"""Reasons for playing cards and for trading goods."""

from hivegames.core.words import listed, signed
from hivegames.games.apiary.rules import goods, language, moves, storage, tasks
from hivegames.games.apiary.rules.decisions import converting
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.teaching.reasons.clauses import Clauses, options_of, to_do
from hivegames.games.apiary.teaching.trial import Trial
from hivegames.games.apiary.text import components as wording
from hivegames.games.apiary.text.components import name_of


def of_cards(trial: Trial, move: Move) -> Clauses:
    seeds = trial.components.seeds
    match move:
        case moves.Play(card):
            benefit = seeds[card].benefit
            if isinstance(benefit, language.Gain) and trial.gained:
                return [f"Plays {seeds[card].name}, for {trial.gained}"]
            return [f"Plays {seeds[card].name}", f", to {to_do(benefit)}"]
        case moves.Cash(card, kind):
            return [f"Cashes {seeds[card].name} for 1 {kind}", _opened(trial)]
        case moves.Keep(card):
            goal = wording.of_goal(seeds[card].goal).removesuffix(".")
            return [
                f"Keeps {seeds[card].name}",
                f", which lets you {to_do(seeds[card].benefit)}",
                f", or plant it for {goal}",
            ]
        case moves.Plant(card):
            goal = wording.of_goal(seeds[card].goal).removesuffix(".")
            points = trial.scores(planted=(*trial.me.planted, card))
            so_far = f": {signed(points)} so far" * bool(seeds[card].goal.per)
            return [f"Plants {seeds[card].name}, to score {goal}", so_far]
        case moves.Discard(card) if isinstance(trial.task, tasks.Convert):
            return [f"Swaps {seeds[card].name} for a new card from the deck"]
        case moves.Discard(card):
            return [f"Pays with {seeds[card].name}, and keeps your other cards"]
    return []


def _opened(trial: Trial) -> str:
    """The actions that a gain has brought within reach."""
    if not (after := trial.after) or after.board.agenda[0] != trial.task:
        return ""
    then, now = (
        {
            m.space.removesuffix("-2")
            for m in options_of(w, trial.task)
            if isinstance(m, moves.Place)
        }
        for w in (after, trial.before)
    )
    opened = listed((space.title() for space in sorted(then - now)), "or")
    return f", which lets you use {opened}" if then - now else ""


def of_trades(trial: Trial, move: Move) -> Clauses:
    components, task, me = trial.components, trial.task, trial.me
    match move:
        case moves.Take(kind):
            stock = goods.plus(me.stock, goods.stock_of([kind]))
            spots = storage.spots_of(components, me)
            fits = sum(storage.kept(stock, spots)) > sum(storage.kept(me.stock, spots))
            room = "your hive has room for it" if fits else "what you cannot store becomes favor"
            return [f"Takes 1 {kind}; {room}"]
        case moves.Spend(stock):
            left = goods.stock_text(goods.plus(me.stock, stock, -1))
            paid = goods.stock_in_words(stock)
            return [f"Pays {paid}, which leaves you {goods.in_words(left)}"]
        case moves.Swap(give, take):
            held = me.stock[goods.RESOURCES.index(take)] + 1
            return [f"Swaps 1 {give} for 1 {take}, so that you hold {held} {take}"]
        case moves.Make(name):
            recipe = converting.recipes(components, trial.board)[name]
            teachers = {one.teacher for one in trial.board.dances if one.dance == name}
            return [
                f"Turns {goods.in_words(recipe.pay)} into {goods.in_words(recipe.get)}",
                "; the dance’s teacher gains 1 favor" * bool(teachers - {trial.seat}),
            ]
        case moves.Teach(dance):
            return [
                f"Teaches the {name_of(components, dance)}, a new conversion",
                " that earns you 1 favor whenever a rival uses it",
            ]
        case moves.Use(token) if isinstance(task, tasks.Fill):
            taught = next(one for one in trial.board.dances if one.dance == task.dance)
            dance, added = (
                components.dances[task.dance],
                goods.in_words(components.dance_tokens[token]),
            )
            side = "costs" if dance.blanks[len(taught.tokens)] == "pay" else "gives"
            return [f"Adds {added} to what the {dance.name} {side}"]
        case moves.Accept() if isinstance(task, tasks.Offer):
            return [f"Pays {goods.in_words(task.pay)}", f", to {to_do(task.get)}"]
        case moves.Choose(option) if isinstance(task, tasks.Either):
            return ["Chooses one benefit", f": {to_do(task.options[option - 1])}"]
    return []
