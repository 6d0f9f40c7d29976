"""A phone with no browser, which can say anything."""

import contextlib
import json

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

SIZE = {"type": "size", "width": 390, "height": 844, "density": 1}


class Wire:
    def __init__(self, player, **options):
        self.player, self.group = player, player.app.phones.group
        address = self.group.address
        options = {"origin": f"http://{address}", "proxy": None, "max_size": None} | options
        self._open = contextlib.ExitStack()
        self.socket = self._open.enter_context(connect(f"ws://{address}/socket", **options))
        self.key, self.frames, self.closed, self.answers = None, [], None, True

    def close(self):
        self._open.close()

    def say(self, message):
        with contextlib.suppress(ConnectionClosed):
            self.socket.send(json.dumps(message) if isinstance(message, dict) else message)

    def hello(self, size=SIZE, **given):
        """With the link's key, unless something else is given. True if it is let in."""
        given = given if given.keys() - {"name"} else given | {"key": self.group.invitation.key}
        self.say({"type": "hello", "size": size, **given})
        self.until(lambda: self.frames or self.closed is not None)
        return self.closed is None

    def listen(self):
        try:
            while True:
                data = self.socket.recv(timeout=0)
                if isinstance(data, str):
                    self.key = data or self.key
                    continue
                self.frames.append(data)
                if self.answers:
                    self.say({"type": "shown"})
        except TimeoutError:
            pass
        except ConnectionClosed as closed:
            self.closed = closed.rcvd.reason if closed.rcvd else ""

    def until(self, done):
        self.player.wait_for(lambda: self.listen() or done(), step=0)

    def settle(self):
        self.player.wait(0)
        self.until(lambda: self.phone.is_up_to_date)

    @property
    def phone(self):
        return next(phone for phone in self.group.phones if phone.key == self.key)

    @property
    def words(self):
        return " ".join(text.words for text in self.phone.screen.canvas.texts)

    def touch(self, phase, x, y, finger=0):
        self.say({"type": "touch", "phase": phase, "finger": finger, "x": x, "y": y})

    def tap(self, spot_id):
        self.player.wait(1100)
        self.settle()
        canvas, repeats = self.phone.screen.canvas, self.phone.screen.controls.repeats
        x, y = canvas.places[spot_id].center
        repeats.forget("touch")
        for phase in ("down", "up"):
            self.touch(phase, x / canvas.rect.width, y / canvas.rect.height)
        self.until(lambda: "touch" in repeats._last)
        self.settle()

    def sit(self, seat, name="", size=SIZE):
        """The computer's dialog must be open."""
        assert self.hello(size, name=name)
        self.tap(f"seat:{seat}")
        self.player.click(f"allow:{self.phone.number}")
        self.settle()
        return self
