import pytest
from hypothesis import given
from hypothesis import strategies as st

from hivegames.core.refusal import Refusal
from hivegames.games.honeycombs.rules.moves import Call, GiveUp, Lift, Pass, Place, Swap, read_move
from tests.quick import quick

# Saves and lessons are written in this text, so it may not change.
TEXTS = {
    "place 17 at 0,-1 turn 2": Place(17, (0, -1), 2),
    "lift 17": Lift(17),
    "swap 4": Swap(4),
    "call": Call(),
    "give-up": GiveUp(),
    "pass": Pass(),
}


@pytest.mark.parametrize("text", TEXTS)
def test_move_text_is_stable(text):
    assert str(TEXTS[text]) == text
    assert read_move(text) == TEXTS[text]


def test_case_and_spacing_do_not_matter():
    assert read_move("  PLACE 17  at 0,-1\tTurn 2\n") == Place(17, (0, -1), 2)


PLACING, LIFTING = "write 'place TILE at CELL turn TURN'", "write 'lift TILE'"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("", "begin with one of: call, give-up, lift, pass, place, swap"),
        ("place 1 at 0,0", PLACING),
        ("place 1 at 0,0 turn 6", PLACING),
        ("place -1 at 0,0 turn 0", PLACING),
        ("place 1 at 0.5,0 turn 0", PLACING),
        ("lift", LIFTING),
        ("lift ٣", LIFTING),
        pytest.param("lift " + "9" * 5000, LIFTING, id="a huge number"),
        ("call call", "write 'call'"),
    ],
)
def test_notation_is_refused_briefly_with_advice(text, advice):
    refusal = read_move(text)
    assert refusal.rule == "notation"
    assert advice in refusal.message
    assert len(refusal.message) < 250


NUMBERS = st.integers(-999, 999)


@quick
@given(st.builds(Place, st.integers(1, 200), st.tuples(NUMBERS, NUMBERS), st.integers(0, 5)))
def test_any_placement_reads_back_to_itself(move):
    assert read_move(str(move)) == move


@quick
@given(
    st.lists(
        st.sampled_from([*TEXTS, *["place", "at", "turn", "3", "1,-2"]]) | st.text(), max_size=3
    )
)
def test_any_text_is_a_move_or_is_refused_as_notation(words):
    read = read_move(" ".join(words))
    assert read.rule == "notation" if isinstance(read, Refusal) else read_move(str(read)) == read
