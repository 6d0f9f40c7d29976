"""The review in the window, and the coach's offer of a turn back."""

import dataclasses
import itertools
import random

import pytest

from hivegames import catalogue
from hivegames.games.nectar.rules.events import Stung
from hivegames.scenes.review import comments, mark_places, scene
from hivegames.scenes.review.retry import RetryScene
from hivegames.session.seats import seat_choices, seat_everyone
from hivegames.storage.saves import library
from hivegames.storage.saves.record import HandOver
from hivegames.storage.settings import Choices
from hivegames.teaching.review.commentary import Comparison, PassedUp
from hivegames.teaching.review.review import Moment
from hivegames.teaching.review.verdicts import Verdict, VerdictJob
from hivegames.ui.board.camera import cell_id
from hivegames.ui.render.drawing import around
from hivegames.ui.widgets import marks
from tests.coach.games import blundered, every_game, finish, listed, review_for, unfinished
from tests.quick import amount


@pytest.fixture
def reviewing(launch, monkeypatch):
    """At a finished review of the planted turns, and of one more."""

    def at(game):
        record, planted = blundered(game)
        turns = [*planted, review_for(record).runs[-1].turn, review_for(record).runs[0].turn]
        monkeypatch.setattr(scene, "review_of", lambda record, *_: review_for(record, turns=turns))
        player = listed(launch, record)
        player.click("review:0")
        review = player.app.scenes[-1].review
        player.wait_for(lambda: review.progress == 1)
        player.wait(600)
        return player, review

    return at


def follow_the_hand(player):
    while not player.session.is_over:
        if gesture := player.table_scene.guide.gesture:
            player.perform(gesture)
        else:
            assert player.port.why_not_now(), "there is no hand to follow"
            player.wait(800)


@every_game
def test_a_turning_point_is_shown_both_ways_and_its_answer_is_accepted(reviewing, game):
    player, review = reviewing(game)
    moment = min(review.turning_points(0))  # The cards are in the order of the game.
    assert moment.verdict.why.words[1:21] in player.words and player.has("show:best")
    assert moment.verdict.why.lesson in player.words
    player.check_text()
    player.click("show:1")
    player.wait(900)
    player.check_text()  # No tag lies on any words.
    tags = [text.words.partition(":")[0] for text in player.app.canvas.texts]
    better, played = (way.marks.routes for way in player.table_scene._ways.values())
    numbered = len(better) in (2, 3) and set(better).isdisjoint(played)
    # A tab, and a tag unless the moves have numbers. On the shared comb that is on the tray’s tile.
    if game == "apiary":  # A space that has a worker on it takes a sign, and the new strength.
        assert {f"a {m.strength}" for m in moment.verdict.better if "place" in str(m)} <= {*tags}
    else:
        assert tags.count("Better") == 2 - numbered
        assert tags.count("Played") == 2
        assert tags.count("here") == 2 * (game == "honeycombs")
    before = player.history
    player.click("showing:played")
    end = review.turns[review.number_of(moment.run)].stop
    assert player.history == [str(s.move) for s in review.match.steps[:end]]
    player.click("showing:better")
    better = [*before, *map(str, review.better_moves(moment))]
    assert player.history[: len(better)] == better
    assert player.session.match.result or review.forecaster.begins_turn(player.session.match.state)
    player.click("speech:next")
    player.wait(900)
    assert (player.scene, player.history) == ("Retry", before)
    player.click("speech:show")
    follow_the_hand(player)
    player.wait_for(lambda: "That is a good turn!" in player.words)
    player.click("speech:next")
    player.wait(600)
    assert player.scene == "Review" and player.words.count("Solved") == 1
    player.check_text()


@every_game
def test_any_turn_that_is_tried_can_be_weighed_against_any_other(game):
    """Nothing of the position before them has been searched then, as it has in a review."""
    match, rng = blundered(game)[0].match, random.Random(0)
    review = review_for(blundered(game)[0])
    for run in review.runs[: amount(3, 12)]:
        before = match.steps[run.start].before
        other = review.forecaster.to_judge(review.forecaster.alternatives(before, rng)[0])
        made = review.forecaster.to_judge(run.moves(match))
        for one, against in ((made, other), (other, made)):
            job = dataclasses.replace(review.job_for(run), made=one, against=against)
            (verdict,) = job.answer()
            assert verdict.why.words and verdict.better in ((), against)


@pytest.mark.parametrize("began", ["human", "normal"])
def test_a_seat_that_was_left_to_a_bot_is_the_persons_again(launch, monkeypatch, began):
    record, planted = blundered("beez")
    monkeypatch.setattr(scene, "review_of", lambda record, *_: review_for(record, turns=planted))
    left = HandOver(len(record.match.steps) - 2, 0, "human", "easy")
    hand_overs = (*[HandOver(1, 0, began, "human")] * (began != "human"), left)
    bots = Choices("standard", seat_choices(["easy", "easy"]))
    player = listed(launch, record.with_metadata(choices=bots, hand_overs=hand_overs))
    player.click("review:0")
    player.wait_for(lambda: player.app.scenes[-1].review.progress == 1)
    player.wait(600)
    player.click("again:1")
    player.wait(900)
    assert "Your turn." in player.words and "Your comb" in player.words
    assert "A bot is playing" not in player.words


def test_the_same_mistake_is_not_accepted(reviewing):
    player, review = reviewing("beez")
    run = min(review.turning_points(0)).run
    player.click("again:1")
    player.wait(900)
    for move in run.moves(review.match):
        player.make(move)
    player.wait_for(lambda: "Not yet" in player.words)
    player.click("speech:next")
    assert len(player.history) == run.start and "Have another go" in player.words
    player.click("graph")
    assert player.scene == "Review" and "Solved" not in player.words


@pytest.mark.parametrize(
    ("lesson", "slacks", "taken", "accepted"),
    [("", 1.5, 0, True), ("", 2.5, 0, False), ("Look.", 1.5, 0, False), ("Look.", 1.5, 5, True)],
)
def test_a_try_is_not_refused_for_a_slip_that_has_no_reason_or_for_taking_points(
    reviewing, monkeypatch, lesson, slacks, taken, accepted
):
    player, review = reviewing("beez")
    (run, first), slack = review.turning_points(0)[0], review.forecaster.slack
    more = PassedUp(taken, first.better, "That") if taken else None
    told = first._replace(why=Comparison("Words.", "A lesson."), loss=3 * slack, passed_up=more)
    moment = Moment(run, told)
    why = Comparison("Other words.", lesson)
    tried = first._replace(why=why, loss=slacks * slack, passed_up=None, against=why)
    monkeypatch.setattr(VerdictJob, "answer", lambda job: [tried])
    player.app.push(RetryScene(player.app, player.app.scenes[-1].record, review, moment))
    player.wait(900)
    for move in run.moves(review.match):
        player.make(move)
    player.wait_for(lambda: "Not yet" in player.words or "a good turn!" in player.words)
    assert (run in review.solved) == accepted
    assert ("Other words." in player.words) != accepted
    assert ("better than before" in player.words) == bool(lesson and not accepted)


@pytest.mark.parametrize("fault", ["banking", "guarding"])
def test_a_try_that_is_accepted_is_told_if_it_has_the_same_fault(reviewing, monkeypatch, fault):
    player, review = reviewing("nectar")
    run, first = review.turning_points(0)[0]
    told = first._replace(why=Comparison("Words.", "A lesson.", fault="banking"))
    against = Comparison("It picks up less.", lesser=(Comparison("Still none.", fault=fault),))
    tried = Verdict(Comparison("You flew."), 0.5, against=against)
    monkeypatch.setattr(VerdictJob, "answer", lambda job: [tried])
    record = player.app.scenes[-1].record
    player.app.push(RetryScene(player.app, record, review, Moment(run, told)))
    player.wait(900)
    for move in run.moves(review.match):
        player.make(move)
    player.wait_for(lambda: run in review.solved)
    player.wait(400)
    again = fault == "banking"
    assert ("Still none." in player.words, "Good enough" in player.words) == (again, again)
    assert ("a good turn!" in player.words) != again


@pytest.mark.parametrize("game", ["beez", "honeycombs"])
def test_points_that_were_passed_up_can_be_seen_from_the_graph_and_the_replay(reviewing, game):
    player, review = reviewing(game)
    sheet, whole = player.app.scenes[-1], review_for(blundered(game)[0])
    passing = ((run, whole._deeds(whole.number_of(run))[0].passed_up) for run in whole.runs[1:])
    run, richest = next(pair for pair in passing if pair[1])
    review.moments = [Moment(run, Verdict(Comparison("You moved."), 0.5, passed_up=richest))]
    number, before = review.number_of(run), review.match.rewound(run.start)
    sheet._go_to_turn(number - 1)
    player.wait(2000)
    assert not player.has("speech:show")
    player.click("forward")
    player.wait(2000)
    player.check_text()
    player.click("speech:show")
    assert player.scene == "Moment"
    player.click("graph", "speech:back")
    player.click(f"turn:{number}")
    player.wait(900)
    assert "A fair turn" in player.words and f"{richest.points} at once" in player.words
    player.check_text()
    player.click("showing:richest")
    for move in richest.plan:
        before.play(0, move)
    assert player.history == [str(step.move) for step in before.steps]


@every_game
def test_the_graph_leads_to_any_turn_with_a_word_on_it(reviewing, game):
    player, review = reviewing(game)
    rivals = next(n for n in range(5, len(review.turns)) if review.mover_of(n))
    player.click(f"turn:{rivals}")
    player.wait(900)
    assert (player.scene, len(player.history)) == ("CommentedReplay", review.turns[rivals].stop)
    assert "Your chance" in player.words and f"Marigold {review.deed_in(rivals)}." in player.words
    player.check_text()
    player.click("speech:back")
    player.wait(600)
    worst = review.mistakes(0)[-1]
    player.click(f"turn:{review.number_of(worst.run)}")
    assert player.scene == "Moment" and worst.verdict.why.words[:20] in player.words


def test_the_steepest_fall_has_a_word_if_it_has_no_card(launch, monkeypatch):
    monkeypatch.setattr(scene, "review_of", lambda record, *_: review_for(record, turns=()))
    player = listed(launch, blundered("beez")[0])
    line = [0.5] * (len(review_for(blundered("beez")[0]).turns) + 1)
    rivals = next(n for n in range(5, len(line)) if review_for(blundered("beez")[0]).mover_of(n))
    line[rivals + 1 :] = [0.2] * len(line[rivals + 1 :])
    monkeypatch.setattr(scene, "chances_for", lambda *_: [[own, 1 - own] for own in line])
    player.click("review:0")
    player.wait_for(lambda: "’s good turn" in player.words)
    player.check_text()
    player.click(f"turn:{rivals}")
    assert "from 50% to 20%" in player.words


def test_praise_for_a_turn_tells_of_all_the_stings_that_followed():
    (match, run, first), (_, same, second) = itertools.islice(stings(), 2)
    review = review_for(dataclasses.replace(blundered("nectar")[0], match=match))
    praised = Moment(run, Verdict(Comparison("Well done."), 0.5, gain=3))
    words = comments.on_moment(review, praised).words
    one, other = sum(first.victim.load), sum(second.victim.load)
    assert run == same
    assert words.startswith(
        f"Well done. After your turn, a rival stung 2 of your bees, and stole {one + other}."
    )
    assert review.commentary.setback([first], 0) == f"stung you, and stole {one}"


def stings():
    """Each on the first seat, with its last run before it."""
    for record, _ in (blundered("nectar", seed) for seed in range(1, 20)):
        for place, step in enumerate(record.match.steps):
            for event in (e for e in step.events if isinstance(e, Stung) and step.seat):
                yield record.match, max(r for r in review_for(record).runs if r.end <= place), event


@every_game
def test_every_ring_has_a_tag_and_a_hex_is_ringed_as_one(reviewing, game):
    player, review = reviewing(game)
    rings = 0
    for number, moment in enumerate(sorted(review.turning_points(0)), 1):
        player.click(f"show:{number}")
        player.wait(900)
        player.click("showing:better", "showing:before")
        player.wait(2000)
        player.check_text()
        labels = [review.commentary.labels(move) for move in moment.verdict.better]
        for place, words in (pair for one in labels for pair in one.items()):
            name = place if isinstance(place, str) else cell_id(place)
            for rect in player.app.canvas.locate(name):
                assert words in player.words.lower()
                is_oblong = name.startswith(
                    ("card", "drawn", "site", "retrieve", "recipe", "dance")
                )
                assert mark_places.is_hex(rect) != is_oblong, name
                rings += 1
        player.click("graph")
        player.wait(600)
    assert rings or game == "nectar"


@pytest.mark.parametrize("game", ["honeycombs", "apiary"])
def test_no_tick_or_cross_lies_on_words(reviewing, monkeypatch, game):
    player, review = reviewing(game)
    signs, badge = [], marks.badge

    def noting(canvas, kind, centre, size, tone=None):
        if size == mark_places.SIGN:
            signs.append(around(centre, size - 4))
        badge(canvas, kind, centre, size, tone)

    monkeypatch.setattr(marks, "badge", noting)
    for number in range(1, len(review.turning_points(0)) + 1):
        player.click(f"show:{number}")
        player.wait(2000)
        signs.clear()
        player.move((640, 2))
        assert signs
        assert not [text for text in player.app.canvas.texts if text.rect.collidelist(signs) >= 0]
        player.click("graph")
        player.wait(600)


def test_a_clean_game_is_told_so(launch, monkeypatch):
    monkeypatch.setattr(catalogue.spec("beez").forecaster, "slack", 99)
    monkeypatch.setattr("hivegames.teaching.review.verdicts._MUCH_CHANCE", 2)
    player = listed(launch, blundered("beez")[0])
    player.click("resume:0")
    player.await_results()
    player.click("review")
    player.wait_for(lambda: "A clean game" in player.words)
    assert not player.has("again:1")
    scene = player.app.scenes[-1]
    lost = scene.seat not in scene.record.match.result.winners
    assert ("Before you fly" in player.words) == lost != ("A clean game!" in player.words)
    player.check_text()


def test_the_coach_goes_on_judging_while_a_turn_is_looked_at(launch):
    player = listed(launch, blundered("nectar")[0])
    player.click("review:0")
    review = player.app.scenes[-1].review
    player.wait_for(lambda: player.has("turn:0"))
    player.click("turn:0")
    done = review.progress
    assert "Setting up" in player.words and done < 1
    player.wait_for(lambda: review.progress > done)
    assert player.scene == "CommentedReplay"


def test_a_review_can_be_left_at_once(launch):
    player = listed(launch, blundered("apiary")[0])
    player.click("review:0")
    review = player.app.scenes[-1].review
    player.click("back")
    done = review.progress
    player.wait(1000)
    assert player.scene == "Games" and review.progress == done < 1


@pytest.fixture
def about_to_blunder(launch, monkeypatch):
    def at(game, coach=True):
        record, planted = blundered(game)
        run = finish(review_for(record, turns=planted)).turning_points(0)[0].run
        monkeypatch.setattr("hivegames.session.take_backs._MUCH", 0.5)
        earlier = unfinished(game, run.start)
        choices = earlier.metadata.choices
        seats = [type(choices.seats[0])("human", "amber", coach=coach), choices.seats[1]]
        library.add(earlier.with_metadata(choices=type(choices)(choices.variant, seats)))
        player = launch()
        player.click("resume")
        player.await_turn()
        return player, run, run.moves(record.match)

    return at


def blunder(player, moves):
    """Until the coach speaks, or the moves are made."""
    for move in moves:
        made = len(player.session.match.steps)
        while len(player.session.match.steps) == made and not player.has("speech:keep"):
            player.perform(player.gesture_for(move))
            player.wait_for(lambda: not player.session.held_turn or player.has("speech:keep"))


@pytest.mark.parametrize("game", ["honeycombs", "beez", "nectar"])
def test_the_coach_offers_a_turn_back_before_anything_hidden_is_shown(about_to_blunder, game):
    player, run, moves = about_to_blunder(game)
    session, state = player.session, player.session.match.state
    blunder(player, moves)
    player.wait(5000)
    assert "Second thoughts?" in player.words
    assert not any(step.reveals for step in session.shown.steps[run.start :])
    player.click("speech:next")
    assert session.match.state == state and not session.practice and session.hints_taken[0] == 1
    player.wait(900)
    blunder(player, moves)
    assert len(session.match.steps) >= run.end, "there is one offer to a turn"


def test_a_turn_can_be_kept(about_to_blunder):
    player, run, moves = about_to_blunder("honeycombs")
    blunder(player, moves)
    player.click("speech:keep")
    assert not player.session.hints_taken[0]
    assert player.history[run.start] == str(moves[0])


def test_without_the_setting_there_is_no_offer(about_to_blunder):
    player, run, moves = about_to_blunder("honeycombs", coach=False)
    blunder(player, moves)
    assert player.history[run.start] == str(moves[0]) and not player.session.hints_taken[0]


def test_the_setup_gives_one_seat_the_coach(launch):
    player = launch()
    player.click("play:beez", "more", "coach:0", "start")
    assert [seat.coach for seat in player.session.choices.seats] == [True, False]
    assert player.session.coach


def test_a_rivals_core_is_told_with_a_risk_only_if_it_filled_the_gap_that_is_marked():
    review = review_for(blundered("honeycombs")[0])
    run = next(run for run in review.runs if review.setback_after(run))

    def told(cell):
        why = Comparison("Words.", of_played={cell: "open"}, invited=True)
        return comments.what_followed(review, Moment(run, Verdict(why, 0.5)))

    assert "a rival made" in told(review.match.steps[run.end].move.cell)
    assert not told((99, 99))


def test_a_rivals_turn_that_gained_nothing_is_never_called_good():
    review = review_for(blundered("apiary")[0])
    seats = seat_everyone(blundered("apiary")[0].metadata.choices.seats)
    turns = range(len(review.turns) - 1)
    number = next(n for n in turns if review.mover_of(n) and review.deed_in(n) == "had to retrieve")
    line = [0.5] * (number + 1) + [0.1]
    assert comments.on_turn(review, seats, 0, number, line).heading == "Your chance fell"


@pytest.mark.parametrize("game", ["beez", "nectar", "apiary"])
def test_a_turn_is_taken_step_by_step_in_words_and_with_one_arrow_at_a_time(reviewing, game):
    player, review = reviewing(game)
    walked = 0
    for number, moment in enumerate(sorted(review.turning_points(0)), 1):
        player.click(f"show:{number}")
        player.wait(900)
        if player.has("speech:steps"):
            before, reached = player.history, []
            player.click("speech:steps")
            while player.has("speech:back"):
                player.wait(2000)
                player.wait(2000)
                player.check_text()
                assert f"{len(reached) + 1} of " in player.words
                assert "2nd" not in player.words or game == "apiary"  # Its comb has a second prize.
                assert player.table_scene._on(len(reached)).words
                reached.append(player.history)
                if reached[1:]:
                    player.click("speech:back")
                    assert player.history == reached[-2]
                    player.click("speech:next")
                player.click("speech:next")
            whole = review.whole_turn(moment, review.better_moves(moment))
            assert reached[-1] == player.history == [*before, *map(str, whole)]
            assert len({len(history) for history in reached}) == len(reached) > 1
            assert moment.verdict.why.words[1:21] in player.words
            walked += 1
        player.click("graph")
        player.wait(600)
    assert walked


def test_a_slip_that_keeps_coming_back_is_told_as_a_habit():
    review = review_for(blundered("beez")[0])
    lessons = ("Look ahead.", "Look ahead.", "Count.", "Count.", "Look ahead.", "", "", "")
    review.moments = [
        Moment(run, Verdict(Comparison("Words.", lesson), 0.5, ("better",), 3))
        for run, lesson in zip(review.runs, lessons, strict=False)
    ]
    told = [comments.habit(review, moment) for moment in review.moments]
    others = {0: "2 and 5", 1: "1 and 5", 4: "1 and 2"}
    assert told == [
        f"The same slip came in rounds {others.get(n)}." * (n in others) for n in range(8)
    ]


def test_a_turn_that_passed_up_points_is_not_called_fine():
    record = blundered("beez")[0]
    review, seats = review_for(record), seat_everyone(record.metadata.choices.seats)
    run, line = review.runs[2], [0.5] * (len(review.turns) + 1)
    nine = PassedUp(9, (), "Flying 4 east")
    cases = ((2, None, "A fine turn"), (2, nine, "A fair turn"), (0, None, "No clear mistake"))
    for gain, passed_up, heading in cases:
        verdict = Verdict(Comparison("You flew."), 0.5, gain=gain, passed_up=passed_up)
        review.moments = [Moment(run, verdict)]
        said = comments.on_turn(review, seats, 0, review.number_of(run), line)
        told = "Flying 4 east would have scored 9 at once." in said.words
        assert (said.heading, told) == (heading, bool(passed_up))


@every_game
def test_words_too_long_for_the_coachs_card_lose_their_last_sentences(reviewing, game):
    player, review = reviewing(game)
    long = Comparison(" ".join(f"This is sentence {n} of a long account." for n in range(30)))
    review.moments = [m._replace(verdict=m.verdict._replace(why=long)) for m in review.moments]
    player.wait(600)
    player.click("show:1")
    player.wait(900)
    assert "sentence 3 of" in player.words and "sentence 29" not in player.words
    player.check_text()


def test_a_sentence_too_long_for_its_card_is_left_to_show_and_never_cut(reviewing):
    player, review = reviewing("beez")
    long = Comparison(
        "The better turn goes on" + ", and on" * 40 + ".", "Look.", played="You flew."
    )
    review.moments = [m._replace(verdict=m.verdict._replace(why=long)) for m in review.moments]
    player.app.redraw()
    player.wait(600)
    assert "You flew. Press Show" in player.words and "…" not in player.words


def test_the_last_turn_of_a_game_is_not_excused_by_the_long_run():
    review = review_for(blundered("beez")[0], seats=(0, 1))
    verdict = Verdict(Comparison("You flew."), 0.5, passed_up=PassedUp(2, (), "Flying 4 east"))
    said = [comments.praise(review, Moment(run, verdict)) for run in review.runs[-2:]]
    assert ["long run" in words for words in said] == [True, False]
