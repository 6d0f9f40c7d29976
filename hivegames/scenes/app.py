"""The event loop and the stack of scenes."""

import functools
import gc
import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from hivegames.bots.worker import Worker
from hivegames.scenes.base import BaseScene
from hivegames.scenes.recording import record_saved_game
from hivegames.scenes.renderer import Renderer
from hivegames.storage.players.layout import players_database
from hivegames.storage.players.people import People
from hivegames.storage.players.records import Records
from hivegames.storage.saves.index import SaveIndex
from hivegames.storage.settings import SettingsFile
from hivegames.ui.canvas import Canvas
from hivegames.ui.coaching.speech import SPEECH
from hivegames.ui.input.controls import Controls
from hivegames.ui.input.devices.hub import Devices
from hivegames.ui.input.devices.keyboard import as_shortcut
from hivegames.ui.input.hotspots import Action
from hivegames.ui.render import fonts, memory
from hivegames.ui.render.motion import Motion
from hivegames.ui.render.sound import Sounds
from hivegames.ui.render.window import Window
from hivegames.ui.widgets import callouts, focus_ring, notices, popups
from hivegames.ui.widgets.clear_place import ClearPlace
from hivegames.ui.widgets.key_reminder import KeyReminder
from hivegames.ui.widgets.notices import Notice

if TYPE_CHECKING:
    from hivegames.scenes.phones.link import PhoneLink

_FRAME_RATE, _RESTING_RATE, _MINIMISED_RATE = 60, 30, 5
_REST_AFTER = 2000  # Milliseconds with no input and no animation.
# A longer gap means that the computer slept, which should not cost anyone a race.
_LONGEST_FRAME = 250
# More than a frame makes, so that only real growth starts the garbage collector, which stalls us.
_YOUNG_OBJECTS = 20_000
# After these, the screen is drawn again before the next event, which may aim at what they changed.
_DECISIVE = (pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.FINGERUP, pygame.CONTROLLERBUTTONDOWN)
# A gamepad at rest trembles, and SDL reports all that it does a second time, as a joystick's.
_CHATTER = (pygame.JOYAXISMOTION, pygame.CONTROLLERSENSORUPDATE, pygame.CONTROLLERTOUCHPADMOTION)
_TREMBLE = 10_000
# After these, the window's surface may have lost the last frame.
_WIPING = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)
# Whether the window is out of sight after each of these.
_MINIMISED = {
    **dict.fromkeys((pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN), True),
    **dict.fromkeys((pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN), False),
}


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        gc.set_threshold(_YOUNG_OBJECTS)
        self.settings_file = SettingsFile()
        self.settings = self.settings_file.settings
        self.window, self._sized = Window(size, self.settings.window), size is not None
        self._players = players = players_database()
        self.people, self.records = People(players, self.settings_file), Records(players)
        self.saves = SaveIndex(functools.partial(record_saved_game, self.records))
        self.sounds = Sounds()
        self.motion = Motion()
        self.controls = Controls(self.motion, self.sounds.play)
        self.worker = Worker()
        self.phones: PhoneLink | None = None
        self.scenes: list[BaseScene] = []
        self.running = True
        self.frames = 0
        self.on_drop: Callable[[Path], object] = lambda path: None  # A file was dropped here.
        self.on_help: Callable[[], object] = lambda: None  # F2 was pressed.
        self._notices: dict[Notice, BaseScene | None] = {}  # With the scene that each is about.
        self._notice_place = ClearPlace()
        self.devices = Devices(self.window, self.controls, self.motion, lambda: self.scenes[-1])
        self.key_reminder = KeyReminder(self.devices)
        self._renderer = Renderer(self.window, self.motion, self.controls, self._draw_scenes)
        self._minimised, self._busy_at = False, 0.0
        pygame.key.stop_text_input()
        self.apply_settings()
        self._given: tuple[str | None, ...] = ()  # The files' notices, each of which is given once.
        self._take_notices()

    def apply_settings(self) -> None:
        settings = self.settings
        self.sounds.volume = 0 if settings.muted else (settings.volume / 100) ** 2
        self.motion.set_pace(settings.speed, settings.reduced_motion)
        self.window.set_full_screen(settings.full_screen)

    def save_settings(self) -> None:
        self.apply_settings()
        self.settings_file.save()
        self._take_notices()

    def _take_notices(self) -> None:
        notices = (self.settings_file.notice, self._players.notice)
        for notice in (notice for notice in notices if notice not in self._given):
            self.notify(notice)
        self._given = notices

    def push(self, scene: BaseScene) -> None:
        self._change_scene(fade=not scene.overlay)
        for under in self.scenes[-1:]:
            under.paused()
        self.scenes.append(scene)

    def is_running(self, scene: BaseScene) -> bool:
        return scene is self.scenes[-1] and not self._minimised

    def remove(self, scene: BaseScene, then: Action | None = None) -> None:
        """Takes this scene off the stack with all above it, unless that would lose a game.

        Then the player is asked first, so whatever is to follow must be given as `then`.
        """
        going = self.scenes[self.scenes.index(scene) :] if scene in self.scenes else []
        if all(one.may_leave(lambda: self.remove(scene, then)) for one in going):
            self.discard(scene)
            if then:
                then()

    def discard(self, scene: BaseScene) -> None:
        """As `remove`, without asking."""
        self._change_scene(fade=not scene.overlay)
        if not scene.overlay:
            memory.tidy()  # Scenes that were left earlier hold pictures.
        while scene in self.scenes:
            self.scenes.pop().left()
        self._notices = {
            one: about for one, about in self._notices.items() if about in (None, *self.scenes)
        }
        self.scenes[-1].uncovered()

    def go_home(self, then: Action | None = None) -> None:
        if self.scenes[1:]:
            self.remove(self.scenes[1], then)
        elif then:
            then()

    def notify(self, words: str | None, about: BaseScene | None = None, warns: bool = True) -> None:
        """They stay in the window until they are clicked, or the scene that they are about goes."""
        if words:
            self._notices.setdefault(Notice(words, warns), about)
            self.redraw()

    def draw_notice_in_panel(self, canvas: Canvas) -> None:
        if (notice := self._notice) and canvas.live:
            notices.draw_in_panel(canvas, notice, lambda: self.withdraw(notice.words))

    @property
    def _notice(self) -> Notice | None:
        """The latest. One that is about a scene waits while another lies over that."""
        due = (
            one
            for one, about in reversed(self._notices.items())
            if about in (None, self.scenes[-1])
        )
        return next(due, None)

    def withdraw(self, words: str) -> None:
        for notice in [one for one in self._notices if one.words == words]:
            del self._notices[notice]
            self.redraw()

    def quit(self) -> None:
        if all(scene.may_leave(self.quit) for scene in list(self.scenes)):
            self.running = False

    def redraw(self) -> None:
        self._renderer.stale = True

    def fade(self) -> None:
        """What is on screen dissolves into the frames that follow."""
        self._renderer.fade()

    @property
    def canvas(self) -> Canvas:
        """The last frame's."""
        return self._renderer.canvas

    @property
    def frame_rate(self) -> int:
        """How often to look for input. Each look costs a little, even if it finds none."""
        if self.phones:
            return _FRAME_RATE
        if self._minimised:
            return _MINIMISED_RATE
        return _RESTING_RATE if self.motion.now - self._busy_at > _REST_AFTER else _FRAME_RATE

    def run(self) -> None:
        clock, elapsed = pygame.Clock(), 0
        while self.running:
            self.frame(elapsed)
            elapsed = min(clock.tick(self.frame_rate), _LONGEST_FRAME)

    def frame(self, elapsed: float) -> None:
        """One turn of the loop. It draws only if something has changed."""
        self.motion.now += elapsed
        events = pygame.event.get()
        self._renderer.follow_window()
        for event in events:
            self._handle(as_shortcut(event))
            if event.type in _DECISIVE and event is not events[-1]:
                self._draw()
        if self.frames == 1:
            self.devices.gamepads.start()
        self._renderer.stale |= self.devices.update(elapsed)
        self.window.remember_place(self.motion.now)
        self._mind_screensaver()
        self.worker.poll()
        if self.phones:
            self.phones.receive()
        if not self._minimised:
            self.scenes[-1].update(elapsed)
        if self.phones:
            self.phones.draw()
        self._take_notices()
        if events or self.motion.wake_at <= self.motion.now:
            self._busy_at = self.motion.now
        if not self._minimised and (self._renderer.stale or self.motion.now >= self.motion.wake_at):
            self._draw()
        self.frames += 1

    def close(self) -> None:
        if self.phones:
            self.phones.close()
        while self.scenes:
            self.scenes.pop().left()
        self.worker.close()
        self._renderer.stop_sharpening()
        self.window.remember_place(math.inf)
        if not self._sized and self.settings.window != self.window.placement:
            self.settings.window = self.window.placement
            self.settings_file.save()
        fonts.forget()
        self.window.native.destroy()
        pygame.quit()

    def _mind_screensaver(self) -> None:
        """A desktop does not count a gamepad or a phone as somebody being there."""
        phones = self.phones.group.phones if self.phones else []
        allowed = not self.devices.gamepad_in_play and all(phone.away for phone in phones)
        if allowed != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(allowed)

    def _handle(self, event: Event) -> None:
        if event.type in _CHATTER:
            return
        if event.type != pygame.CONTROLLERAXISMOTION or abs(event.value) > _TREMBLE:
            self.redraw()
            self.motion.stir()
        if event.type in _WIPING:
            self._renderer.repaint()
        if event.type in _MINIMISED:
            self._minimised = _MINIMISED[event.type]
            if self._minimised:
                self.scenes[-1].paused()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self.window.note_maximised(event.type == pygame.WINDOWMAXIMIZED)
        elif event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            self.window.note_moved(self.motion.now)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            filled = self.window.fills_screen
            self.window.set_full_screen(filled)  # SDL may not have been told.
            self.settings.full_screen = not filled
            self.save_settings()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F2:
            self.on_help()
        elif not self.scenes[-1].take_typing(event):
            self.devices.handle(event)

    def _change_scene(self, fade: bool) -> None:
        self.controls.let_go()
        self.controls.callout = None
        self.controls.offer({})
        self.redraw()
        if fade:
            self.fade()

    def _draw(self) -> None:
        if self.phones:
            self.phones.follow()
        with self._renderer.frame() as canvas:
            self._draw_scenes(canvas)
            self._draw_over_scenes(canvas)

    def _draw_over_scenes(self, canvas: Canvas) -> None:
        # It waits while the coach is speaking, whose card it would cover.
        if (notice := self._notice) and not {notices.NOTICE, SPEECH} & canvas.hotspots.keys():
            notices.draw(canvas, self._notice_place, notice, lambda: self.withdraw(notice.words))
        if self.controls.callout:
            callouts.draw(canvas, self.controls.callout)
        self.controls.crowded = self.scenes[-1].crowded
        self.controls.repeats.context = self.scenes[-1].context()
        self.controls.offer(canvas.hotspots, canvas.lit, canvas.lanes)
        self.scenes[-1].drawn()
        self.devices.follow()
        focus_ring.draw(canvas, self.devices.cursors)
        self.key_reminder.draw(canvas)
        popups.draw_tip(canvas)

    def _draw_scenes(self, canvas: Canvas) -> None:
        canvas.larger_text = self.settings.larger_text
        base = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[base:]:
            canvas.live, canvas.info_room = scene is self.scenes[-1], None
            scene.draw(canvas)
