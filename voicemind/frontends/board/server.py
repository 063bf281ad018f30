"""The page's server: loopback only, behind a token, on a thread of its own.

A page posts words, keys or intents to `say`, and is sent each state on the socket `live`.
In an app, a later start posts its flags to `window`, one to a line, before it opens one.
"""

import asyncio
import html
import json
import logging
import secrets
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from pathlib import PurePath
from string import Template
from typing import Self

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from voicemind.frontends.board.display import PageState
from voicemind.frontends.board.messages import BODY_LIMIT, FromPage, MessageError, parse_message
from voicemind.frontends.board.windows import WindowWatch
from voicemind.language.pack import Pack
from voicemind.language.reader.line import LINE_LIMIT
from voicemind.packs import load
from voicemind.settings import SOURCE_LANGUAGE, Theme

LOOPBACK = "127.0.0.1"
_HEARTBEAT_SECONDS = 20
_PARTING_SECONDS = 2
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

_REPLACED = 4001  # The close code for a page whose place a new window has taken.

_Outbox = asyncio.Queue[str | int]  # A number closes the page's socket, with that code.


class BoardServer:
    """Serves on `listener` inside a `with` block. `post` is called on the server's thread.

    `publish` is for the loop's thread, and hands its work over. All else is the server's own.
    """

    def __init__(
        self,
        listener: socket.socket,
        post: Callable[[FromPage], None],
        theme: Theme = Theme.AUTO,
        watch: WindowWatch | None = None,
    ) -> None:
        self._listener, self._post, self._first_theme, self._watch = listener, post, theme, watch
        self._token = secrets.token_urlsafe(24)
        port = listener.getsockname()[1]
        # In the path, the token comes with every relative address. A cookie would also be sent to
        # whatever else listens on this computer.
        self.url = f"http://{LOOPBACK}:{port}/{self._token}/"
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}
        self._files = {file.name: file for file in (files(__package__) / "static").iterdir()}
        self._outboxes: set[_Outbox] = set()
        self._state: PageState | None = None
        self.first_language = SOURCE_LANGUAGE  # The page's, until a state is published.
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="board", daemon=True)

    @property
    def pack(self) -> Pack:
        return load(self._state["language"] if self._state else self.first_language)

    def __enter__(self) -> Self:
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *_: object) -> None:
        asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def publish(self, state: PageState, private: str = "") -> None:
        """`private` goes to the pages that are open now, and is not kept."""
        self._loop.call_soon_threadsafe(self._broadcast, state, private)

    def _broadcast(self, state: PageState, private: str) -> None:
        self._state = state
        message = _message(state, private)
        for outbox in self._outboxes:
            outbox.put_nowait(message)

    async def _start(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=BODY_LIMIT)
        app.on_response_prepare.append(_add_headers)
        app.router.add_get("/{token}/", self._page)
        app.router.add_get("/{token}/live", self._live)
        app.router.add_post("/{token}/say", self._say)
        if self._watch:
            app.router.add_post("/{token}/window", self._window)
        app.router.add_get("/{token}/{name}", self._file)
        # A malformed request is answered with 400. Its traceback is not for a screen reader.
        quiet = logging.Logger("board", logging.CRITICAL)
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=quiet,
            auto_decompress=False,
            shutdown_timeout=_PARTING_SECONDS,
        )
        await self._runner.setup()
        await web.SockSite(self._runner, self._listener).start()

    async def _stop(self) -> None:
        self._close_pages(WSCloseCode.OK)
        await self._runner.cleanup()

    def _close_pages(self, code: int) -> None:
        for outbox in self._outboxes:
            outbox.put_nowait(code)

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host")
        own_origin = f"http://{host}"
        token = request.raw_path.removeprefix("/").partition("/")[0]
        if not (
            host in self._hosts
            and request.headers.get("Origin", own_origin) == own_origin
            and secrets.compare_digest(token.encode(errors="replace"), self._token.encode())
        ):
            raise web.HTTPForbidden(text=self.pack.text("page-refused"))
        if (size := request.content_length or 0) > BODY_LIMIT:
            raise web.HTTPRequestEntityTooLarge(BODY_LIMIT, size)
        if request.path == f"/{token}":
            raise web.HTTPFound(f"/{token}/")
        return await handler(request)

    async def _page(self, _request: web.Request) -> web.Response:
        if self._watch:
            self._watch.page_requested()
        # The theme is in the page from the start, since a flash of white hurts some eyes.
        theme = self._state["theme"] if self._state else self._first_theme
        labels = {
            name.removeprefix("frame-").replace("-", "_"): html.escape(self.pack.text(name))
            for name in self.pack.sources
            if name.startswith("frame-")
        }
        template = Template(self._files["index.html"].read_text("utf-8"))
        kind = "app" if self._watch else "board"
        # One past the limit, so that a long line is refused and not cut.
        text = template.substitute(labels, theme=theme, kind=kind, longest=LINE_LIMIT + 1)
        return web.Response(text=text, content_type="text/html")

    async def _window(self, request: web.Request) -> web.Response:
        """The reply holds those of the flags that this game was not started with."""
        assert self._watch
        flags = (await request.read()).decode(errors="replace").splitlines()
        if not self._watch.announce():
            raise web.HTTPGone
        return web.Response(text="\n".join(flag for flag in flags if flag not in self._watch.flags))

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        media_type = _MEDIA_TYPES.get(PurePath(name).suffix)
        if name not in self._files or not media_type:
            raise web.HTTPNotFound
        return web.Response(text=self._files[name].read_text("utf-8"), content_type=media_type)

    async def _say(self, request: web.Request) -> web.Response:
        try:
            self._post(parse_message(await request.read()))
        except MessageError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        return web.Response(status=web.HTTPNoContent.status_code)

    async def _live(self, request: web.Request) -> web.WebSocketResponse:
        live = web.WebSocketResponse(
            timeout=_PARTING_SECONDS,
            heartbeat=_HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=BODY_LIMIT,
        )
        await live.prepare(request)
        if self._watch and self._watch.page_connected():
            self._close_pages(_REPLACED)
        outbox = _Outbox()
        if self._state:
            outbox.put_nowait(_message(self._state))
        self._outboxes.add(outbox)
        sending = asyncio.create_task(_send_all(outbox, live))
        last = WSMsgType.TEXT
        try:
            while last in (WSMsgType.TEXT, WSMsgType.BINARY):
                last = (await live.receive()).type  # Reading also answers pings.
        finally:
            self._outboxes.remove(outbox)
            if self._watch:
                self._watch.page_gone(cleanly=last is WSMsgType.CLOSE)
            outbox.put_nowait(WSCloseCode.GOING_AWAY)
            await sending
        return live


def _message(state: PageState, private: str = "") -> str:
    return json.dumps({"state": state, "private": private}, separators=(",", ":"))


async def _send_all(outbox: _Outbox, live: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while isinstance(message := await outbox.get(), str):
            await live.send_str(message)
        await live.close(code=message)


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
