"""Names in the setup, and keys on any keyboard."""

import pygame
import pytest

from hivegames import catalogue
from hivegames.storage.packs.new_pack import write_pack
from tests.saves.test_at_the_table import drop, make_moves


def names(player):
    player.click("start")
    return [seat.name for seat in player.session.seats]


def name_seat(player, seat, name):
    player.click(f"name:{seat}")
    player.type(name)


def test_making_a_seat_a_person_keeps_its_name_the_variant_and_every_row(launch):
    player = launch()
    player.click("play:honeycombs")
    name_seat(player, 1, "Gran")
    places = dict(player.app.canvas.places)
    player.choose("kind:1", "human")
    assert {name: player.app.canvas.places.get(name) for name in places} == places
    player.choose("kind:1", "hard")
    player.choose("kind:1", "human")
    assert names(player)[1] == "Gran" and player.session.choices.variant == "race"


def test_a_name_outlasts_a_smaller_variant_a_removed_seat_and_going_back(launch):
    player = launch()
    player.click("play:nectar", "variant:multiplayer")
    for seat, name in enumerate("ABCD"):
        name_seat(player, seat, name)
    player.click("variant:standard", "remove:2", "add-bot", "add-bot", "back", "play:nectar")
    assert names(player) == list("ABCD")


def test_a_name_may_have_60_characters(launch):
    player = launch()
    player.click("play:beez")
    name_seat(player, 0, "ab" * 40)
    assert names(player)[0] == "ab" * 30


@pytest.mark.parametrize(
    ("clipboard", "name"), [("Zoë".encode("latin-1"), "Zoë"), (b"A\tB\r\n", "A B"), (b"", "Ann")]
)
def test_pasting(launch, monkeypatch, clipboard, name):
    monkeypatch.setattr(pygame.scrap, "get_text", clipboard.decode)
    player = launch()
    player.click("play:beez")
    name_seat(player, 0, "Ann")
    player.click("colour:0", "outside", "name:0")
    player.key(pygame.K_v, pygame.KMOD_CTRL)
    assert names(player)[0] == name


def compose(player, text):
    player.send(pygame.TEXTEDITING, text=text, start=0, length=0)


def test_composing_is_shown_beside_its_candidates_and_keeps_its_own_keys(launch, monkeypatch):
    rects = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", rects.append)
    player = launch(size=(1920, 1080))
    player.click("play:beez")
    name_seat(player, 0, "Bo")
    compose(player, "hachi")
    assert "Bohachi" in player.words
    field = player.app.controls.hotspots["name:0"].rect
    assert field.collidepoint(pygame.Vector2(rects[-1].center) / 1.5)
    player.key(pygame.K_BACKSPACE)
    compose(player, "h")
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text="", start=0, length=0))
    player.key(pygame.K_BACKSPACE)  # The very key that emptied it.
    compose(player, "はち")
    player.key(pygame.K_RETURN)
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="蜂"))
    player.key(pygame.K_RETURN)
    compose(player, "の")
    assert names(player)[0] == "Bo蜂の"


def press(player, letter, scancode, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        player.send(kind, key=ord(letter), scancode=scancode, mod=mod, unicode=letter)
    player.wait(1000)


@pytest.mark.parametrize("letters", ["уряе", "εηζτ", "קיזא", "ثائف"])
def test_shortcuts_work_on_a_layout_with_no_latin_letters(launch, letters):
    e, h, z, t = letters
    make_moves(player := launch("nectar"), 1)
    press(player, e, pygame.KSCAN_E)
    assert player.history[-1] == "roll"
    press(player, h, pygame.KSCAN_H)
    assert player.has("speech:close")
    press(player, z, pygame.KSCAN_Z, pygame.KMOD_LCTRL)
    assert "Take it back?" in player.words
    player.click("no")
    press(player, t, pygame.KSCAN_T)
    assert player.scene == "Rulebook"


def test_a_latin_layout_keeps_its_own_letters(launch):
    make_moves(player := launch("nectar"), 1)
    for letter in ".ğ":  # Where others have E, on Dvorak and on Turkish F.
        press(player, letter, pygame.KSCAN_E)
    assert player.history[-1] != "roll"
    press(player, "e", pygame.KSCAN_D)
    assert player.history[-1] == "roll"


@pytest.mark.parametrize(
    ("clicks", "then"),
    [
        (("learn:beez", "lesson:8"), "Coached"),
        (("settings",), "Title"),
        (("about",), "Title"),
        (("play:beez", "start", "menu"), "Game"),
        (("settings", "afresh"), "Question"),  # What cannot be taken back needs an answer.
    ],
)
def test_the_first_enter_presses_a_dialogs_main_button(launch, clicks, then):
    player = launch()
    player.click(*clicks)
    player.key(pygame.K_RETURN)
    assert player.scene == then


def test_the_first_enter_checks_a_faulty_pack_again(launch, tmp_path):
    path = write_pack(catalogue.spec("beez"), tmp_path / "pack")
    good = path.read_text("utf-8")
    path.write_text(f"{good}\nflavour: heather\n", "utf-8")
    drop(player := launch(), path.parent)
    path.write_text(good, "utf-8")
    player.key(pygame.K_RETURN)
    assert "This pack is ready" in player.words
    player.click("yes", "start")
    assert "Setting up, pack" in player.words
