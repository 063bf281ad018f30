"""Try the two files of scripts/make_installer under Wine, as a player would use them.

    python scripts/check_installer.py FOLDER

It needs Wine, PulseAudio and Xvfb, and takes some minutes. Each line printed is a check passed.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

import numpy as np
import soundfile
from watched_game import Event, WatchedGame
from windows_download.tools import ROOT
from windows_download.wine import Wine

from voicemind import __version__
from voicemind.audio import samples
from voicemind.audio.frames import RATE
from voicemind.audio.phrasing import Sentence, Spoken
from voicemind.audio.voices.recorded_voice import RecordedVoice
from voicemind.bench.sound_card import Meter, SoundCard, wait_for
from voicemind.cli.arguments import FailureError
from voicemind.language.utterance import Digits, Words

_LISTED = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\VoiceMind"
_OTHERS_PATH = ";".join(rf"%USERPROFILE%\tool {number}" for number in range(80))  # Over 1,024.
_STILL_OPEN, _NOT_WRITTEN, _NOT_STARTING = 3, 4, 5
_WRONG, _SECRET = "1352", "1325"
_RANKED = ("--length", "1", "--symbols", "1")  # A game with a given secret is not.
_LONGEST_SILENCE = 20
_TRIES = 4  # On a busy machine Wine's sound comes late, and part of a guess can be lost.


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise FailureError(claim)
    print(claim, flush=True)


class Player:
    """One computer, through the life of an install."""

    def __init__(self, wine: Wine, card: SoundCard, setup: Path) -> None:
        self._wine, self._card, self._setup = wine, card, setup
        self._folder = wine.profile / "AppData/Local/Programs/VoiceMind"
        self._data = wine.profile / "AppData/Local/voicemind"
        self._menu = wine.profile / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"

    def install_over_the_scripts(self) -> None:
        """install.ps1 cannot run under Wine, so what it leaves is laid out by hand."""
        old = [self._folder / name for name in ("bin", "tools/voicemind", "python", "uv")]
        for folder in old:
            folder.mkdir(parents=True)
            (folder / "voicemind.exe").touch()
        (self._menu / "VoiceMind.lnk").touch()
        path = f"{self._wine.windows_path(old[0])};{_OTHERS_PATH}"
        value = ("/v", "Path", "/t", "REG_EXPAND_SZ", "/d", path)
        self._wine.run("reg", "add", r"HKCU\Environment", *value, "/f")
        status, _ = self._wine.run(self._setup, "/S")
        for report in self._wine.drive.rglob("voicemind-setup.log"):
            raise FailureError(f"Setup's own checks pass. It reports: {report.read_text('utf-8')}")
        expect(status == 0, "Setup installs silently, and its checks of starting and hearing pass.")
        expect(not self._data.exists(), "They leave no data behind.")
        expect(not any(map(Path.exists, old)), "It removes what install.ps1 made.")
        self._expect_installed()

    def win_by_voice(self) -> None:
        self._data.mkdir()
        (self._data / "settings.toml").write_text("rate = 400\ncue_volume = 0\n", "ascii")
        flags = ("--mode", "voice", "--recogniser", "whisper", "-c", _SECRET)
        # Python cannot start under Wine if its standard error is a file, as ours may be.
        command = ("sh", "-c", 'exec wine "$0" "$@" 2>&1', str(self._folder / "voicemind.exe"))
        game = WatchedGame(self._data, *flags, env=self._wine.env, command=command)
        if not (events := game.wait_for("listening", 180)):
            raise FailureError("The game starts in voice mode.")
        for code in (_WRONG, _SECRET):
            self._guess(game, code, events)
        guesses = [event["guess"] for event in events if event["event"] == "feedback"]
        said = " ".join(event.get("text", "") for event in events)
        if guesses != [_WRONG, _SECRET]:
            raise FailureError(f"A game is won by voice. The game said: {said}")
        expect(
            not any(word in said for word in ("recogniser", "better hearing", "ownload")),
            "A game is won by voice alone, with Whisper, and nothing is downloaded.",
        )
        expect(self._wine.run(self._setup, "/S")[0] == _STILL_OPEN, "Setup spares an open game.")
        game.process.communicate(timeout=60)
        self._wine.run(self._folder / "voicemind.exe", *_RANKED, typed="0\n")

    def upgrade(self) -> None:
        self._wine.restart()  # A recogniser that was still loading outlives its game for a moment.
        (stale := self._folder / "runtime/Lib/site-packages/voicemind/stale.py").touch()
        libraries = self._wine.env["WINEDLLOVERRIDES"] + ";sqlite3,_sqlite3.pyd,libssl-3-x64="
        status, _ = self._wine.run(self._setup, "/S", WINEDLLOVERRIDES=libraries)
        expect(status == _NOT_STARTING, "Setup notices when a library will not load.")
        expect(stale.exists() and self._wins() == [1], "It then puts the earlier version back.")
        status, _ = self._wine.run(self._setup, "/S")
        expect(status == 0 and not stale.exists(), "An upgrade replaces every file.")
        self._expect_installed()

    def move(self) -> None:
        earlier, self._folder = self._folder, self._wine.drive / "Zoë's games 游戏"
        (theirs := self._folder / "runtime").mkdir(parents=True)
        (theirs / "notes.txt").touch()
        # NSIS takes this unquoted, and Wine would quote an argument that holds a space.
        words = f"/D={self._wine.windows_path(self._folder)}".split()
        status, _ = self._wine.run(self._setup, "/S", *words)
        spared = status == _NOT_WRITTEN and (theirs / "notes.txt").exists()
        expect(spared, "Setup spares a folder of the player's that has the name of one of its own.")
        (theirs / "notes.txt").rename(self._folder / "notes.txt")
        theirs.rmdir()
        status, _ = self._wine.run(self._setup, "/S", *words)
        expect(status == 0 and not earlier.exists(), "An install in a new folder ends the old one.")
        self._expect_installed()
        expect(self._wins() == [1], "The scores have outlived the upgrades.")

    def open_the_window(self) -> None:
        command = (self._folder / "runtime/pythonw.exe", "-m", "voicemind", "app")
        _expect_window(self._wine, self._data, *command)

    def uninstall(self) -> None:
        kept = {path: path.read_bytes() for path in self._data.iterdir() if path.is_file()}
        self._wine.run(self._folder / "Uninstall VoiceMind.exe", "/S")
        expect(not self._wine.registry(_LISTED), "Uninstalling takes it off the list of apps.")
        left = [path.name for path in (*self._folder.iterdir(), *self._menu.glob("VoiceMind*"))]
        expect(left == ["notes.txt"], "It removes its files and shortcuts, and no others.")
        expect(self._path_is(_OTHERS_PATH), "It leaves the PATH as it was.")
        unchanged = all(path.read_bytes() == content for path, content in kept.items())
        expect(unchanged and self._data / "voicemind.db" in kept, "It leaves saves and scores.")
        shutil.rmtree(self._data)

    def unzip(self, archive: Path) -> None:
        with ZipFile(archive) as opened:
            opened.extractall(self._wine.drive)
        folder = (self._wine.drive / "VoiceMind").rename(self._wine.profile / "Clé USB")
        package = folder / "runtime/Lib/site-packages/voicemind"
        listing = ("git", "-C", ROOT, "ls-files", "voicemind", "sounds")
        names = subprocess.run(listing, capture_output=True, text=True, check=True).stdout.split()
        places = [package / name.removeprefix("voicemind/") for name in names]
        expect(all(map(Path.exists, places)), "The zip has every file of the game.")
        (folder / "json.py").write_text("1 / 0", "ascii")
        other_python = dict.fromkeys(("PYTHONHOME", "PYTHONPATH"), str(folder))
        game = folder / "voicemind.exe"
        self._wine.run(game, *_RANKED, typed="0\n", **other_python)
        expect(self._wins(game) == [1], "It plays, whatever another Python has set.")
        clip = folder / "guess.wav"
        soundfile.write(clip, _speech(Digits(_SECRET)), RATE)
        for recogniser in ("whisper", "sphinx"):
            _, heard = self._wine.run(game, "hear", clip, "--recogniser", recogniser, "--json")
            expect(
                json.loads(heard or "{}").get("guess") == _SECRET, f"It hears with {recogniser}."
            )
        # pyttsx3 has comtypes write a module for SAPI. Wine's SAPI is a stub, so another stands in.
        script = "import comtypes.client, prism, pyaudio, pythoncom;"
        script += "comtypes.client.CreateObject('Scripting.FileSystemObject');"
        script += "from comtypes.gen import Scripting"
        loaded = self._wine.run(folder / "runtime/python.exe", "-c", script)[0] == 0
        expect(loaded, "The libraries for Windows' voices and screen readers load.")
        _expect_window(self._wine, folder / "data", folder / "Play VoiceMind.exe")
        beside = (folder / "data/voicemind.db").exists()
        expect(beside and not self._data.exists(), "It keeps its data beside it.")

    def install_aloud(self) -> None:
        with self._wine.screen():
            speaker = Meter(self._card.capture("speaker.monitor"))
            setup = self._wine.launch(self._setup)
            wait_for(lambda: speaker.sounds_since(0), "setup to speak", 120)
            wait_for(
                lambda: setup.poll() is not None or speaker.quiet_for(_LONGEST_SILENCE),
                "setup to end",
                900,
            )
            expect(setup.poll() == 0, "With a window, setup asks nothing and is never long silent.")
            expect(b"VoiceMind" in _fetch(_address(self._data)), "It ends by starting the game.")

    def _guess(self, game: WatchedGame, code: str, events: list[Event]) -> None:
        words: Spoken = Digits(code)
        for _ in range(_TRIES):
            while news := game.wait_for("none", 4):  # Until it has no more to say.
                events += news
            if events[-1]["event"] != "listening":
                events += game.wait_for("listening", 60)
            self._card.say(_speech(words))
            events += (news := game.wait_for("feedback", 20))
            if any(event["event"] == "feedback" for event in news):
                return
            asked = [event["guess"] for event in news if event["event"] == "confirm"]
            words = Words("yes") if asked[-1:] == [code] else Digits(code)

    def _expect_installed(self) -> None:
        folder = self._wine.windows_path(self._folder)
        listed = f'"InstallLocation"="{folder}"' in self._wine.registry(_LISTED)
        expect(listed, f"Windows lists it as an app, in {folder}.")
        expect(self._path_is(f"{folder};{_OTHERS_PATH}"), "It is on a long PATH, which is intact.")
        _, version = self._wine.run("cmd", "/c", "voicemind", "--version")
        expect(self._setup.name.split("-")[1] in version, "The command voicemind works.")
        window, terminal = (
            (self._menu / f"VoiceMind{name}.lnk").read_bytes() for name in ("", " in a terminal")
        )
        expect(
            b"pythonw.exe" in window
            and "-m voicemind app".encode("utf-16-le") in window
            and b"voicemind.exe" in terminal,
            "The Start menu has the window and the terminal.",
        )

    def _path_is(self, path: str) -> bool:
        return f'"Path"=str(2):"{path}"' in self._wine.registry("Environment")

    def _wins(self, game: Path | None = None) -> list[int]:
        _, scores = self._wine.run(game or self._folder / "voicemind.exe", "scores", "--json")
        return [row["wins"] for row in json.loads(scores or "[]")]


def _speech(words: Spoken) -> samples.Samples:
    spoken = samples.resampled(RecordedVoice().speak(Sentence((words,)), 160), samples.RATE, RATE)
    padded = np.pad(spoken * 0.5, RATE // 2)
    return (padded + np.random.default_rng(0).normal(0, 1e-4, len(padded))).astype(np.float32)


def _expect_window(wine: Wine, data: Path, *command: str | Path) -> None:
    """Wine has no browser, so the page is fetched from here."""
    game = wine.launch(*command, "--no-browser")
    page = _fetch(address := _address(data))
    _fetch(Request(f"{address}say", b'{"words": "quit"}', {"Content-Type": "application/json"}))
    expect(b"VoiceMind" in page and game.wait(120) == 0, "The window's page is served.")


def _address(data: Path) -> str:
    note = data / "app-address.txt"
    return str(wait_for(lambda: note.exists() and note.read_text("ascii"), "its page", 120))


def _fetch(request: str | Request) -> bytes:
    with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
        return bytes(answer.read())


def main() -> int:
    parser = argparse.ArgumentParser(description="Try the download for Windows under Wine.")
    parser.add_argument("folder", type=Path, help="where scripts/make_installer wrote it")
    folder = parser.parse_args().folder.absolute()
    setup, archive = (
        folder / f"VoiceMind-{__version__}-{end}" for end in ("setup.exe", "portable.zip")
    )
    if not (setup.is_file() and archive.is_file() and all(map(shutil.which, ("wine", "Xvfb")))):
        parser.error(f"this needs Wine and Xvfb, and {setup.name} and {archive.name} in {folder}")
    try:
        with (
            tempfile.TemporaryDirectory() as scratch,
            SoundCard() as card,
            closing(Wine(Path(scratch, "wine"), card.variables)) as wine,
        ):
            player = Player(wine, card, setup)
            player.install_over_the_scripts()
            player.win_by_voice()
            player.open_the_window()
            player.upgrade()
            player.move()
            player.uninstall()
            player.unzip(archive)
            player.install_aloud()
    except FailureError as error:
        print(f"Failed: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
