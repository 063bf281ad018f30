"""Play in a browser, with large pegs and strong contrast. The voice and the terminal still work."""

import argparse
import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from voicemind.cli.arguments import UsageError
from voicemind.cli.game_flags import add_game_flags, game_options, play

if TYPE_CHECKING:
    from voicemind.frontends.board.windows import WindowWatch
    from voicemind.runtime.loop import Loop

_PORTS = range(65_536)


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    parser.add_argument("--port", type=int, default=0, metavar="N", help="by default, a free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: argparse.Namespace) -> int:
    from voicemind.runtime.startup import at_terminal

    with listen(arguments.port) as listener:
        options = game_options(arguments, piped=False)
        options = replace(options, may_welcome=options.may_welcome and at_terminal())
        return play(options, lambda loop, _post: _board(loop, listener, not arguments.no_browser))


def listen(port: int) -> socket.socket:
    from voicemind.frontends.board.server import LOOPBACK

    if port not in _PORTS:
        raise UsageError(f"the port must be {_PORTS[0]} to {_PORTS[-1]}")
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else "is not allowed"
        raise UsageError(f"port {port} {cause}: choose another, or leave out --port") from None


@contextmanager
def serve(
    loop: "Loop", listener: socket.socket, watch: "WindowWatch | None" = None
) -> Iterator[str]:
    """Serve the board for as long as the block lasts. Gives the page's address."""
    from voicemind.frontends.board.display import BoardDisplay
    from voicemind.frontends.board.server import BoardServer

    server = BoardServer(listener, loop.post, loop.state.settings.theme, watch)
    server.first_language = loop.state.settings.language
    loop.displays.board = BoardDisplay(server.publish)
    with server:
        yield server.url


@contextmanager
def _board(loop: "Loop", listener: socket.socket, open_browser: bool) -> Iterator[None]:
    from voicemind.frontends.board.browser import open_in_default_browser

    with serve(loop, listener) as url:
        print(url, flush=True)
        if open_browser:
            open_in_default_browser(url)
        yield
