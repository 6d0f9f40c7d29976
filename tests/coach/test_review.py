"""The review, with no window."""

import dataclasses
import json
import pickle
import random
from pathlib import Path

import pytest

import hivegames
from hivegames import catalogue
from hivegames.bots.judge import Estimate, Judge, Judgement
from hivegames.bots.network import Outlook
from hivegames.cli import main
from hivegames.games.apiary.rules import editing, tasks
from hivegames.games.apiary.rules.moves import End, Place, Play
from hivegames.games.apiary.rules.state import COMB_FULL
from hivegames.games.apiary.rules.transaction import Transaction
from hivegames.scenes.review.comments import on_moment
from hivegames.session.reviews import laps_of
from hivegames.storage.saves.reading import read_save
from hivegames.storage.saves.record import HandOver
from hivegames.storage.saves.writing import write_save
from hivegames.teaching.review import report
from hivegames.teaching.review.chances import chances_for, midways
from hivegames.teaching.review.commentary import Comparison, PassedUp, Praise
from hivegames.teaching.review.fortunes import LuckJob, added_up
from hivegames.teaching.review.review import Moment
from hivegames.teaching.review.turns import runs_of
from hivegames.teaching.review.verdicts import Verdict, VerdictJob
from tests.coach.games import blundered, every_game, finish, review_for, unfinished
from tests.conformance.cases import secrets_of
from tests.games.apiary import making as apiary
from tests.games.nectar.making import about_to_roll
from tests.games.nectar.making import position as nectar_position

SAME = Estimate(0, 0)


@every_game
def test_the_turns_cover_the_game_and_no_run_goes_past_anything_hidden(game):
    record, planted = blundered(game)
    match, review = record.match, review_for(record, (0, 1))
    assert [place for turn in review.turns for place in turn] == [*range(len(match.steps))]
    assert set(planted) <= {turn.start for turn in review.turns}
    for turn in review.turns:
        for run in runs_of(match, turn, review.forecaster):
            assert run.seat == match.steps[turn.start].seat
            assert not any(step.reveals for step in match.steps[run.start : run.end - 1])


@every_game
def test_a_turning_point_can_be_played_both_ways_from_its_move(game, tmp_path):
    record, planted = blundered(game)
    points = report.of_seat(finish(review_for(record, turns=planted)), 0)["turning_points"]
    assert points and [p["loss"] for p in points] == sorted(
        (p["loss"] for p in points), reverse=True
    )
    write_save(tmp_path / "game.hivesave", record)
    for point in points:
        assert point["move"] in planted and point["played"] != point["better"]
        for way in ("played", "better"):
            match = hivegames.load_match(tmp_path / "game.hivesave")
            history = [played.text for played in match.history]
            assert history[point["move"] :][: len(point["played"])] == point["played"]
            while len(match.history) > point["move"]:
                match.undo()
            for text in point[way]:
                match.play(match.to_move[0], text)


def test_a_game_that_was_idled_away_is_not_called_clean_and_has_no_best_turn():
    record, rng = unfinished("nectar", 0), random.Random(0)
    match, spec = record.match, record.pack.spec
    while match.result is None:
        view = match.seat_view(match.to_move[0])
        home = match.game.layout.terrain.home(match.state.board, 0)
        idle = [m for m in view.legal_moves if str(m) == "end" or getattr(m, "end", None) in home]
        idle = idle[-1:] or view.legal_moves[:1]
        for move in spec.plan(view, "normal", rng) if view.seat else idle:
            match.play(view.seat, move)
    review = finish(review_for(record))
    assert match.result.scores[0] == 0
    assert review.turning_points(0) and review.best_turn(0) is None


@every_game
def test_a_verdict_does_not_depend_on_what_was_hidden(game):
    record, planted = blundered(game)
    review = review_for(record, turns=planted)
    run, match = review.runs[0], record.match.copy()
    step, scramble = match.steps[run.start], secrets_of(game).scramble
    others = (scramble(match.game, step.before, 0, random.Random(n)) for n in range(9))
    match.steps[run.start] = step._replace(before=next(s for s in others if s != step.before))
    twin = review_for(dataclasses.replace(record, match=match))
    assert twin.job_for(run).answer() == review.job_for(run).answer()


@pytest.mark.parametrize(
    ("loss", "error", "is_mistake"),
    [(9, 1, True), (9, 5, False), (2, 0, True), (1, 0, False), (-9, 0, False)],
)
def test_a_difference_within_the_judges_error_is_no_mistake(monkeypatch, loss, error, is_mistake):
    record, planted = blundered("beez")
    review = review_for(record, turns=planted)
    both_opinions(monkeypatch, Estimate(loss, error), loss, review)
    assert bool(finish(review).turning_points(0)) == is_mistake


def both_opinions(monkeypatch, first, second, review):
    """On how far every turn that was played trails, at no cost in the chance of winning."""
    played = {review.forecaster.to_judge(run.moves(review.match)) for run in review.runs}
    monkeypatch.setattr(Judgement, "behind", lambda ours, theirs: first if ours != theirs else SAME)
    monkeypatch.setattr(Judgement, "chance", Estimate(0.5, 0))
    monkeypatch.setattr(Judge, "at_set_prices", lambda _, plan, n: second * (plan not in played))


@every_game
def test_the_graph_ends_at_the_result_and_its_chances_add_up(game):
    record, planted = blundered(game)
    review = finish(review_for(record, turns=planted))
    chances = chances_for(review, 0)
    assert len(chances) == len(review.turns) + 1
    assert all(sum(row) == pytest.approx(1) and min(row) >= 0 for row in chances)
    winners = record.match.result.winners
    assert [chance > 0 for chance in chances[-1]] == [n in winners for n in (0, 1)]
    assert review.milestones and review.has_chance == (game != "beez")


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_the_command_covers_every_seat(tmp_path, capsys, flags):
    match, rng = (
        hivegames.new_match("honeycombs", 2, "shared", 3, {"length": "short"}),
        random.Random(1),
    )
    while match.result is None:
        match.play(seat := match.to_move[0], rng.choice(match.legal_moves(seat)))
    match.save(tmp_path / "game.hivesave")
    assert main(["review", str(tmp_path / "game.hivesave"), *flags]) == 0
    said = capsys.readouterr().out
    if flags:
        seats = json.loads(said)["seats"]
        assert [seat["score"] for seat in seats] == match.result.scores
        for point in (seat["turning_points"][0] for seat in seats):
            assert {"move", "played", "better", "loss", "why"} <= point.keys()
    else:
        assert said.count("    better: place ") >= 2


def test_the_command_refuses_an_unfinished_game_and_a_missing_file(tmp_path, capsys):
    write_save(tmp_path / "game.hivesave", unfinished("beez", 9))
    assert main(["review", str(tmp_path / "game.hivesave"), "--json"]) == 1
    said = capsys.readouterr()
    assert not said.out and "not finished" in said.err
    assert main(["review", str(tmp_path / "none.hivesave")]) == 1


@pytest.mark.parametrize("path", sorted(Path("tests/saves/version-1").glob("*.hivesave")), ids=str)
def test_a_released_save_can_be_reviewed_once_it_is_over(path):
    record = read_save(path, catalogue.spec)
    if record.match.result is None:
        record.match.stop()
    if record.is_race:
        assert laps_of(record, catalogue.teacher(record.pack.spec.name), 0)
        return
    review = review_for(record)
    review.runs, review.chance_moves = review.runs[-1:], review.chance_moves[-1:]
    assert len(finish(review).moments) == len(review.runs)
    assert len(report.of_seat(review, 0)["chances"]) == len(review.turns) + 1


def test_a_better_turn_of_apiary_always_has_its_action():
    record, _ = blundered("apiary")
    match, forecaster, rng = record.match, review_for(record).forecaster, random.Random(0)
    turn = next(s.before for s in match.steps[40:] if forecaster.begins_turn(s.before))
    holding = editing.edited(
        match.game.components, turn, Transaction.to_hand, turn.board.turn, ["sundew"]
    )
    assert [str(move) for move in forecaster.candidates(holding, rng)[0]][-1] == "play sundew"
    for plan in forecaster.alternatives(holding, rng):
        assert any(str(move).startswith(("place", "retrieve")) for move in plan)


@pytest.mark.parametrize("first", ["human", "expert"])
def test_the_turns_that_a_bot_played_for_a_person_are_left_out(first):
    record, _ = blundered("nectar")
    whole, then = review_for(record), "expert" if first == "human" else "human"
    swap = whole.turns[len(whole.turns) // 2].start
    review = review_for(record.with_metadata(hand_overs=(HandOver(swap, 0, first, then),)))
    own = range(swap) if first == "human" else range(swap, len(record.match.steps))
    assert review.runs == [run for run in whole.runs if run.start in own] != whole.runs
    assert review.runs
    assert review.chance_moves == [one for one in whole.chance_moves if one in own]


@pytest.mark.parametrize(("second", "losses"), [(-3, []), (0, [2]), (6, [5])])
def test_the_set_prices_give_a_second_opinion(monkeypatch, second, losses):
    record, planted = blundered("beez")
    review = review_for(record, turns=planted)
    run = finish(review_for(record, turns=planted)).turning_points(0)[0].run
    review.runs = [run]
    both_opinions(monkeypatch, Estimate(4, 0), second, review)
    assert [point.verdict.loss for point in finish(review).turning_points(0)] == losses


def judged(game, *verdicts):
    """These are the verdicts on the first seat's first turns."""
    review = finish(review_for(blundered(game)[0], turns=()))
    review.runs, review.luck = review_for(blundered(game)[0]).runs[: len(verdicts)], {}
    review.moments = [*map(Moment, review.runs, verdicts)]
    return review


def mistake(words, loss, chance=0.0, topic="", lesson="Look first."):
    return Verdict(Comparison(words, lesson, topic), 0.6, ("a move",), loss, chance=chance)


def test_in_its_own_turns_a_line_moves_only_by_a_mistake_or_by_luck():
    fine = Verdict(Comparison("Fine."), 0.7, loss=1)
    review = judged("nectar", fine, mistake("Oops.", 5, 0.25), fine)
    review.luck[review.runs[2].turn] = Outlook(-3, -0.2)  # Its roll.
    line = [row[0] for row in chances_for(review, 0)]
    steps = [line[number : number + 2] for number in map(review.number_of, review.runs)]
    assert steps == [pytest.approx(one) for one in ([0.7, 0.7], [0.6, 0.35], [0.9, 0.7])]
    assert set(line[: review.number_of(review.runs[0])][:2]) == {line[0]}, "setting up is flat"


def test_a_lucky_roll_does_not_hide_the_fall_of_a_mistake():
    review = judged("nectar", mistake("Oops.", 5, 0.25), mistake("Oops again.", 4, 0.1))
    review.luck[review.runs[0].turn] = Outlook(3, 0.25)
    number, chances = review.number_of(review.runs[0]), chances_for(review, 0)
    assert [row[0] for row in chances[number : number + 2]] == pytest.approx([0.35, 0.35])
    assert midways(review, 0, chances) == {number: (pytest.approx([0.6, 0.4]), True)}


def test_the_steepest_fall_has_a_card_and_no_two_cards_say_the_same():
    review = judged(
        "beez",
        mistake("Build it.", 9, topic="orchard"),
        mistake("Build it here.", 8, topic="orchard"),
        mistake("Fly.", 7),
        mistake("Fly.", 6),
        mistake("Store.", 5),
        mistake("Steep.", 3, 0.4),
    )
    assert [one.verdict.loss for one in review.turning_points(0)] == [9, 7, 3]
    del review.moments[-1]
    assert [one.verdict.loss for one in review.turning_points(0)] == [9, 7, 5]
    review.moments[4] = Moment(review.runs[4], mistake("Too late.", 5)._replace(prospect=0.01))
    review.moments[3] = Moment(review.runs[3], mistake("In time.", 4))
    assert [one.verdict.loss for one in review.turning_points(0)] == [9, 7, 4]


def test_a_win_that_was_thrown_away_by_a_point_has_a_card():
    thrown = mistake("Last.", 1, 0.5)._replace(prospect=1)
    review = judged("beez", mistake("A.", 9, 0.6), mistake("B.", 8), mistake("C.", 7), thrown)
    assert [one.verdict.loss for one in review.turning_points(0)] == [9, 8, 1]
    assert "much of your chance" in on_moment(review, review.moments[3]).words
    assert "much of your chance" not in on_moment(review, review.moments[1]).words


@every_game
def test_a_job_can_be_sent_to_another_process(game):
    review = review_for(blundered(game)[0])
    job = review.job_for(review.runs[0])
    assert pickle.loads(pickle.dumps(job)).commentary == job.commentary


def test_a_mistake_with_nothing_to_teach_has_a_card_only_if_it_is_the_largest():
    vague = [mistake(words, loss, lesson="") for words, loss in (("Hm.", 9), ("Er.", 8))]
    review = judged("beez", *vague, mistake("Fly.", 3))
    assert [one.verdict.loss for one in review.turning_points(0)] == [9, 3]


@pytest.mark.parametrize(
    ("luck", "prospect", "told"), [(-3, 1, 0), (3, 1, 3), (3, 0, 0), (-3, 0, -3), (-3, 0.5, -3)]
)
def test_luck_is_not_told_against_what_the_roll_really_left(luck, prospect, told):
    review = judged("nectar", Verdict(Comparison("Fine."), prospect))
    review.luck[review.runs[0].turn] = Outlook(luck, 0)
    assert review.luck_in(review.number_of(review.runs[0])).margin == told


@pytest.mark.parametrize(("game", "told"), [("beez", True), ("apiary", False)])
def test_in_apiary_a_loss_that_the_set_prices_dispute_is_no_mistake(monkeypatch, game, told):
    record, planted = blundered(game)
    review = review_for(record, turns=planted)
    both_opinions(monkeypatch, Estimate(20, 0), -1, review)
    assert bool(finish(review).turning_points(0)) == told


@pytest.mark.parametrize(
    ("loss", "at_the_end", "told"), [(5, 1, True), (5, -1, False), (9, -1, True)]
)
def test_in_apiary_a_small_loss_must_last_to_the_end_of_the_game(
    monkeypatch, loss, at_the_end, told
):
    record, planted = blundered("apiary")
    review = review_for(record, turns=planted)
    played = {review.forecaster.to_judge(run.moves(record.match)) for run in review.runs}
    both_opinions(monkeypatch, Estimate(loss, 0), loss, review)
    monkeypatch.setattr(Judge, "played_out", lambda _, plan, world: -at_the_end * (plan in played))
    assert bool(finish(review).turning_points(0)) == told


def test_a_turn_that_is_played_out_gives_the_final_margin():
    match = blundered("apiary")[0].match
    last, forecaster = match.steps[-1], catalogue.spec("apiary").forecaster(match.game)
    judge = Judge(forecaster, match.game.view(last.before, last.seat), last.seat, 0)
    scores = match.result.scores
    assert judge.played_out([last.move], 0) == scores[last.seat] - scores[1 - last.seat]


def test_a_slip_in_a_game_that_is_as_good_as_won_is_not_told(monkeypatch):
    record, planted = blundered("beez")
    review = review_for(record, turns=planted)
    both_opinions(monkeypatch, Estimate(2, 0), 2, review)
    monkeypatch.setattr(Judgement, "chance", Estimate(0.99, 0))
    assert not finish(review).turning_points(0)


def test_a_new_lesson_goes_before_one_that_has_been_given():
    same = [mistake(f"Miss {loss}.", loss) for loss in (9, 8, 7)]
    review = judged("beez", *same, mistake("Fly.", 3, lesson="Fly far."))
    assert [one.verdict.loss for one in review.turning_points(0)] == [9, 8, 3]


def test_small_pieces_of_luck_add_up_unless_they_are_lost_in_the_error():
    assert added_up([*[Estimate(-0.5, 0.2)] * 11, Estimate(2, 0.2)]) == -3.5
    assert added_up([Estimate(-0.5, 1)] * 4) == 0


@pytest.mark.parametrize(("face", "sign"), [(2, 1), (3, -1)])
def test_a_roll_that_pays_for_a_long_raid_is_lucky(face, sign):
    swarm, rivals = (
        {(2, -1): [], (4, -1): [], (3, -1): [2]},
        {(-1, 1): [], (-2, 2): [], (-2, 1): [1, 2, 4]},
    )
    match = about_to_roll(nectar_position(swarm, rivals, nectar={(0, -2): 1}, round=5), face)
    before, roll = match.seat_view(0).view, match.legal_moves(0)[0]
    match.play(0, roll)
    forecaster = catalogue.spec("nectar").forecaster
    (luck,) = LuckJob(forecaster, match.game, 0, before, roll, match.seat_view(0).view).answer()
    assert sign * luck.notable.margin > 1


def test_a_review_finds_two_stings_that_begin_with_three_quiet_moves():
    swarm, rivals = (
        {(0, 2): [2], (3, -1): [], (2, 1): []},
        {(-1, -2): [1, 2, 4], (-3, 1): [], (2, -2): [2]},
    )
    match = nectar_position(swarm, rivals, banks=((2, 4), (1,)), combs=("a", "e"), round=9)
    view, spec = match.seat_view(0).view, catalogue.spec("nectar")
    for text in (
        "fly 0,2 to 1,1 by step",
        "chain 2 from 1,1 to 2,1",
        "fly 2,1 to 3,1 by step",
        "end",
    ):
        match.play(0, text)
    made, commentary = tuple(step.move for step in match.steps), spec.load_teacher().commentary
    (verdict,) = VerdictJob(spec.forecaster, commentary, match.game, 0, view, made).answer()
    assert "steals 9 with 2 stings" in verdict.why.words


def test_a_turn_that_gives_the_game_away_is_a_mistake_though_it_narrows_the_margin():
    swarm, rivals = {(1, 0): [], (-1, 0): [], (0, -3): [4]}, {(2, 0): [], (1, 1): [], (3, -1): [2]}
    nectar, banks = {(-2, 0): 2, (0, 2): 2, (2, -2): 2}, ((1, 2), (2, 2, 2, 2))
    match = nectar_position(swarm, rivals, nectar=nectar, banks=banks, combs=("e", "a"), round=12)
    view, spec = match.seat_view(0).view, catalogue.spec("nectar")
    for text in ("fly 0,-3 to 0,-4 by step", "fly -1,0 to -2,0 by step", "end"):
        match.play(0, next(move for move in match.legal_moves(0) if str(move) == text))
    made, commentary = tuple(step.move for step in match.steps[-3:]), spec.load_teacher().commentary
    (verdict,) = VerdictJob(spec.forecaster, commentary, match.game, 0, view, made).answer()
    assert verdict.better and "let the next player finish with a step home" in verdict.why.words


def test_a_better_turn_of_apiary_is_shown_to_its_end_unless_something_hidden_stops_it():
    record, planted = blundered("apiary")
    review, whole = finish(review_for(record, turns=planted)), 0
    for moment in review.mistakes(0):
        match = record.match.rewound(moment.run.start)
        steps = [match.play(match.to_move[0], move) for move in review.better_moves(moment)]
        assert steps[-1].reveals or match.state.board.turn == 1
        whole += match.state.board.turn == 1
    assert whole


@pytest.mark.parametrize(("turns_left", "told"), [(0, True), (1, True), (2, False)])
def test_a_card_that_is_never_played_is_a_mistake_in_the_last_turn_alone(turns_left, told):
    components = apiary.plain(seeds={"seed0": apiary.seed("9 vp")})
    board = {"closing": COMB_FULL, "turns_left": turns_left, "agenda": (tasks.Turn(0, acted=True),)}
    match = apiary.position(components, hand=("seed0",), board=board)
    spec, view = catalogue.spec("apiary"), match.seat_view(0).view
    job = VerdictJob(spec.forecaster, spec.load_teacher().commentary, match.game, 0, view, (End(),))
    (verdict,) = job.answer()
    assert (verdict.better == (Play("seed0"),)) == ("last turn" in verdict.why.lesson) == told


def test_a_last_turn_is_held_against_one_that_uses_every_card_that_pays():
    seeds = {"seed0": apiary.seed("1 vp"), "seed1": apiary.seed("1 wax")}
    components = apiary.plain(seeds=seeds, developments={"dev0": apiary.development("5 vp")})
    board = {"closing": COMB_FULL, "turns_left": 0}
    match = apiary.position(components, hand=(*seeds,), board=board, pool=(1,))
    spec, view = catalogue.spec("apiary"), match.seat_view(0).view
    made = (Place(1, "grow"), End())
    job = VerdictJob(spec.forecaster, spec.load_teacher().commentary, match.game, 0, view, made)
    (verdict,) = job.answer()
    assert {"play seed0", "play seed1", "place 1 on advance"} < {*map(str, verdict.better)}
    assert "build dev0" in str([*map(str, verdict.better)])


def test_points_that_were_passed_up_count_against_a_best_turn():
    sound = Verdict(Comparison("You scored."), 0.5)
    review = judged(
        "beez", sound._replace(gain=4, passed_up=PassedUp(8, (), "")), sound._replace(gain=1)
    )
    assert review.best_turn(0).verdict.gain == 1
    review = judged(
        "beez", sound._replace(gain=8, passed_up=PassedUp(9, (), "")), sound._replace(gain=3)
    )
    assert review.best_turn(0).verdict.gain == 8


def test_a_better_turn_that_waits_is_held_up_only_if_it_is_clearly_better(monkeypatch):
    review = review_for(blundered("beez")[0])
    job, plans = review.job_for(review.runs[0]), [("waits",), ("takes",)]
    monkeypatch.setattr(review.forecaster, "alternatives", lambda *_: plans)

    def praise(plan):
        return Praise(0, "", passed_up=None if plan == ("takes",) else PassedUp(8, (), ""))

    for lead, held_up in ((0.1, "takes"), (5, "waits")):
        worth = {"played": -9, "takes": 0, "waits": lead}
        monkeypatch.setattr(
            Judge, "_trial", lambda _, plan, world, w=worth: Outlook(w[plan[0]], 0.5)
        )
        assert job._best(review.forecaster, ("played",), praise) == (held_up,)
