"""Instructions speak of the device in use, and leave people's own words alone."""

import ast
import copy
import pickle
import re
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

import hivegames
from build_scripts.hands import Finger, Steering
from hivegames.core.refusal import IllegalMove, Refusal
from hivegames.core.text.sentence import WORDINGS, Sentence, halves, worded
from hivegames.storage import folders
from hivegames.storage.settings import Choices, SeatChoice
from hivegames.storage.yaml.own_data import convert, read_yaml
from hivegames.teaching.sentences import Filler
from hivegames.teaching.teacher import Advice
from tests.quick import pairings

NAMES = ["Click me", "drag it", "{click}", "{", "Dr: No"]
HANDS = {
    "mouse": lambda player: player,
    "keyboard": Steering,
    "gamepad": lambda player: Steering(player, 1),
    "touch": Finger,
}
SOURCE = Path(hivegames.__file__).parent
# These name every device on purpose.
OF_ALL_DEVICES = {"core/text/sentence.py", "scenes/dialogs/controls.py", "scenes/play/joining.py"}
BARE = re.compile(
    r"\b(click|drag|dropping|drop (it|a)\b|the wheel|the pointer|point at|R (key|turns))", re.I
)
GESTURE = re.compile("|".join(re.escape(f"{{{name}}}") for name in WORDINGS["mouse"]))


def start(launch, game, variant, *seats):
    player = launch()
    player.app.settings.setups[game] = Choices(variant, list(seats))
    player.click(f"play:{game}", "start")
    player.await_turn()
    return player


def lines(player):
    return [text.words for text in player.app.canvas.texts]


@pytest.mark.parametrize(("name", "device"), pairings(NAMES, HANDS))
def test_a_name_is_shown_as_it_was_typed(launch, device, name):
    seats = SeatChoice("human", "amber", name), SeatChoice("human", "sky", name)
    player = start(launch, "nectar", "standard", *seats)
    hand = HANDS[device](player)
    while player.view.board.phase != "act":
        player.make(player.seat_view.legal_moves[0], hand)
        player.await_turn()
    verb = "Move" if device in ("keyboard", "gamepad") else "Drag"
    assert f"Undo {name} {verb} your bees" in player.words  # In the bar, after its buttons.

    hand.click(player.spots(f"bee:{1 - player.seat_view.seat}:")[0])
    assert f"Not yours: that is {name}’s bee." in player.words

    hand.click("log")
    assert player.has("log:close") and name in lines(player)


@pytest.mark.parametrize(("name", "device"), pairings(NAMES[:4], HANDS))
def test_a_hover_card_and_a_hint_leave_a_name_alone(launch, monkeypatch, device, name):
    seats = SeatChoice("human", "amber", name), SeatChoice("easy", "sky")
    player = start(launch, "beez", "standard", *seats)
    while player.view.board.phase == "discard":
        player.make(player.seat_view.legal_moves[0])
        player.await_turn()
    hand, card = HANDS[device](player), player.spots("card:")[0]
    if device == "mouse":
        player.hover(card)
    elif device == "touch":
        hand.down(player.where(card))
    else:
        hand.go_to(card)
    player.wait(1000)
    player.wait(2000)
    assert f"So far: {name} 0" in player.words
    if device == "touch":
        hand.up()

    # No hint names a player, but one may name a pack's piece. It comes from another process.
    why = Sentence("{Dragging} it wins {card}.", card=name)
    advice = pickle.loads(pickle.dumps(Advice(player.seat_view.legal_moves[0], why)))
    monkeypatch.setattr(player.app.worker, "ask", lambda _: SimpleNamespace(answer=[advice]))
    hand.click("hint")
    player.wait(500)
    verb = "Moving" if device in ("keyboard", "gamepad") else "Dragging"
    assert f"{verb} it wins {name}." in player.words


def test_a_colon_in_a_name_does_not_end_a_callouts_headline(launch):
    seats = SeatChoice("easy", "amber", "Dr: No"), SeatChoice("easy", "sky", "Dr: No")
    player = launch()
    player.app.settings.setups["honeycombs"] = Choices("race", list(seats))
    player.click("play:honeycombs", "start")
    player.wait_for(lambda: player.spots("tile:"))
    player.click(player.spots("tile:")[0])
    assert "The bot Dr: No has this seat:" in lines(player)


@pytest.mark.parametrize(
    ("device", "words"),
    [
        ("mouse", "Or click it, and then click where"),
        ("keyboard", "Turn a tile in your hand with R."),
        ("gamepad", "Use the right stick to move the board."),
        ("touch", "Or tap it, and then tap where"),
    ],
)
def test_the_rulebook_speaks_of_the_device_in_use(launch, device, words):
    player = launch("nectar")
    hand = HANDS[device](player)
    hand.click("rules")
    while player.app.scenes[-1].page.title != "Moving pieces":
        hand.click("next")
    assert words in player.words


@pytest.mark.parametrize("name", NAMES)
def test_a_blank_is_never_read(name):
    sentence = Sentence("{name} waits: {how}", name=name, how=Sentence("{click} {it}.", it=name))
    assert sentence == f"{name} waits: click {name}."
    for same in (sentence, copy.deepcopy(sentence)):
        assert [worded(half, "touch") for half in halves(same)] == [
            f"{name} waits:",
            f"tap {name}.",
        ]
    assert worded(name, "touch") == name
    fill = Filler(SimpleNamespace(name=name), SimpleNamespace(derive=lambda _: {}))
    assert worded(fill("{Click} {components.name}."), "touch") == f"Tap {name}."


def test_other_programs_are_given_refusals_in_plain_text(monkeypatch):
    refusal = Refusal("step", Sentence("{Drag} it."), remedy=Sentence("{Click} it."))
    monkeypatch.setattr("hivegames.core.match.Match.refusal", lambda *_: refusal)
    for given in (hivegames.new_match("nectar", 2).refusal(0, "end"), IllegalMove(refusal).refusal):
        told = msgspec.json.decode(msgspec.json.encode(given))
        assert (told["message"], told["remedy"]) == ("Drag it.", "Click it.")


def texts_in(data, key=""):
    """Each with the key that it is under."""
    if isinstance(data, str):
        yield key, data
    elif isinstance(data, dict):
        for name, value in data.items():
            yield from texts_in(value, name)
    elif isinstance(data, list):
        for value in data:
            yield from texts_in(value, key)


def test_every_gesture_in_the_teaching_is_a_placeholder_that_will_be_worded():
    paths = [path for path in folders.DATA.rglob("*.yaml") if path.name != "components.yaml"]
    texts = [pair for path in paths for pair in texts_in(convert(path, read_yaml(path), object))]
    assert not [text for _, text in texts if BARE.search(GESTURE.sub("", text))]
    worded_keys = {key for key, text in texts if GESTURE.search(text)}
    assert {"say"} <= worded_keys <= {"say", "done", "miss", "text"}


def test_every_gesture_in_the_code_is_a_placeholder_in_a_sentence():
    faults, templates = [], []
    for path in SOURCE.rglob("*.py"):
        if path.relative_to(SOURCE).as_posix() in OF_ALL_DEVICES:
            continue
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        calls = [n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "Sentence"]
        own = {call.args[0]: call for call in calls if isinstance(call.args[0], ast.Constant)}
        templates += [(node.value, [k.arg for k in call.keywords]) for node, call in own.items()]
        # The sentences of a game's refusals are templates too, which test_wording.py fills.
        worded = own if path.name != "refusals.py" else nodes
        for node in set(nodes) - docstrings:
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                text = GESTURE.sub("", node.value) if node in worded else node.value
                is_id = re.fullmatch("[a-z_:-]*", text)
                if not is_id and (BARE.search(text) or GESTURE.search(text)):
                    faults.append((path.name, node.value))
    assert not faults and templates
    for template, blanks in templates:  # A mistyped gesture, or a blank left out, would raise.
        Sentence(template, **dict.fromkeys(blanks, ""))
