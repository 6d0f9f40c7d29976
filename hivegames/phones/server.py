"""Serves the page and carries messages, in a thread, so that no phone can hold up the table."""

import asyncio
import contextlib
import logging
import socket
import threading
from collections import deque
from collections.abc import Iterator
from http import HTTPStatus

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.typing import Origin

from hivegames.phones import messages
from hivegames.phones.addresses import Address
from hivegames.phones.allowance import Allowance
from hivegames.phones.messages import Frame, Hello, Message, Size
from hivegames.storage import folders

MOST_SOCKETS, MOST_FROM_ONE = 64, 24  # A browser opens several to fetch the page.
LONGEST_MESSAGE = 1024  # Bytes.
MESSAGES = (150, 300)  # In a second, and in a burst.
BYTES = (200_000, 50_000)  # Sent, likewise. Beyond it, animations skip frames.
PATIENCE = 4  # Seconds, for a request, a hello and the answer to a ping.
_RESIZE = 40  # It counts as so many messages, since all the art is made again.
_REFUSED, _OVER = 4000, 4001  # The page shows the reason, and does not try again by itself.
_STOPPED = "The computer has stopped using phones. For another game, scan its new code."
_HEARTBEAT = 1  # Seconds. A page cannot see pings, and hides its picture if it hears nothing.
_FILES = {
    "/": ("index.html", "text/html"),
    "/phone.js": ("phone.js", "text/javascript"),
    "/phone.css": ("phone.css", "text/css"),
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Connection": "close",
    "X-Content-Type-Options": "nosniff",
}
# A stranger's bad request is no error of ours.
_SILENT = logging.Logger("phones", logging.CRITICAL)


class Connection:
    """One phone's socket. Its methods are for the main thread."""

    def __init__(self, websocket: ServerConnection) -> None:
        self.sent = Allowance(*BYTES)
        self._websocket = websocket
        self._outbox = asyncio.Queue[Frame | str]()

    def send(self, item: Frame | str) -> None:
        self._websocket.loop.call_soon_threadsafe(self._outbox.put_nowait, item)

    def turn_away(self, reason: str) -> None:
        closing = self._websocket.close(_REFUSED, reason)
        asyncio.run_coroutine_threadsafe(closing, self._websocket.loop)

    def drop(self) -> None:
        self._websocket.loop.call_soon_threadsafe(self._websocket.transport.abort)

    async def write(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            while True:
                item: Frame | str = ""
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_HEARTBEAT):
                        item = await self._outbox.get()
                data = item.encode() if isinstance(item, Frame) else item
                self.sent.spend(len(data))
                await self._websocket.send(data)


class Server:
    def __init__(self, address: Address) -> None:
        """Raises OSError."""
        listener = socket.create_server((address.host, address.port))
        self.address = f"{address.host}:{listener.getsockname()[1]}"
        self._inbox = deque[tuple[Connection, Message | None]]()
        self._loop, self._stop = asyncio.SelectorEventLoop(), asyncio.Event()
        serving = self._serve(listener)
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=(serving,), name="phones", daemon=True
        )
        self._thread.start()

    def received(self) -> Iterator[tuple[Connection, Message | None]]:
        """None is a connection's last."""
        return (self._inbox.popleft() for _ in range(len(self._inbox)))

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()
        self._loop.close()

    async def _serve(self, listener: socket.socket) -> None:
        sockets: dict[asyncio.BaseTransport, str] = {}

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                sockets[transport] = peer = (self.remote_address or [""])[0]
                if len(sockets) > MOST_SOCKETS or [*sockets.values()].count(peer) > MOST_FROM_ONE:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                del sockets[self.transport]
                super().connection_lost(exc)

        server = await serve(
            self._talk,
            sock=listener,
            origins=[Origin(f"http://{self.address}")],
            process_request=self._answer,
            create_connection=Counted,
            compression=None,
            max_size=LONGEST_MESSAGE,
            open_timeout=PATIENCE,
            ping_interval=PATIENCE / 2,
            ping_timeout=PATIENCE,
            close_timeout=0.2,
            server_header=None,
            logger=_SILENT,
        )
        await self._stop.wait()
        server.close(code=_OVER, reason=_STOPPED)
        await asyncio.sleep(0.02)  # For that to go out. Nobody is waited for.
        for transport in [*sockets]:
            assert isinstance(transport, asyncio.Transport)
            transport.abort()
        await server.wait_closed()

    def _answer(self, websocket: ServerConnection, request: Request) -> Response | None:
        """The page is the same for all, and holds nothing of a game."""
        if request.headers.get_all("Host") != [self.address]:
            return websocket.respond(HTTPStatus.FORBIDDEN, "Use the address on the screen.\n")
        if request.path == "/socket":
            return None
        name, kind = _FILES.get(request.path.partition("?")[0], ("", ""))
        if not name:
            return websocket.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        body = (folders.DATA / "phone" / name).read_bytes()
        policy = f"default-src 'self'; connect-src ws://{self.address}; frame-ancestors 'none'"
        own = {
            "Content-Type": f"{kind}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Content-Security-Policy": policy,
        }
        return Response(HTTPStatus.OK, "OK", Headers(_HEADERS | own), body)

    async def _talk(self, websocket: ServerConnection) -> None:
        connection, allowance, first = Connection(websocket), Allowance(*MESSAGES), True
        writer = asyncio.create_task(connection.write())
        try:
            while not allowance.used_up:
                async with asyncio.timeout(PATIENCE if first else None):
                    message = messages.decode(await websocket.recv(decode=False))
                if isinstance(message, Hello) != first:
                    break
                allowance.spend(_RESIZE if isinstance(message, Size) else 1)
                self._inbox.append((connection, message))
                first = False
        except (ConnectionClosed, TimeoutError, msgspec.DecodeError, UnicodeError):
            pass
        finally:
            writer.cancel()
            websocket.transport.abort()
            self._inbox.append((connection, None))
