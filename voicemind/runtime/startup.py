"""One sitting from start to end: the wiring of the loop to its input, and to the process."""

import os
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from voicemind.core.rules import Rules
from voicemind.dialogue.causes import Cause
from voicemind.dialogue.features.starting.launch import first_state
from voicemind.dialogue.inputs import Launch
from voicemind.dialogue.records import Player, Saved, as_heard
from voicemind.frontends.console import Console
from voicemind.frontends.keys import KeyReader
from voicemind.frontends.pipe import read_pipe
from voicemind.hearing.models import MODEL_MEGABYTES, MODELS, has_model, has_parakeet, model_path
from voicemind.packs import folders, languages, load
from voicemind.runtime import model_download
from voicemind.runtime.crash_announcement import announce_crash
from voicemind.runtime.loop import Loop, Message, Stop
from voicemind.runtime.persistence import Persistence
from voicemind.runtime.problems import keep_problems_in_file
from voicemind.runtime.process import ShutdownWatchdog, signals_as_messages
from voicemind.runtime.system_language import in_system_language
from voicemind.settings import SOURCE_LANGUAGE, Setting, Settings, SettingValue, changed
from voicemind.storage.errors import RefusedError, StorageError
from voicemind.storage.folders import models_folder

# It is given the loop, and a way to post to it that also ends a game which is stuck.
Board = Callable[[Loop, Callable[[Message], None]], AbstractContextManager[object]]


class FlagError(Exception):
    """`--player` or `--open` cannot be honoured, so nothing is played."""

    def __init__(self, flag: str, value: str, cause: Cause) -> None:
        self.flag, self.value, self.cause = flag, value, cause


@dataclass(frozen=True)
class Options:
    overrides: dict[Setting, SettingValue]
    rules: Rules | None = None
    secret: str | None = None
    log: TextIO | None = None
    may_welcome: bool = True
    player: str | None = None
    open: str | None = None
    match: bool = False
    windowed: bool = False  # The terminal, if there is one, is neither read nor written to.


def at_terminal() -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    if sys.platform == "win32":  # There the null device claims to be a terminal too.
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


def run_game(options: Options, board: Board | None = None) -> int:
    """Play until the player leaves, and return the exit status. `board` is one more front end."""
    settings = changed(Settings(), options.overrides)
    try:
        persistence = Persistence(options.overrides)
        opened = _honour_flags(options, persistence)
        settings = persistence.settings()
        first_run = options.may_welcome and not settings.welcomed
        if first_run:
            settings = in_system_language(settings, persistence, options.overrides)
        if settings.language not in folders():  # Its pack has been removed.
            settings = changed(settings, {Setting.LANGUAGE: SOURCE_LANGUAGE})
        launch = Launch(
            options.rules,
            options.secret,
            persistence.unfinished(),
            first_run=first_run,
            languages=languages(),
            model_megabytes=None if has_model(models_folder(), settings) else MODEL_MEGABYTES,
            models_wanted=tuple(filter(model_download.is_wanted, MODELS)),
            has_best_model=has_parakeet(models_folder()),
            model_is_bundled=model_path(models_folder()).parent != models_folder(),
            opened=opened,
            match=options.match,
            voice=persistence.voice(),
            draft=persistence.draft(),
            agreed_to_hint_cost=persistence.agreed_to_hint_cost(),
            achievements=persistence.achievements(),
            streak_at_stake=persistence.streak_at_stake(),
        )
        return _run_loop(launch, settings, persistence, options, board)
    except Exception as error:
        # With a window, the command line speaks every failure.
        if settings.speaks and not (options.windowed or isinstance(error, FlagError)):
            announce_crash(settings)
        raise


def _honour_flags(options: Options, persistence: Persistence) -> Saved | None:
    """Choose the player, and return the game to open. If either fails, nothing has changed."""
    store, name, opened = persistence.store, options.player, None
    player: Player | None = persistence.player
    if name is not None:
        player, number = None, _in_figures(name)
        for which in (number, name):
            with suppress(RefusedError):
                player = player or store.find_player(which)
        if player is None and number.isdecimal():  # Only a name can add a player.
            raise FlagError("--player", name, Cause.NOT_FOUND)
    if options.open is not None:
        with _blamed_on("--open", options.open):
            opened = persistence.saved_game(options.open, player)
    if name is not None:
        with _blamed_on("--player", name):
            persistence.player = store.choose_player(
                (player or store.add_player(name.strip())).number
            )
    return opened


def _in_figures(name: str) -> str:
    """As in the game, "two" and "player two" mean number 2."""
    word, numbers = as_heard(name).removeprefix("player "), load().small_numbers
    return str(numbers.index(word)) if word in numbers else name.strip()


@contextmanager
def _blamed_on(flag: str, value: str) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise FlagError(flag, value, error.cause) from error


def _run_loop(
    launch: Launch,
    settings: Settings,
    persistence: Persistence,
    options: Options,
    board: Board | None,
) -> int:
    terminal = at_terminal() and not options.windowed
    if terminal or board:
        keep_problems_in_file()  # Both run on asyncio, which logs to standard error.
    with ExitStack() as stack:
        screen: TextIO = sys.stdout
        if options.windowed:
            screen = stack.enter_context(Path(os.devnull).open("w", encoding="utf-8"))
        console = Console(screen, terminal, lambda: loop.post(Stop(0)))
        state = first_state(settings, launch, secrets.randbits(256))
        loop: Loop = Loop(state, persistence, console, options.log)
        watchdog = stack.enter_context(closing(ShutdownWatchdog(loop.post)))
        stack.enter_context(signals_as_messages(watchdog.post))
        if board:
            stack.enter_context(board(loop, watchdog.post))
        if terminal:
            watchdog.restore_terminal = stack.enter_context(closing(KeyReader(watchdog.post))).close
        elif not board:
            read_pipe(loop.post)
        return loop.run(launch)
