"""The numbers in the review’s sentences, worked out again from the rules."""

import itertools
import random
import re

import pytest
from msgspec.structs import replace

from hivegames import catalogue
from hivegames.core import hexes
from hivegames.core.seat_view import SeatView
from hivegames.games.apiary.rules import moves, scoring, tasks
from hivegames.games.apiary.rules.holdings import counting, hive, storage
from hivegames.games.apiary.rules.schema.goods import RESOURCES
from hivegames.games.apiary.rules.state import COMB_FULL
from hivegames.games.apiary.rules.transaction import Transaction
from hivegames.games.apiary.teaching.commentary import comparing, deeds
from hivegames.games.apiary.teaching.commentary.played import Played
from hivegames.games.apiary.teaching.commentary.sources import FILLING
from hivegames.games.beez.rules import patterns
from hivegames.games.beez.rules.scoring import earned, held_in, matches
from hivegames.games.beez.teaching import commentary as beez_commentary
from hivegames.games.beez.teaching.played import Played as BeezPlayed
from hivegames.games.honeycombs.rules.deal import unseen
from hivegames.games.honeycombs.rules.legality import placements
from hivegames.games.honeycombs.rules.scoring import gain as comb_gain
from hivegames.games.nectar.rules import threats
from hivegames.games.nectar.rules.moves import End as NectarEnd
from hivegames.games.nectar.teaching import commentary as nectar_commentary
from hivegames.games.nectar.teaching.played import Played as NectarPlayed
from hivegames.teaching.review.commentary import ONLY_BY_TRIAL
from hivegames.teaching.review.losing import why_lost
from tests.coach.games import blundered, every_game, finish, review_for, unfinished
from tests.games.apiary import making
from tests.games.beez.making import position as beez_position
from tests.games.honeycombs.making import dealt as dealt_comb
from tests.games.nectar.making import position as nectar_position
from tests.quick import amount

TILES_WORDS = re.compile(
    r"(given you (storage,|a reward|a carving|an ability)|lets? you|it reads"
    r"|scored, at the end).*|\(.*\)|(?<=hoosing to ).*? (would|was better)|(?<=chose to )[^.]*"
)


def facts_of(game, match, start, plan):
    """Every number that the rules say of a plan, worked out from its events and its result."""
    forecaster, seat = catalogue.spec(game).forecaster(match.game), match.steps[start].seat
    trial, events = match.rewound(start), []
    steps = [(None, trial.state), *forecaster.following(trial.state, plan)]
    answers = forecaster.to_judge(forecaster.closing_moves(steps[-1][1]))
    for move in (*(move for move, _ in steps[1:]), *answers):
        if "Discovered" in repr(trial.copy().play(trial.to_move[0], move).events):
            break
        events += (step := trial.play(trial.to_move[0], move)).events
        if game == "apiary" and step.reveals:
            break
    measure = catalogue.teacher(game).measure
    before, after = (measure(one.seat_view(seat)) for one in (match.rewound(start), trial))

    def of(kind):
        return [event for event in events if type(event).__name__ == kind]

    facts = after | {"points": after.get("score", 0) - before.get("score", 0)}
    if game == "nectar":
        facts["banked"] = after["banked"] - before["banked"]
        facts["stolen"] = sum(sum(event.victim.load) for event in of("Stung"))
        facts["picked"] = sum(event.picked or 0 for event in of("Flew"))
        facts["burnt"] = sum(sum(event.boosts) for event in of("Flew"))
    if game == "apiary":
        facts["points"] += for_ending(trial, seat) - for_ending(match.rewound(start), seat)
    if game == "beez":
        facts["tokens"], facts["flown"] = len(of("Stored")), [e.distance for e in of("Flew")]
    if game == "honeycombs":
        (placed,) = of("Placed")
        facts["points"], facts["cores"] = placed.points, placed.cores
        facts["joints"] = after["joints"] - before["joints"]
    return facts, trial


def for_ending(match, seat):
    """The VP that Apiary's rules would pay for ending the turn now."""
    ends = [m for m in match.legal_moves(seat) if isinstance(m, moves.End | moves.Overflow)]
    after = match.copy()
    for move in ends[:1]:
        after.play(seat, move)
    was, now = (scoring.total(one.game.components, one.state.board, seat) for one in (match, after))
    return now - was


def best_cell(trial, tiles):
    """For any of these tiles, by what the rules pay for placing it."""
    game, state = trial.game, trial.state
    places = placements(game.components, state.board.comb, tiles)
    return {place: game.preview(state, 0, place).points for place in places}


def percent_holding(tiles, match, start):
    """By going through every hand that the rival could have, for all that the first seat knows."""
    before = match.steps[start].before
    seen = {*before.hands[0], *(place.tile for place in before.board.comb)}
    unseen = [tile for tile in match.game.components.numbers if tile not in seen]
    hands = [*itertools.combinations(unseen, len(before.hands[1]))]
    return round(100 * sum(not tiles.isdisjoint(hand) for hand in hands) / len(hands))


def claims(game, match, start, played, better):
    """For each form of words, the numbers that must stand in it."""
    (ours, then), (theirs, after) = (
        facts_of(game, match, start, plan) for plan in (played, better)
    )
    more = {key: theirs[key] - ours[key] for key in theirs if isinstance(theirs[key], int)}
    if game == "beez":
        return {
            r"Flying (\d+)(?: \S+ to a drop, then (\d+))?(?: \S+ to a drop, then (\d+))?": theirs[
                "flown"
            ][:3],
            r"You flew (\d+)(?: \S+ to a drop, then (\d+))?(?: \S+ to a drop, then (\d+))?": ours[
                "flown"
            ][:3],
            r": (\d+) points? more": [more["points"]],
            r"taken (\d+) tokens?, where yours took (\w+)": [
                theirs["tokens"],
                ours["tokens"],
            ],
            r"next turn: (\d+) point": [best_next(after)],
            r"a turn worth (\d+) on the open": [best_for_rival(then)],
            r"cut it to (\w+)": [best_for_rival(after)],
            r"would lack only (\d+) cell": [len(lacking(match, start, played, better))],
            r"Yours scored (\d+) more now": [-more["points"]],
            r"could score (?:only )?(\w+) next turn": [best_next(then)],
            **{
                rf"cost you (\d+) on {name}\.": [fall]
                for name, fall in falls(match.steps[start].before, then).items()
            },
            r"next turn (\d+) ways? to nectar, and not (\w+)": [
                landings(one) for one in (after, then)
            ],
        }
    if game == "nectar":
        return {
            r"banked (\d+) and finished": [theirs["banked"]],
            r"banked (\d+) this turn[^.]*. You banked (\w+)": [theirs["banked"], ours["banked"]],
            r"steals (\d+) with (\d+) stings": [theirs["stolen"], stings(after, start)],
            r"steals (\d+)": [theirs["stolen"]],
            r"spends (\d+) on boosts": [theirs["burnt"]],
            r"picks up (\d+)": [theirs["picked"]],
            r"You stole (\d+) with (\d+) stings": [ours["stolen"], stings(then, start)],
            r"You stole (\d+)": [ours["stolen"]],
            r"(?:You brought|, and banked) (\d+)": [ours["banked"]],
            r"You picked up nectar worth (\d+)": [ours["picked"]],
            r"and spent (\d+) on boosts": [ours["burnt"]],
            r"only threatened to steal (\d+)": [in_reach(then)],
            r"left (\d+) points? open to a sting": [ours["at_risk"]],
            r"Both leave (\d+) open": [*{ours["at_risk"], theirs["at_risk"]}],
            r"leaves (?:only )?(\w+) open": [theirs["at_risk"]],
            r"(?:turn|and) banks (\d+)": [theirs["banked"]],
            r"cost you (\d+) points?. The better turn spends (\w+)": [
                ours["burnt"],
                theirs["burnt"],
            ],
            r"You picked up (\d+|none)": [ours["picked"]],
            **nectar_places(then, after),
        }
    if game == "honeycombs":
        held = match.steps[start].before.hands[0]
        unseen = [t for t in match.game.components.numbers if t not in held]
        left = [
            best_cell(t, [u for u in unseen if all(p.tile != u for p in t.state.board.comb)])
            for t in (then, after)
        ]
        own = best_cell(after, [tile for tile in held if tile != better[0].tile])
        best = max(own, key=own.get, default=None)
        ready = best and after.game.preview(after.state, 0, best)

        def already(_):
            before = match.rewound(start)
            place = next(p for p in best_cell(before, held) if p.cell == best.cell)
            gain = before.game.preview(before.state, 0, place)
            return [len(gain.cores), gain.points]

        def takers(said):
            had, has = ({p.tile for p, points in one.items() if points >= said[1]} for one in left)
            return [percent_holding(had, match, start), said[1], percent_holding(has, match, start)]

        return {
            r"makes (\d+) Cores? and (\d+) joints?: (\d+) more": [
                theirs["cores"],
                theirs["joints"],
                more["points"],
            ],
            r"makes (\d+) joints?: (\d+) more": [theirs["joints"], more["points"]],
            r"of your tiles fits: (\d+) Cores? next turn, for (\d+)": ready
            and [len(ready.cores), ready.points],
            r"of your tiles fits: (\d+) joints? next turn, for (\d+)": ready
            and [len(ready.joints), ready.points],
            r"could already make (\d+) Cores?, for (\d+)": already,
            r"a chance of (\d+)% to score (\d+) or more. .* that chance is (\d+)%": takers,
            r"tiles fit in (\d+) cells?. After yours, they fit in (\w+)": [
                len({p.cell for p in best_cell(one, set(held) - {plan[0].tile})})
                for one, plan in ((after, better), (then, played))
            ],
        }
    return apiary_claims(match.rewound(start), then, after, (played, better), more, ours, theirs)


def lacking(match, start, played, better):
    """The cells that are marked. Another test checks that they would complete the pattern."""
    return beez_commentary.compare(match.rewound(start).seat_view(0), played, better).of_better


def whole_turns(trial):
    """Each that the first seat could make if it were to move, with what the rules pay for it."""
    game, board = trial.game, trial.state.board
    open_ = [((), 0, replace(trial.state, board=replace(board, turn=0, phase="fly", ending=None)))]
    while open_:
        made, points, state = open_.pop()
        for move in game.legal_moves(state, 0):
            gain = sum(game.preview(state, 0, move).values()) if "store" in str(move) else 0
            after = game.apply(state, 0, move, 0)[0]
            if after.board.turn or after.board.ending:
                yield (*made, str(move)), points + gain
            else:
                open_.append(((*made, str(move)), points + gain, after))


def landings(trial):
    return len({made[0] for made, _ in whole_turns(trial) if "store" in made[-1]})


def falls(before, after):
    """How much less each card of the first seat's earns, by its name."""
    cards, board = after.game.components.cards, after.state.board
    had, has = before.board.combs[0], board.combs[0]
    held = map(cards.get, (*board.public, *after.state.hands[0]))
    return {card.name: earned(card, had).points - earned(card, has).points for card in held}


def best_for_rival(trial):
    """By playing each of its turns in the match."""
    cards = [trial.game.components.cards[name] for name in trial.state.board.public]

    def score(match):
        return sum(earned(card, match.state.board.combs[1]).points for card in cards)

    def best(match):
        if match.to_move != (1,):
            return score(match)
        ways = [(match.copy(), move) for move in match.legal_moves(1)]
        return max(best(one) for one, move in ways if one.play(1, move))

    return best(trial) - score(trial)


def best_next(trial):
    return max(points for _, points in whole_turns(trial))


def stings(trial, start):
    return sum(type(e).__name__ == "Stung" for step in trial.steps[start:] for e in step.events)


def in_reach(trial):
    exposed = threats.threatened(trial.game.layout.terrain, trial.state.board)
    return sum(sum(bee.load) for bee in trial.state.board.swarm(1) if bee.cell in exposed)


def nectar_places(ours, theirs):
    terrain, board = theirs.game.layout.terrain, theirs.state.board

    def from_home(board):
        richest = max(board.swarm(0), key=lambda bee: sum(bee.load), default=None)
        return richest and min(hexes.distance(richest.cell, c) for c in terrain.home(board, 0))

    cells = [bee.cell for bee in board.swarm(0)]
    return {
        r"richest load (\d+) cells? from home, and not (\d+)": [
            from_home(board),
            from_home(ours.state.board),
        ],
        r"with (\d+) bees linked": [max(map(len, hexes.pieces(cells)), default=0)],
        r"threatens to steal nectar worth (\d+)": [in_reach(theirs)],
        r"from nectar worth (\d+)": [
            max(
                (
                    value
                    for cell, value in board.nectar
                    if {b.seat for b in board.bees if b.cell in hexes.neighbours(cell)} == {0}
                ),
                default=0,
            )
        ],
    }


def goals_of(match):
    components, player = match.game.components, match.state.board.players[0]
    carved = {name: components.carvings.get(name) for _, name in player.tiles}
    return carved | {name: components.seeds[name] for name in player.planted}


def goal_points(match, name):
    components, board, piece = match.game.components, match.state.board, goals_of(match)[name]
    if any(isinstance(task, tasks.Turn) and task.acted for task in board.agenda[:1]):
        board = scoring.once_stored(components, board, 0)
    return counting.goal(components, board, 0, piece.goal, name) if piece else 0


def apiary_claims(before, played, after, plans, more, ours, theirs):
    players = [one.state.board.players[0] for one in (played, after)]
    spare = [storage.usual_overflow(before.game.components, player) for player in players]
    kept = [
        [a - b for a, b in zip(p.stock, s, strict=True)]
        for p, s in zip(players, spare, strict=True)
    ]
    held = before.state.board.players[0].stock
    goal_losses = [
        goal_points(before, name) - goal_points(played, name) for name in goals_of(before)
    ]
    placed = [[m.strength for m in plan if isinstance(m, moves.Place)] for plan in plans]
    return {
        r"placed a (\d)": placed[0],
        r"[Pp]lacing a (\d)": placed[1],
        **{
            rf"(\d+) {kind}(?=[^.]*\. .* would have)": [held[n] - players[0].stock[n]]
            for n, kind in enumerate(RESOURCES)
        },
        r"cost you (\d+) VP on": lambda said: [min(goal_losses, key=lambda n: abs(n - said[0]))],
        r"left you (\d+) VP higher": [more["points"]],
        r"a turn worth (\d+) VP": [ours["points"]],
        r"given you (\d+) tiles": [
            len(players[1].tiles) - len(before.state.board.players[0].tiles)
        ],
        r"added (\d+) VP to your score": [theirs["points"]],
        r"You had only (\d) hex": [
            len(hive.open_cells(before.game.components, before.state.board.players[0]))
        ],
        r"with (\d+) workers? still": [len(before.state.board.players[0].pool)],
        r"left you (\d+) workers?, and not (\d+)": [theirs["workers"], ours["workers"]],
        r"left you (\d+) workers?\.": [theirs["workers"]],
        r"no room for (\d+)": [sum(spare[0])],
        **{
            rf"(\d+) {kind}(?=[^.]* more[.:])": [kept[1][n] - kept[0][n]]
            for n, kind in enumerate(RESOURCES)
        },
    }


@every_game
@pytest.mark.parametrize("seed", amount([1], range(1, 13)))
def test_every_number_in_a_sentence_agrees_with_the_rules(game, seed):
    match, checked = blundered(game, seed)[0].match, 0
    for run, played, better, comparison in comparisons(game, seed):
        rest = words = " ".join(
            TILES_WORDS.sub("", w) for w in (comparison.played, comparison.words)
        )
        for form, numbers in claims(game, match, run.start, played, better).items():
            if found := re.search(form, words):
                said = [int(n) if n.isdigit() else 0 for n in found.groups() if n]
                assert said == (numbers(said) if callable(numbers) else numbers), words
                rest, checked = rest.replace(found[0], ""), checked + 1
        assert not re.search(r"\d", rest), f"a number was not checked: {words}"
    assert checked


def comparisons(game, seed=1):
    """Of each turn that was played with the judge's first candidates."""
    record, _ = blundered(game, seed)
    match, review, rng = record.match, review_for(record), random.Random(seed)
    for run in review.runs:
        view = match.game.view(match.steps[run.start].before, 0)
        seat_view = SeatView.made_up(match.game, view, 0, rng)
        played = review.forecaster.to_judge(run.moves(match))
        for better in review.forecaster.alternatives(seat_view.made_up_state(), rng)[:2]:
            if (better := review.forecaster.to_judge(better)) and better != played:
                yield run, played, better, review.commentary.compare(seat_view, played, better)


def test_a_core_that_is_got_ready_is_named_and_its_tile_and_cell_are_marked():
    match, found = blundered("honeycombs")[0].match, 0
    for run, _, better, said in comparisons("honeycombs"):
        if "of your tiles fits:" in said.words:
            tile, cell, *cores = said.of_better
            after = match.rewound(run.start)
            after.play(0, better[0])
            number = int(tile.removeprefix("tile:"))
            assert number in match.steps[run.start].before.hands[0] and number != better[0].tile
            place = next(p for p in best_cell(after, [number]) if p.cell == cell)
            assert [*after.game.preview(after.state, 0, place).cores] == cores
            assert ("Core" in said.words) == bool(cores)
            found += len(cores)
    assert found


@pytest.mark.parametrize("seed", [1, 2])
def test_a_cell_that_is_marked_as_left_open_is_beside_one_of_the_two_moves(seed):
    marked = [
        (cell, played[0].cell, better[0].cell)
        for _, played, better, said in comparisons("honeycombs", seed)
        for cell in said.of_played
    ]
    assert marked  # Two cells away, a tile can complete the ring round a Core.
    assert all(min(hexes.distance(cell, one) for one in laid) <= 2 for cell, *laid in marked)


def test_apiary_gives_a_reason_for_a_tile_and_names_every_card_that_it_needs():
    components, tiles, cards = blundered("apiary")[0].pack.components, 0, 0
    for _, played, better, said in comparisons("apiary"):
        for move in better:
            if isinstance(move, moves.Play | moves.Cash) and move not in played:
                assert components.seeds[move.card].name in said.words
                cards += 1
            elif isinstance(move, moves.Build) and said.topic == move.tile:
                assert "paid off" not in said.words
                tiles += bool(TILES_WORDS.search(said.words))
    assert tiles and cards


def larger_gap(match, winner):
    """The winner's and the loser's Cores, or else their joints."""
    won, lost = (match.state.board.earned[seat] for seat in (winner, 1 - winner))
    cores, joints = [len(won.cores), len(lost.cores)], [len(won.joints), len(lost.joints)]
    return cores if 5 * (cores[0] - cores[1]) >= max(1, joints[0] - joints[1]) else joints


def test_a_lost_comb_is_put_down_to_the_larger_of_cores_and_joints():
    account, told = catalogue.teacher("honeycombs").commentary.account, set()
    for seed in range(12):
        match, rng = dealt_comb("shared", 2, seed), random.Random(seed)
        while match.result is None:
            view = match.seat_view(match.to_move[0])
            level = ("normal", "easy" if seed % 2 else "random")[view.seat]
            for move in catalogue.spec("honeycombs").plan(view, level, rng):
                match.play(view.seat, move)
        winner = match.result.winners[0]
        words = account(match, 1 - winner, winner)
        assert [int(n) for n in re.findall(r"\d+", words)][:2] == larger_gap(match, winner)
        told.add("Core" in words)
    assert told == {True, False}


@every_game
def test_why_a_game_was_lost_is_told_to_the_loser_alone_in_the_rules_own_figures(game):
    record, _ = blundered(game)
    match, review = record.match, review_for(record)
    (winner,) = match.result.winners
    loser, scores = 1 - winner, match.result.scores
    words = why_lost(match, review.commentary, loser)
    said = [int(number) for number in re.findall(r"\d+", words)]
    assert not why_lost(match, review.commentary, winner)
    if game == "nectar":  # All that was gathered has gone somewhere.
        gathered, _, *leaks = said
        assert gathered - sum(leaks) == scores[loser]
    elif game == "beez":
        combs = match.state.board.combs
        stored = [sum(map(bool, combs[seat])) for seat in (winner, loser)]
        assert said[:-2] == stored * (stored[0] > stored[1])
        assert said[-2] > said[-1]
    elif game == "honeycombs":
        assert said[:2] == larger_gap(match, winner)
    else:
        components, board = match.game.components, match.state.board
        pairs = zip(*(scoring.lines(components, board, s) for s in (winner, loser)), strict=True)
        won, lost = max(pairs, key=lambda pair: pair[0].points - pair[1].points)
        assert said[:2] == [won.points, lost.points] and won.label in words


@every_game
def test_a_blunder_has_a_lesson_and_a_comparison_with_none_says_that_it_has_no_reason(game):
    record, planted = blundered(game)
    points = finish(review_for(record, turns=planted)).turning_points(0)
    assert points and all(one.verdict.why.lesson for one in points)
    said = [comparison for *_, comparison in comparisons(game)]
    assert all(bool(one.lesson) != (ONLY_BY_TRIAL in one.words) for one in said)


def test_a_tile_that_apiarys_coach_says_is_within_reach_can_be_paid_for():
    match, found = blundered("apiary")[0].match, 0
    for run, _, better, said in comparisons("apiary"):
        for place in [*said.of_better][: "enough to pay" in said.words]:
            tile = match.game.components.tiles[place.removeprefix("face:")]
            state = facts_of("apiary", match, run.start, better)[1].state
            can_pay = Transaction(match.game.components, state).payments(0, tile.cost, tile.kind)
            assert can_pay and f"enough to pay for {tile.name}" in said.words
            found += 1
    assert found


def test_the_odds_of_a_core_count_the_tiles_that_the_rules_would_pay_for_one():
    match, told = blundered("honeycombs")[0].match, 0
    review = review_for(blundered("honeycombs")[0])
    for run in review.runs:
        before, after = match.steps[run.start].before, match.rewound(run.end)
        seat_view = SeatView.made_up(match.game, match.game.view(before, 0), 0, random.Random(0))
        laid = {place.tile for place in after.state.board.comb}
        unseen = set(match.game.components.numbers) - laid - set(before.hands[0])
        if str(run.moves(match)[0]).startswith("place"):
            places = best_cell(after, unseen)
            makers = {p.tile for p in places if match.game.preview(after.state, 0, p).cores}
            said = re.findall(r"\d+", review.commentary.praise(seat_view, run.moves(match)).odds)
            assert [*map(int, said)] == [percent_holding(makers, match, run.start)] * bool(makers)
            told += bool(makers)
    assert told


def test_every_part_of_a_turn_that_scored_is_told_and_their_figures_add_up():
    record, _ = blundered("apiary")
    match, review, checked = record.match, review_for(record), 0
    for number, turn in enumerate(review.turns):
        steps, seat = match.steps[turn.start : turn.stop], review.mover_of(number)
        if any(isinstance(step.move, moves.Build) for step in steps):
            ending = next(s for s in steps if isinstance(s.move, moves.End | moves.Overflow))
            boards = (steps[0].before.board, ending.before.board)
            was, now = (scoring.total(match.game.components, board, seat) for board in boards)
            now += for_ending(match.rewound(match.steps.index(ending)), seat)
            said = re.findall(r"went up by (\d+)", review.deed_in(number))
            assert sum(map(int, said)) == max(0, now - was), review.deed_in(number)
            for whole, parts in re.findall(r"went up by (\d+) VP: ([^;]*)", review.deed_in(number)):
                assert sum(map(int, re.findall(r"(\d+) from", parts))) == int(whole)
            checked += 1
    assert checked


def test_a_loss_in_apiary_with_many_more_retrieves_says_so():
    record, rng = unfinished("apiary", 0), random.Random(0)
    match, retrieve = record.match, moves.Retrieve()
    while match.result is None:
        view = match.seat_view(match.to_move[0])
        idle = not view.seat and retrieve in view.legal_moves
        for move in [retrieve] if idle else record.pack.spec.plan(view, "normal", rng):
            match.play(view.seat, move)
    own, other = ([s.seat for s in match.steps if s.move == retrieve].count(n) for n in (0, 1))
    words = why_lost(match, review_for(record).commentary, 0)
    assert f"retrieved {own} times to their {other}" in words


def test_a_tile_that_the_rules_built_for_want_of_a_choice_is_named():
    components = making.plain(farms={"farm0": making.farm() | {"name": "Plot"}})
    tiles = making.hive(*[*components.carvings][: len(making.MAT) - 1])
    match = making.position(components, stock=making.stock(fiber=1), tiles=tiles)
    plan = [moves.Place(1, "advance")]
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    gain, deed, *_ = catalogue.teacher("apiary").commentary.praise(seat_view, plan)
    assert deed.startswith("built Plot, and went up by") and gain >= components.numbers.full_mat


def test_a_turn_whose_draw_waits_on_a_bumped_rival_is_not_taken_for_a_whole_one():
    match = making.position(on={"research": [(1, 2)]})
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    assert not Played(seat_view, [moves.Place(2, "research")]).is_whole


@every_game
def test_a_turn_that_gained_has_a_lesson(game):
    record, rng = blundered(game)[0], random.Random(0)
    match, review, praised = record.match, review_for(record), []
    for run in review.runs:
        view = match.game.view(match.steps[run.start].before, 0)
        played = review.forecaster.to_judge(run.moves(match))
        praised.append(review.commentary.praise(SeatView.made_up(match.game, view, 0, rng), played))
    assert (gained := [one for one in praised if one.gain >= 1])
    assert all(one.lesson for one in gained)


def test_the_vp_of_a_turn_are_told_by_what_paid_them():
    works = making.development("5 vp") | {"name": "Mint"}
    components = making.plain(developments={"dev0": works})
    match = making.position(components, pool=(4,), stock=making.stock(wax=1))
    plan = [moves.Place(4, "advance"), moves.Build("dev0", making.MAT[0])]
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    deed = catalogue.teacher("apiary").commentary.praise(seat_view, plan).deed
    parts = ("5 from Mint’s reward", "3 from the stars on tiles", "3 from a 4 at Advance")
    assert "went up by 11 VP: " in deed and all(part in deed for part in parts)


def test_a_tile_that_spoils_a_carving_is_told_so():
    hermit = making.carving(vp=13, per={"of": "recruit", "absent": True}) | {"name": "Hermit"}
    components = making.plain(carvings={"carving0": hermit})
    held, tiles = making.stock(fiber=1, pollen=1), making.hive("carving0")
    match = making.position(components, pool=(1,), stock=held, tiles=tiles)
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    plans = (
        [moves.Place(1, "advance"), moves.Build(t, making.MAT[1])] for t in ("recruit0", "farm0")
    )
    commentary, (played, better) = catalogue.teacher("apiary").commentary, plans
    said = commentary.compare(seat_view, played, better)
    assert said.words.startswith("Your turn cost you 13 VP on Hermit.")
    assert commentary.praise(seat_view, played).deed.endswith(", but lost VP on Hermit")
    assert "Hermit" not in commentary.praise(seat_view, better).deed
    unmoved = Played(seat_view, ())
    assert [unmoved.would_spoil_a_goal(tile) for tile in ("recruit0", "farm0")] == [True, False]


@pytest.mark.parametrize("gain", ["5 vp", "1 wax", "1 favor"])
def test_vp_that_are_paid_count_against_a_turn(gain):
    works = making.development({"do": "trade", "pay": "2 vp", "get": gain})
    components = making.plain(developments={"dev0": works})
    match = making.position(components, pool=(1,), stock=making.stock(wax=1), vp=4)
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    before = scoring.total(components, match.state.board, 0)
    plan = [moves.Place(1, "advance"), moves.Build("dev0", making.MAT[0]), moves.Accept()]
    for move in plan:
        match.play(0, move)
    assert match.state.board.players[0].vp == 2 + 5 * (gain == "5 vp")
    assert (
        Played(seat_view, plan).points == scoring.total(components, match.state.board, 0) - before
    )


@pytest.mark.parametrize("seed", [1, 2])
def test_a_gap_that_was_there_before_is_not_blamed_on_the_tile(seed):
    match, told = blundered("honeycombs", seed)[0].match, set()
    for run, played, better, said in comparisons("honeycombs", seed):
        if said.invited and "Core" in said.words and "Fill the gap" not in said.words:
            comb, gap = match.steps[run.start].before.board.comb, next(iter(said.of_played))
            was_open = bool(comb_gain(match.game.components, comb, gap).cores)
            assert ("lay open" in said.words) == was_open
            assert ("spoil it" in said.lesson) == (
                was_open and better[0].cell in hexes.neighbours(gap)
            )
            cores = (
                comb_gain(match.game.components, one, gap).cores for one in (comb, (*comb, *played))
            )
            assert ("worth one more Core" in said.words) == (
                0 < len(next(cores)) < len(next(cores))
            )
            told.add(was_open)
    assert told


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_review_of_beez_always_weighs_the_turn_that_scores_most(seed):
    record = blundered("beez", seed)[0]
    match, review, rng = record.match, review_for(record), random.Random(0)
    for run in review.runs:
        before = match.rewound(run.start)
        plans = review.forecaster.alternatives(before.state, rng)
        scores = [facts_of("beez", match, run.start, plan)[0]["points"] for plan in plans]
        assert max(scores) == best_next(before)
    last = review.runs[-1]
    seat_view = SeatView.made_up(match.game, match.rewound(last.start).seat_view(0).view, 0, rng)
    assert "later" not in review.commentary.praise(seat_view, last.moves(match)).deed


def test_a_review_of_beez_weighs_either_token_for_the_last_cell_of_a_row():
    nectar, comb = {(5, -1): "O", (5, 0): "b"}, "obo / b... / .b..p / .wWp / p.w"
    match = beez_position(
        ((4, -1), 1), nectar=nectar, combs=[comb], public=("twins", "roof-and-floor")
    )
    plans = (
        catalogue.spec("beez").forecaster(match.game).alternatives(match.state, random.Random(0))
    )
    assert max(BeezPlayed(match.seat_view(0), plan).points for plan in plans) == best_next(match)


def test_a_review_of_the_shared_comb_always_weighs_a_tile_that_shuts_the_only_core():
    shut = 0
    for seed in (1, 2, 3):
        record = blundered("honeycombs", seed)[0]
        match, review, rng = record.match, review_for(record), random.Random(0)
        for run in review.runs[:-2]:
            before = match.rewound(run.start)
            view = before.seat_view(0).view
            hidden, components = (
                unseen(match.game.components, view.tray, view.comb),
                match.game.components,
            )

            def can_core(comb, hidden=hidden, components=components):
                cells = {place.cell for place in placements(components, comb, hidden)}
                return {cell for cell in cells if comb_gain(components, comb, cell).cores}

            if len(gaps := can_core(view.comb)) == 1:
                beside = [m for m in before.legal_moves(0) if m.cell in hexes.rim(gaps)]
                if shutting := {(m,) for m in beside if not can_core((*view.comb, m))}:
                    assert shutting & {*review.forecaster.alternatives(before.state, rng)}
                    shut += 1
    assert shut


def test_another_hex_or_flight_is_told_though_the_worker_differs_too():
    builds = [[moves.Place(2 + n, "advance"), moves.Build("farm0", making.MAT[n])] for n in (0, 1)]
    assert deeds.doing(making.PLAIN, *builds) == "Laying Farm on another hex"
    flights = [[moves.Place(2 + n, "explore"), moves.Fly((n, 1))] for n in (0, 1)]
    told = "Placing a 2 on Explore and flying to another spot"
    assert deeds.doing(making.PLAIN, *flights) == told


def test_two_frames_are_told_as_two():
    one, two = ([moves.Frame((0, 2 + 2 * n), 0) for n in range(many)] for many in (1, 2))
    assert deeds.doing(making.PLAIN, two, one) == "Adding two frames"
    assert deeds.did(making.PLAIN, one, two) == "added a frame"


def test_a_core_that_was_given_up_could_have_been_made_at_once():
    told = 0
    for seed in range(1, 7):
        match = blundered("honeycombs", seed)[0].match
        for run, _, _, said in comparisons("honeycombs", seed):
            if "gave that up" in said.words:
                before, told = match.rewound(run.start), told + 1
                assert any(
                    match.game.preview(before.state, 0, m).cores for m in before.legal_moves(0)
                )
    assert told


def test_a_beez_lesson_speaks_of_colour_if_its_card_pays_only_for_one():
    cards = blundered("beez")[0].pack.components.cards.values()
    places = [card for card in cards if isinstance(card.each, patterns.Place)]
    assert [card.name for card in places if "colour" in beez_commentary._lesson(card)] == [
        card.name for card in places if card.each.colours != "any"
    ]
    assert any(card.each.colours == "same" for card in places)


def test_another_spot_in_the_same_sector_is_told():
    first, second = ([moves.Retrieve(), moves.Hibernate(spot)] for spot in (1, 2))
    assert deeds.doing(making.PLAIN, first, second) == "Hibernating on another spot"
    with_card = [moves.Play(card := next(iter(making.PLAIN.seeds))), *first]
    told = f"Playing {making.PLAIN.seeds[card].name} and hibernating on another spot"
    assert deeds.doing(making.PLAIN, with_card, second) == told


def test_the_cells_that_a_beez_pattern_is_said_to_lack_would_complete_it():
    told = 0
    for seed in (7, 8):
        match = blundered("beez", seed)[0].match
        for run, _, better, said in comparisons("beez", seed):
            if "It would lack only" in said.words:
                card = match.game.components.cards[said.topic]
                comb = facts_of("beez", match, run.start, better)[1].state.board.combs[0]
                held, slots = held_in(comb), [int(place[5:]) for place in said.of_better]
                assert held.keys().isdisjoint(slots)
                fillings = itertools.product(match.game.components.colours, repeat=len(slots))
                combs = (held | dict(zip(slots, one, strict=True)) for one in fillings)
                groups = (group for one in combs for group in matches(card.each, one, 0))
                assert any({*slots} < {*group} for group in groups)
                told += 1
    assert told


def test_nectar_advises_a_boost_only_where_one_was_spent():
    told, praise = set(), catalogue.teacher("nectar").commentary.praise
    for seed in (1, 2, 3):
        match = blundered("nectar", seed)[0].match
        for step in match.steps:
            if any(type(event).__name__ == "Stung" for event in step.events):
                view = match.game.view(step.before, step.seat)
                seat_view = SeatView.made_up(match.game, view, step.seat, random.Random(0))
                assert ("boost" in praise(seat_view, [step.move]).lesson) == bool(step.move.boosts)
                told.add(bool(step.move.boosts))
    assert told == {True, False}


def test_nectar_tells_a_sting_and_the_flight_after_it_in_their_order():
    match = nectar_position([(0, 0)], {(1, 0): [4]}, nectar={(-3, 0): 1})
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    for text in ("fly 0,0 to 1,0 by step", "send -4,3", "fly 1,0 to -3,0 by 4", "end"):
        match.play(0, text)
    better = [step.move for step in match.steps]
    said = catalogue.teacher("nectar").commentary.compare(seat_view, better[-1:], better)
    assert said.words == (
        "The better turn steals 4 with a sting, spends 4 on boosts and picks up 1. "
        "What it gathers pays for its later boosts. "
        "The bee that stings flies on, and leaves nothing open to a sting, barring a lucky roll."
    )


def test_in_a_last_turn_a_recruit_is_praised_for_its_vp_and_not_for_an_ability():
    components = making.plain(recruits={"recruit0": making.recruit() | {"vp": 3}})
    board = {"closing": COMB_FULL, "turns_left": 0}
    match = making.position(components, pool=(1,), stock=making.stock(pollen=2), board=board)
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    match.play(0, place := moves.Place(1, "advance"))
    build = next(m for m in match.legal_moves(0) if getattr(m, "tile", "") == "recruit0")
    compare = catalogue.teacher("apiary").commentary.compare
    said = compare(seat_view, [moves.Place(1, "research")], [place, build])
    assert "3 VP" in said.words and "ability" not in said.words


def test_a_full_frame_is_not_said_to_wait_by_a_turn_that_fills_the_mat():
    match = making.position(making.plain(), pool=(3,))
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    ours, theirs = (Played(seat_view, [moves.Place(3, one)]) for one in ("grow", "convert"))
    (mat, frame), ours.points = FILLING, 12
    ours.gains[frame] = 8
    assert "can wait" in comparing._Comparing(seat_view, ours, theirs)._lesson_of_own_turn()
    theirs.gains[mat] = 8
    assert not comparing._Comparing(seat_view, ours, theirs)._lesson_of_own_turn()


def test_a_retrieve_that_stops_at_a_draw_is_not_said_to_save_its_4s():
    farms = {"farm0": making.farm("1 seed") | {"name": "Nursery"}, "farm1": making.farm()}
    on, tiles = {"grow": [(0, 4)], "research": [(0, 1)]}, making.hive(*farms)
    match = making.position(making.plain(farms=farms), pool=(), on=on, tiles=tiles)
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    start = [moves.Retrieve(), moves.Recall(1)]
    played = [*start, moves.Collect("farm1"), moves.Hibernate(1)]
    compare = catalogue.teacher("apiary").commentary.compare
    said = compare(seat_view, played, [*start, moves.Collect("farm0")])
    assert said.words.startswith("Collecting from Nursery") and "worker" not in said.words
    assert said.played.startswith("You collected from Farm")


@pytest.mark.parametrize("game", ["beez", "honeycombs"])
def test_points_that_were_passed_up_are_those_of_the_rules(game):
    record, told = blundered(game)[0], set()
    match, review, rng = record.match, review_for(record), random.Random(0)
    for run in review.runs:
        before, played = match.rewound(run.start), run.moves(match)
        if game == "beez":
            most = best_next(before)
        else:
            most = max(best_cell(before, before.state.hands[0]).values(), default=0)
        if most:
            scored = facts_of(game, match, run.start, played)[0]["points"]
            seat_view = SeatView.made_up(match.game, before.seat_view(0).view, 0, rng)
            richest = review.commentary.praise(seat_view, played).passed_up
            assert bool(richest) == (most > scored)
            if richest:
                assert facts_of(game, match, run.start, richest.plan)[0]["points"] == most
                assert re.fullmatch(f"(Fly|Stor|Mak)ing .+ scored {most} at once", str(richest))
            told.add(most > scored)
    assert told == {True, False}


def test_a_comb_that_was_lost_on_the_bonus_alone_is_not_put_down_to_joints():
    match = blundered("honeycombs")[0].match
    assert "other lines" in catalogue.teacher("honeycombs").commentary.account(match, 0, 0)


def test_a_tile_is_said_to_spoil_a_gap_only_beside_one_that_would_make_a_core():
    told, praise = 0, catalogue.teacher("honeycombs").commentary.praise
    for seed in (1, 2, 3):
        match = blundered("honeycombs", seed)[0].match
        for step in (step for step in match.steps if str(step.move).startswith("place")):
            view, comb = match.game.view(step.before, step.seat), step.before.board.comb
            seat_view = SeatView.made_up(match.game, view, step.seat, random.Random(0))
            if "harder to fill" in praise(seat_view, [step.move]).deed:
                empty = set(hexes.neighbours(step.move.cell)) - {place.cell for place in comb}
                assert any(comb_gain(match.game.components, comb, cell).cores for cell in empty)
                assert any(step.before.hands[1 - step.seat]), "there was nobody left to hinder"
                told += 1
    assert told


def test_the_most_joints_are_advised_only_where_the_better_move_takes_the_most():
    record, told, rng = blundered("honeycombs")[0], set(), random.Random(0)
    match, review = record.match, review_for(record)
    for run in review.runs:
        before = match.rewound(run.start)
        seat_view = SeatView.made_up(match.game, before.seat_view(0).view, 0, rng)
        by_pay = {pay: place for place, pay in best_cell(before, before.state.hands[0]).items()}
        for pay in sorted(by_pay)[1:]:
            said = review.commentary.compare(seat_view, [by_pay[min(by_pay)]], [by_pay[pay]])
            if "most neighbours" in said.lesson or "as many joints" in said.lesson:
                assert ("most neighbours" in said.lesson) == (pay == max(by_pay))
                told.add(pay == max(by_pay))
    assert told == {True, False}


def test_a_whole_hand_that_is_spent_is_counted_and_not_named():
    components = blundered("apiary")[0].pack.components
    cards = [*components.seeds][:5]
    plan = [moves.Play(cards[0]), *(moves.Cash(card, "fiber") for card in cards[1:])]
    told = f"Playing {components.seeds[cards[0]].name} and cashing four cards"
    assert deeds.doing(components, plan, [moves.Retrieve()]) == told


@pytest.mark.parametrize(("load", "by_sting"), [([2], False), ([], True)])
def test_a_rivals_finish_is_put_down_to_a_sting_only_if_it_needs_one(load, by_sting):
    swarm, rivals = {(2, 0): [4], (-1, 0): [], (0, -3): []}, {(3, 0): load, (3, 1): [], (4, -1): []}
    banks = ((1,), (2, 2, 2, 2))
    match = nectar_position(swarm, rivals, banks=banks, combs=("e", "a"), round=12)
    legal = {str(move): move for move in match.legal_moves(0)}
    plan = [legal["fly -1,0 to -2,0 by step"], NectarEnd()]
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    turn = NectarPlayed(seat_view, plan)
    said = nectar_commentary._of_finish(turn, turn)
    assert turn.rivals_finish()
    assert ("a sting" in said.words, bool(said.of_played), said.invited) == (by_sting,) * 3


def test_the_nectar_that_a_rivals_finish_needs_is_marked():
    swarm, rivals = (
        {(2, -2): [], (3, -1): [2], (2, -1): []},
        {(-1, 0): [], (-3, 4): [], (-2, 0): [2]},
    )
    nectar = {(0, -2): 1, (0, 2): 2, (0, 0): 4}
    match = nectar_position(swarm, rivals, nectar=nectar, banks=((2,), (2, 4)), round=6)
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    for text in (
        "chain 2 from 3,-1 to 2,-2",
        "fly 2,-2 to 0,0 by 2",
        "fly 0,0 to 1,0 by step",
        "end",
    ):
        match.play(0, text)
    said = nectar_commentary.compare(seat_view, [NectarEnd()], [step.move for step in match.steps])
    assert "takes nectar that they need" in said.words and (0, 0) in said.of_played


def test_two_tokens_that_only_change_places_are_not_said_to_go_in_another_cell():
    match, told = blundered("beez")[0].match, set()
    for run in review_for(blundered("beez")[0]).runs:
        view = match.rewound(run.start).seat_view(0).view
        seat_view = SeatView.made_up(match.game, view, 0, random.Random(0))
        doubles = (one for one in BeezPlayed(seat_view, ()).next_turns if one.tokens[1:])
        turns = [BeezPlayed(seat_view, one.moves) for one in itertools.islice(doubles, 40)]
        for ours, theirs in itertools.permutations(turns, 2):
            if theirs.takes_as(ours) and ours.stored != theirs.stored:
                swapped = ours.stored.keys() == theirs.stored.keys()
                assert beez_commentary._doing(ours, theirs).endswith("other way round") == swapped
                told.add(swapped)
    assert told == {True, False}


@pytest.mark.parametrize(("matches", "again"), [(1, ""), (2, " twice"), (3, " several times")])
def test_a_turn_that_finishes_two_shapes_is_not_said_to_finish_one(matches, again):
    match = beez_position(((0, 0), 0))
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    turn, card = BeezPlayed(seat_view, ()), match.game.components.cards["bend"]
    turn.gains["bend"] = matches * card.points
    assert beez_commentary._feat([card], turn) == f"finished a bent trio{again}"


def test_a_farms_choice_is_named_and_an_income_that_was_forced_is_no_difference():
    choice = making.farm({"do": "choose", "options": ["1 wax", "2 vp"]}) | {"name": "Saffron"}
    components = making.plain(farms={"farm0": choice, "farm1": making.farm()})
    away = {"grow": [(0, 1)], "research": [(0, 2)]}
    match = making.position(components, pool=(), tiles=making.hive("farm0", "farm1"), on=away)
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    played = [moves.Retrieve(), moves.Collect("farm1"), moves.Choose(1)]
    better = [moves.Retrieve(), moves.Collect("farm0"), moves.Choose(2)]
    said = catalogue.teacher("apiary").commentary.compare(seat_view, played, better)
    assert said.played.startswith("You chose to gain 1 wax at Saffron")
    assert said.words.startswith("Choosing to gain 2 VP at Saffron would have left you 2 VP higher")


def test_an_extra_token_is_not_one_to_build_on_in_the_last_round():
    told = set()
    for seed in (1, 2, 3):
        match = blundered("beez", seed)[0].match
        for run, _, better, said in comparisons("beez", seed):
            if "an extra token" in said.words:
                told.add(facts_of("beez", match, run.start, better)[1].state.board.closing)
    assert told and not any(told)


def test_a_gap_is_called_hard_to_fill_only_if_a_rival_seldom_holds_a_tile_for_a_core():
    record, told = blundered("honeycombs")[0], 0
    match, review = record.match, review_for(record)
    for run in review.runs:
        if "few tiles fit" in review.deed_in(review.number_of(run)):
            after, hand = match.rewound(run.end), match.steps[run.start].before.hands[0]
            comb, components = after.state.board.comb, match.game.components
            fitting = placements(components, comb, unseen(components, hand, comb))
            makers = {p.tile for p in fitting if comb_gain(components, comb, p.cell).cores}
            assert percent_holding(makers, match, run.start) <= 30
            told += 1
    assert told


def test_wax_that_a_carving_counts_is_not_advised_for_spending():
    candle = making.carving(vp=7, per={"of": "wax"}) | {"name": "Candle"}
    farms = {"farm0": making.farm() | {"vp": 9}, "farm1": making.farm(spots=("any", "any"))}
    components = making.plain(carvings={"carving0": candle}, farms=farms)
    held, tiles = making.stock(fiber=1, pollen=2), making.hive("carving0", "farm1")
    match = making.position(components, pool=(1,), stock=held, tiles=tiles)
    seat_view = SeatView.made_up(match.game, match.seat_view(0).view, 0, random.Random(0))
    played = [moves.Place(1, "advance"), moves.Build("farm0", making.MAT[2])]
    better = [moves.Place(1, "convert"), moves.Convert("wax")]
    said = catalogue.teacher("apiary").commentary.compare(seat_view, played, better)
    assert said.words.endswith("left you 1 wax more, and scored for Candle.")


def test_beez_crosses_only_the_choice_that_mattered():
    match, seen = blundered("beez")[0].match, set()
    commentary = catalogue.teacher("beez").commentary
    for start, step in enumerate(match.steps):
        if step.seat or step.before.board.phase != "fly":
            continue
        seat_view = match.rewound(start).seat_view(0)
        turns = BeezPlayed(seat_view, ()).next_turns
        plans = [turn.moves for turn in sorted(turns, key=lambda turn: -len(turn.tokens))]
        plans = plans[:5] + random.Random(start).sample(plans, 2)
        for played, better in itertools.permutations(plans, 2):
            ours, theirs = (BeezPlayed(seat_view, plan) for plan in (played, better))
            said = commentary.compare(seat_view, played, better)
            own = [move for move in played if move not in better]
            crossed = [m for m in own if commentary.labels(m).keys() - said.blameless]
            if ours.cells != theirs.cells:
                assert all(move.cell in ours.cells for move in crossed)
                seen.add("flight")
            elif own:
                assert crossed
                seen |= {"one store of two"} if len(crossed) < len(own) else set()
            if "at first" in said.words and theirs.points < ours.points:
                card = seat_view.components.cards[next(iter(ours.gains - theirs.gains))]
                assert f"scores less on {card.name}" in said.words
                seen.add("card")
    assert seen == {"flight", "one store of two", "card"}


def test_a_beez_turn_is_not_called_nearer_to_a_card_that_it_lacks_as_much_for():
    told = 0
    for seed in (1, 7, 8):
        match = blundered("beez", seed)[0].match
        for run, played, better, said in comparisons("beez", seed):
            if "It would lack only" in said.words:
                ours = BeezPlayed(match.rewound(run.start).seat_view(0), played)
                lacking = ours.lacking_for(match.game.components.cards[said.topic])
                assert not lacking or len(lacking) > len(said.of_better), (played, better)
                told += 1
    assert told


def test_a_card_that_ignores_colour_is_not_said_to_gain_when_two_tokens_change_places():
    nectar = {(1, 2): "o", (-1, 2): "v", (0, 5): "p", (-6, 5): "w", (-5, 3): "w", (-5, 6): "b"}
    nectar |= {(-1, 6): "o", (-3, 7): "o", (1, 4): "B", (-6, 4): "B", (-2, 6): "P"}
    combs, public = ["v.o / bpov / ..... / .O.. / ..b"], ("rainbow", "triangle", "shelves")
    match = beez_position(((0, 4), 0), ((2, -1), 3), nectar=nectar, combs=combs, public=public)
    match.state = replace(match.state, hands=(("pairs", "crossing"), match.state.hands[1]))
    plans = []
    for pink, orange in ((15, 13), (13, 15)):
        trial = match.copy()
        texts = ("fly -2,6", f"store -2,6 in {pink}", f"store -1,6 in {orange}")
        plans.append([trial.play(0, text).move for text in texts])
    said = beez_commentary.compare(match.seat_view(0), *plans)
    assert "next turns score more, above all for Clover leaf" in said.words
