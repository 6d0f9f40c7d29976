"""A person at the table. They act by input events alone, and read whatever is drawn."""

import gc
import itertools

import pygame

from build_scripts.puppet import Puppet
from hivegames import catalogue
from hivegames.scenes.launch import go_to_table, open_title
from hivegames.scenes.play.table_scene import TableScene
from hivegames.storage.packs.pack import load_pack
from hivegames.ui.coaching.ghost_hand import turns_to_make
from hivegames.ui.render import theme
from tests.inline_worker import InlineWorker
from tests.kept_pictures import keep_pictures
from tests.quick import amount

keep_pictures()


class Player(Puppet):
    def __init__(self, app):
        self.sent = set()  # The kinds of event that have been used.
        super().__init__(app)

    def send(self, kind, **details):
        self.sent.add(kind)
        super().send(kind, **details)

    @classmethod
    def open(
        cls,
        game=None,
        variant=None,
        seats="human,easy",
        seed=1,
        size=(1280, 720),
        pack=None,
        tips=False,
    ):
        """At the title, or at the table as `hivegames play` would be."""
        if not gc.get_freeze_count():
            gc.freeze()  # Or each change of scene would go through all that pytest holds.
        app = open_title(size)
        app.worker = amount(InlineWorker(), app.worker)
        app.settings.tips &= tips  # The bots would wait for them, in tests of other things.
        if game:
            pack = pack or load_pack(catalogue.spec(game))
            go_to_table(app, pack, variant or pack.spec.variants[0].name, seats.split(","), seed)
        return cls(app)

    @property
    def table_scene(self):
        return next(s for s in reversed(self.app.scenes) if isinstance(s, TableScene))

    @property
    def session(self):
        return self.table_scene.session

    @property
    def port(self):
        return self.table_scene.port

    @property
    def seat_view(self):
        """For looking and planning only."""
        return self.port.seat_view

    @property
    def view(self):
        return self.seat_view.view

    @property
    def history(self):
        return [step.played.text for step in self.session.shown.steps]

    @property
    def scene(self):
        return type(self.app.scenes[-1]).__name__.removesuffix("Scene")

    @property
    def refusal(self):
        callout = self.app.controls.callout
        return callout and callout.refusal

    @property
    def holding(self):
        return bool(self.app.controls.hands.grips)

    def choose(self, dropdown, value):
        self.click(dropdown, f"pick:{value}")

    def hover(self, target):
        self.move(self.where(target) + (1, 0))
        self.move(target)
        self.wait(600)

    def resize(self, size):
        self.app.window.native.size = size
        self.wait(0)
        self.wait(500)
        self.wait_for(lambda: not self.app.window.blurry, step=0)

    def perform(self, gesture, hand=None):
        """Does what the ghost hand would, with the mouse or with one of `hands.py`."""
        if gesture.target is None:
            (hand or self).click(gesture.source)
            self.wait(700)
            return
        (hand or self).carry(
            gesture.source,
            lambda: pygame.Vector2(self.app.canvas.locate(gesture.target)[0].center),
            turns_to_make(self.app.canvas, gesture),
        )
        self.wait(800)

    def carry(self, source, target, turns):
        self.pick_up(source, turns)
        self.move(target())
        self.release()

    def make(self, move, hand=None):
        """Some moves take gestures on the way, such as a peek or a turn of the tray's pages."""
        made = len(self.history)
        for _ in range(30):
            self.perform(self.gesture_for(move), hand)
            if len(self.history) > made or self.refusal or not self.session.under_way:
                return
        raise AssertionError(f"{move} is never made")

    def gesture_for(self, move):
        return self.table_scene.table.gesture(move, self.app.canvas.places)

    def await_turn(self):
        """Until a person may move, or the results are up."""
        self.wait_for(
            lambda: self.app.scenes[-1] is not self.table_scene or self.port.why_not_now() is None
        )
        self.wait(900)

    def await_results(self):
        self.wait_for(lambda: self.scene == "Results", step=2000)
        self.wait(400)
        self.key(pygame.K_SPACE)  # Skips the counting.
        self.wait(700)

    def pixels(self):
        return pygame.image.tobytes(self.picture(), "RGB")

    def check_text(self, shortened=False):
        """Nothing that is written is tiny, cut short, off the screen or on other text."""
        canvas = self.app.canvas
        assert canvas.texts
        for text in canvas.texts:
            assert text.size >= theme.SMALLEST_TEXT or text.size * canvas.scale >= 13, text
            assert canvas.rect.contains(text.rect), text
            assert shortened or not text.words.endswith("…"), text
        for one, other in itertools.combinations(canvas.texts, 2):
            assert not one.rect.inflate(-1, -3).colliderect(other.rect), (one, other)
