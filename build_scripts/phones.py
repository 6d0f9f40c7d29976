"""Chromium as a phone, worked by touches. The tests, a benchmark and the screenshots use it."""

import contextlib
import shutil
from collections.abc import Iterator, Sequence
from typing import Any

from playwright.sync_api import Browser, sync_playwright
from pygame import Vector2

from build_scripts.puppet import Puppet, Target
from hivegames.phones.addresses import Address
from hivegames.phones.messages import Touch, Turn
from hivegames.phones.phone import Phone
from hivegames.scenes.phones.opening import listen, use_phones
from hivegames.scenes.play.scene import GameScene, deal_game
from hivegames.scenes.setup.form import Form
from hivegames.session.base import Session
from hivegames.ui.coaching.ghost_hand import turns_to_make
from hivegames.ui.input.controls import TOUCH
from hivegames.ui.table import Gesture

UPRIGHT, SIDEWAYS, TABLET = (390, 844), (844, 390), (1180, 820)


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    """It can reach this computer alone."""
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[offline, "--no-proxy-server"]
        )


class Tab:
    """A phone's browser. It knows nothing of the program but the link."""

    def __init__(self, browser: Browser, size: tuple[int, int] = UPRIGHT, density: int = 3) -> None:
        self.size = Vector2(size)
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=density,
            is_mobile=True,
            has_touch=True,
        )
        self.page = self.context.new_page()
        self.errors: list[object] = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self._devtools = self.context.new_cdp_session(self.page)

    def open(self, link: str, name: str = "") -> None:
        self.page.goto(link)
        self.page.fill("#name", name)
        self.page.press("#name", "Enter")

    def touch(self, kind: str, *fingers: tuple[int, Vector2]) -> None:
        points = [{"id": number, "x": at.x, "y": at.y} for number, at in fingers]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


class Handset(Tab):
    """With the program in this process, so that it can read what is drawn for it."""

    def __init__(
        self, browser: Browser, puppet: Puppet, size: tuple[int, int] = UPRIGHT, density: int = 3
    ) -> None:
        super().__init__(browser, size, density)
        self.puppet = puppet
        self.touched: list[tuple[str, tuple[tuple[int, Vector2], ...]]] = []
        self._heard: list[Touch | Turn] = []
        self._at = Vector2()

    def join(self, name: str = "") -> None:
        link = self.puppet.app.phones
        assert link is not None
        before = set(link.group.phones)
        self.open(link.group.link, name)
        self.puppet.wait_for(lambda: set(link.group.phones) - before, step=0)
        self.phone: Phone = next(iter(set(link.group.phones) - before))
        handle = self.phone.screen.handle

        def overhear(message: Touch | Turn) -> None:
            self._heard.append(message)
            handle(message)

        self.phone.screen.handle = overhear  # type: ignore[method-assign]
        self.settle()

    def sit(self, seat: int | str, name: str = "") -> None:
        """The computer's dialog must be open."""
        self.join(name)
        self.click(f"seat:{seat}")
        allow = f"allow:{self.phone.number}"
        self.puppet.wait_for(lambda: allow in self.puppet.app.controls.hotspots)
        self.puppet.click(allow)
        self.settle()

    def settle(self) -> None:
        """Until the page shows all that has happened."""
        self.puppet.wait(0)
        self.puppet.wait_for(lambda: self.phone.is_up_to_date, step=0)

    @property
    def words(self) -> str:
        return " ".join(text.words for text in self.phone.screen.canvas.texts)

    def has(self, spot_id: str) -> bool:
        return spot_id in self.phone.screen.controls.hotspots

    @property
    def unit(self) -> float:
        """In CSS pixels."""
        return self.size.x / self.phone.screen.canvas.rect.width

    def where(self, target: Target) -> Vector2:
        """In units."""
        places = self.phone.screen.canvas.places
        return Vector2(places[target].center if isinstance(target, str) else target)

    def _do(self, kind: str, *fingers: tuple[int, Vector2]) -> None:
        phase = {"touchStart": "down", "touchMove": "move"}.get(kind, "up")
        self._heard.clear()
        self.touched.append((kind, fingers))
        self.touch(kind, *fingers)
        self.puppet.wait_for(lambda: any(_phase(one) == phase for one in self._heard), step=0)
        self.settle()

    def press(self, target: Target) -> None:
        point, controls = self.where(target), self.phone.screen.controls
        while controls.is_doubled(TOUCH, point, next(iter(controls.under(point)), None)):
            self.puppet.wait(250)
        self._at = point * self.unit
        self._do("touchStart", (0, self._at))

    def move(self, target: Target) -> None:
        self._at = self.where(target) * self.unit
        self._do("touchMove", (0, self._at))

    def release(self) -> None:
        self._do("touchEnd")

    def click(self, *targets: Target) -> None:
        for target in targets:
            self.press(target)
            self.release()

    def pick_up(self, source: Target, turns: int = 0) -> None:
        """It is turned by a second finger, the short way round."""
        self.press(source)
        self.move(self.where(source) + (0, -24))
        second = (1, Vector2(2 if turns > 3 else self.size.x - 2, self.size.y / 2))
        for _ in range(min(turns, 6 - turns)):
            self._do("touchStart", (0, self._at), second)
            self._do("touchEnd", second)

    def perform(self, gesture: Gesture) -> None:
        if gesture.target is None:
            self.click(gesture.source)
            return
        self.pick_up(gesture.source, turns_to_make(self.phone.screen.canvas, gesture))
        self.move(gesture.target)
        self.release()

    def turn_round(self) -> None:
        self.size, before = self.size.yx, self.phone.screen.surface
        self.page.set_viewport_size({"width": int(self.size.x), "height": int(self.size.y)})
        self.puppet.wait_for(lambda: self.phone.screen.surface is not before, step=0)
        self.settle()

    def gesture_for(self, move: Any) -> Gesture | None:
        page: Any = self.phone.screen.page
        table = page.table if self.phone.screen.shows_table else page.hand
        gesture: Gesture | None = table and table.gesture(move, self.phone.screen.canvas.places)
        return gesture


def start_race(handsets: Sequence[Handset], race: Session) -> None:
    for handset in handsets:
        handset.settle()
        handset.click("ready")
    handsets[0].puppet.wait_for(lambda: race.under_way)
    for handset in handsets:
        handset.settle()


def race_with_phones(
    puppet: Puppet, browser: Browser, form: Form, seed: int, density: int = 3
) -> tuple[Session, list[Handset]]:
    """Side by side, with a phone in every seat. It returns as the tiles turn up."""
    app, form.choices.side_by_side = puppet.app, True
    app.go_home()
    app.push(scene := GameScene(app, deal_game(form.pack, form.snapshot(), form.setup(), seed)))
    listen(app, Address("127.0.0.1"))
    use_phones(app)
    handsets = [Handset(browser, puppet, density=density) for _ in form.seats]
    for seat, handset in enumerate(handsets):
        handset.sit(seat)
    puppet.click("done")
    start_race(handsets, scene.session)
    return scene.session, handsets


def _phase(message: Touch | Turn) -> str:
    return message.phase if isinstance(message, Touch) else "turn"
