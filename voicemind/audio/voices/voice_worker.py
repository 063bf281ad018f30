"""The process that renders the system's voice with pyttsx3. See `system_voice`.

It is first given a language's tag, and sends the voices for it, the best leading. Each request is
answered with the bytes of a sound file. All runs on the main thread, as COM and Cocoa need.
"""

import locale
import re
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from voicemind.audio.workers import Channel, serve

_PRIMARY = 0x3FF  # The bits of a Windows language identifier that leave out the region.
_ONECORE = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"
_PLAIN_VOICES = ("Samantha", "Daniel")  # Otherwise the first voice of macOS is a joke voice.


class _Engine:
    """Runs each pyttsx3 driver its own way, since `runAndWait` is unreliable on a second use."""

    def __init__(self) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._finished = threading.Event()
        self._errors: list[Exception] = []
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        self._engine.connect("error", lambda exception, **_: self._errors.append(exception))
        if sys.platform in ("win32", "darwin"):
            self._engine.startLoop(useDriverLoop=False)
            self._engine.iterate()  # From here on, commands run as soon as they are given.
        if sys.platform == "win32":
            from comtypes.client import CreateObject

            # After each file pyttsx3 goes back to this output. A speaker could have been unplugged.
            self._sapi = self._engine.proxy._driver._tts
            self._sapi.AudioOutputStream = CreateObject("SAPI.SpMemoryStream")
            self._tokens = {token.Id: token for token in self._sapi.GetVoices()}
            # SAPI can speak with the voices that Windows' settings show, but does not list them.
            with suppress(Exception):  # COM raises its own error where there are none.
                category = CreateObject("SAPI.SpObjectTokenCategory")
                category.SetId(_ONECORE, False)
                self._tokens |= {token.Id: token for token in category.EnumerateTokens()}

    def voices(self, tag: str) -> dict[str, str]:
        """Each voice's identifier, by its name."""
        if sys.platform == "win32":
            # pyttsx3's own list fails whole if one voice has no age, or has two languages.
            tokens = self._tokens.values()
            voices = [(t.GetDescription(), t.Id, tags) for t in tokens if (tags := tags_of(t))]
        else:
            voices = [
                (voice.name, voice.id, [str(each) for each in voice.languages])
                for voice in self._engine.getProperty("voices")
            ]
        default = self._engine.getProperty("voice")
        wanted = _parts(tag)
        if any(
            key == default and _parts(tags[0])[0] == wanted[0] for _, key, tags in voices if tags
        ):
            wanted = wanted[:1]  # The player has chosen their own region, in the system.
        ranked = [
            (
                (
                    key != default,
                    name not in _PLAIN_VOICES,
                    len(wanted) > 1 and wanted not in map(_parts, tags),
                ),
                name,
                key,
            )
            for name, key, tags in voices
            if any(_parts(each)[0] == wanted[0] for each in tags)
        ]
        return {name: key for _, name, key in sorted(ranked, key=lambda each: each[0])}

    def render(self, text: str, voice: str, rate: int, folder: str) -> bytes:
        path = Path(folder, "speech.aiff" if sys.platform == "darwin" else "speech.wav")
        self._finished.clear()
        if voice != self._engine.getProperty("voice"):
            self._change_voice(voice)
        self._engine.setProperty("rate", rate)
        self._engine.save_to_file(text, str(path))
        self._wait()
        if self._errors:
            raise self._errors[0]
        return path.read_bytes()

    def _change_voice(self, voice: str) -> None:
        if sys.platform == "win32":
            self._sapi.Voice = self._tokens[voice]  # pyttsx3 takes only those that SAPI lists.
        else:
            self._engine.setProperty("voice", voice)

    def _wait(self) -> None:
        if sys.platform == "win32":
            self._engine.iterate()  # SAPI has written the file already. This clears its events.
        elif sys.platform == "darwin":
            from Foundation import NSDate, NSRunLoop

            while not self._finished.is_set() and not self._errors:
                NSRunLoop.currentRunLoop().runUntilDate_(NSDate.dateWithTimeIntervalSinceNow_(0.01))
        else:
            self._engine.proxy.startLoop(True)  # eSpeak's loop ends once the file is written.


def _parts(tag: str) -> list[str]:
    return re.split("[-_]", tag.lower())


def tags_of(token: Any) -> list[str]:
    """A SAPI voice's languages. It gives them in hexadecimal, as in "409;9"."""
    try:
        numbers = [int(each, 16) for each in token.GetAttribute("Language").split(";")]
    except Exception:  # COM raises its own error for an attribute that is missing.
        return []
    known = locale.windows_locale
    primary = {number & _PRIMARY: _parts(tag)[0] for number, tag in known.items()}
    return [known.get(number) or primary.get(number & _PRIMARY, "") for number in numbers]


def _run(channel: Channel) -> None:
    engine = _Engine()
    voices = engine.voices(channel.inbox.get())
    channel.send(list(voices))
    for text, voice, rate, folder in iter(channel.inbox.get, None):
        channel.send(engine.render(text, voices[voice], rate, folder))


if __name__ == "__main__":
    serve(_run)
