"""Changing a secret changes no pixel until its owner asks for it, unless the game is practice.

The same random things are done in twin games, and every frame is compared.
"""

import functools
import random
import shutil
import zlib

import pygame
import pytest

from hivegames import catalogue
from hivegames.session.race import Phase, RaceSession
from hivegames.session.secrets import Secrets
from hivegames.storage.saves import library
from hivegames.storage.saves.autosaver import Autosaver
from hivegames.storage.saves.writing import write_save
from tests.fair_play.twins import Scripted, twins
from tests.quick import amount, pairings

TABLES = [
    (game, variant.name)
    for game in catalogue.GAMES
    for variant in catalogue.spec(game).variants
    if variant.secrets or (variant.racing and variant.players[-1] > 1)
]
# Who sits down, and the seat whose secret is changed.
COMPANIES = [
    ("human,human", 0),
    ("human,easy", 1),
    ("easy,human,human", 2),
    ("human,human,easy", 2),
    ("human,easy", 0),
    ("easy,easy", 0),
]
PEEKS = ("secret:", "look", "ready")


class Walk:
    """It keeps its own account of who may see what."""

    def __init__(self, player, twin, owner, seed):
        self.player, self.line, self.owner, self.rng = player, twin.line, owner, random.Random(seed)
        seats = twin.record.metadata.choices.seats
        self.people = {n for n, seat in enumerate(seats) if seat.is_person}
        self.racing = twin.record.pack.spec.variant(twin.record.setup.variant).racing
        self.asked = self.minimised = False
        self.frames, self.done = [], []
        player.app.worker = Scripted(self.next_moves)
        player.click("resume")
        player.wait(500)
        self.session = player.session
        frame = player.app.frame

        def watched(elapsed):
            frame(elapsed)
            self.watch()

        player.app.frame = watched

    def next_moves(self, seat):
        if self.racing:
            return [move for mover, move in self.line if mover == seat]
        return [move for _, move in self.line[len(self.player.history) :]]

    def watch(self):
        player, session = self.player, self.session
        self.asked &= self.owner in session.match.to_move
        if self.racing:
            running = session.phase in (Phase.RACING, Phase.STOPPED)
            allowed = running and session.viewer == self.owner
            allowed &= (player.scene == "Game" and not self.minimised) or not self.people
            allowed |= session.to_score  # The scoring lays every tray open.
        else:
            allowed = self.asked or self.people == {self.owner}
        allowed |= session.practice
        picture = zlib.crc32(player.app.window.surface.get_buffer())
        self.frames.append((allowed, picture, self.done[-1:], player.words))

    def run(self, steps):
        acts = [self.move] * 4 + [self.hand_over] * 3 + [self.linger, self.peek, self.hint]
        acts += [self.undo, self.replay, self.pause, self.leave_and_resume]
        for _ in range(steps):
            if self.racing and self.rng.random() < 0.8:
                self.player.click(*self.player.spots("ready"))
                self.player.wait(2500)
                self.player.wait(400)
            if self.player.scene != "Game" or self.session.practice:
                break
            act = self.rng.choice(acts)
            self.done.append(act.__name__)
            act()
            for pause in (60, 200, 1000):
                self.player.app.frame(pause)
        return self.frames

    def ask(self):
        session = self.session
        self.asked |= session.viewer == self.owner and session.port().why_not_now() is None

    def move(self):
        player, session = self.player, self.session
        if session.port().why_not_now():
            self.linger()
            return
        moves = self.next_moves(session.viewer)
        if self.racing:
            moves = [move for move in moves if move not in player.view.racers[session.viewer].comb]
        made = len(player.history)
        while moves and len(player.history) == made and not player.refusal:
            if player.has("speech:next") or player.has("speech:close"):
                player.click(*player.spots("speech:next"), *player.spots("speech:close"))
                continue
            gesture = player.gesture_for(moves[0])
            if gesture.source.startswith(PEEKS):
                self.ask()
            player.perform(gesture)
        player.move((3, 716))

    def linger(self):
        for _ in range(3):
            self.player.wait(1100)

    def peek(self):
        for spot in [s for prefix in PEEKS for s in self.player.spots(prefix)][:1]:
            self.ask()
            self.player.click(spot)

    def hint(self):
        self.player.click("hint")
        if self.player.has("yes"):
            self.ask()
            self.player.click("yes")

    def answer(self):
        """Mostly no, since a practice game has nothing left to hide."""
        agreed = self.rng.random() < 0.1
        if not self.player.has("yes"):
            return True
        self.player.click("yes" if agreed else "no")
        return agreed

    def hand_over(self):
        seat = self.rng.randrange(len(self.session.seats))
        kind = "easy" if self.session.seats[seat].is_person else "human"
        self.player.click("menu")
        self.player.choose(f"kind:{seat}", kind)
        if self.answer():
            self.asked = False
            self.people |= {seat} if kind == "human" else set()
        self.player.click("resume")

    def undo(self):
        self.player.click("undo")
        self.answer()
        if self.rng.random() < 0.5:
            self.player.click("redo")

    def replay(self):
        player = self.player
        player.click("menu", "replay")
        player.key(pygame.K_END)
        for _ in self.session.seats:
            player.click("eye")
            player.wait(600)
            player.click(*player.spots("secret:0"), *player.spots("look"))
        player.click("log", "log", "cross", "resume")

    def pause(self):
        player, way = self.player, self.rng.choice(["menu", "rules", "log", "minimise"])
        if way == "minimise":
            self.minimised = True
            player.send(pygame.WINDOWMINIMIZED)
            player.wait(5000)
            player.send(pygame.WINDOWRESTORED)
            self.minimised = False
        else:
            player.click(way)
            player.wait(5000)
            player.click("log" if way == "log" else "close")

    def leave_and_resume(self):
        if self.session.autosaver.in_use:
            self.player.click("menu", "leave")
            self.player.wait(500)
            self.asked = False
            self.player.click("resume")
            self.session = self.player.session


@pytest.fixture
def compare(launch, monkeypatch, home):
    """Gives the frames that differ: those in which that is allowed, and the leaks."""
    # A bot waits for the last save, so the disk's pace would set the twins apart.
    monkeypatch.setattr(Autosaver, "ready", functools.partialmethod(Autosaver.ready, wait=True))

    def frames_of(twin, owner, seed, steps):
        launch()
        shutil.rmtree(home)
        library.folder().mkdir(parents=True)
        write_save(library.folder() / "twin.hivesave", twin.record)
        return Walk(launch(size=(800, 450), tips=seed % 2 == 1), twin, owner, seed).run(steps)

    def run(game, variant, metadata, seed, steps):
        kinds, owner = metadata
        pair = twins(game, variant, kinds.split(","), owner, seed)
        ours, theirs = (frames_of(twin, owner, seed, steps) for twin in pair)
        differing = [one for one, other in zip(ours, theirs, strict=False) if one[1] != other[1]]
        leaks = [(done, words) for allowed, _, done, words in differing if not allowed]
        assert leaks or len(ours) == len(theirs) or ours[-1][0], "the twins went different ways"
        return len(differing) - len(leaks), leaks

    return run


@pytest.mark.parametrize(("table", "seed"), pairings(TABLES, range(amount(4, 12))), ids=str)
def test_a_secret_changes_no_pixel_until_its_owner_asks(compare, table, seed):
    _, leaks = compare(*table, COMPANIES[seed % len(COMPANIES)], seed, amount(9, 30))
    assert not leaks[:1]


def test_it_would_catch_cards_that_turn_up_when_the_other_person_leaves(compare, monkeypatch):
    monkeypatch.setattr(Secrets, "are_shown", lambda self, seat: True)
    assert compare("beez", "standard", COMPANIES[0], 0, 4)[1]


def test_it_would_catch_a_race_that_stays_face_up_in_a_pause(compare, monkeypatch):
    monkeypatch.setattr(RaceSession, "pause", lambda self: None)
    seen, leaks = compare("honeycombs", "race", COMPANIES[4], 2, 10)
    assert seen and leaks
