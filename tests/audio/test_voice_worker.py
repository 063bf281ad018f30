"""The Windows and macOS paths, through pyttsx3's real drivers, over stand-ins for COM and Cocoa.

Neither system is here, so these show the order of calls, and not that a real voice answers.
"""

# ruff: noqa: N802  The names are those of COM and Cocoa.

import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
import pyttsx3

from voicemind.audio.voices import voice_worker


@pytest.fixture
def engine_on(monkeypatch):
    def start(platform, modules):
        for name, module in modules.items():
            monkeypatch.setitem(sys.modules, name, module)
        for module in (voice_worker, pyttsx3.engine):
            monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(pyttsx3, "_activeEngines", {})
        return voice_worker._Engine()

    yield start
    for driver in ("sapi5", "nsss"):
        sys.modules.pop(f"pyttsx3.drivers.{driver}", None)


def token(name, language):
    known = {"Language": language}  # No age and no gender, as with many vendors' voices.
    return SimpleNamespace(Id=f"id {name}", GetDescription=lambda: name, GetAttribute=known.get)


class SpFileStream:
    def Open(self, path, mode):
        self.file = Path(path).open("w", encoding="utf-8")  # noqa: SIM115

    def close(self):
        self.file.close()


class SpVoice:
    """With no speaker, so its output cannot be read until one has been set."""

    tokens = (token("Hedda", "407"), token("Hazel", "809"), token("David", "409;9"))

    def __init__(self):
        self.Voice, self.Rate = self.tokens[2], 0

    def GetVoices(self):
        return self.tokens

    def Speak(self, text):
        if text == "fail":
            self.AudioOutputStream.close()
            raise OSError("SPERR_NOT_FOUND")
        self.AudioOutputStream.file.write(f"{self.Voice.Id}, {self.Rate}: {text}")


class SpObjectTokenCategory:
    def __init__(self, registry):
        self._registry = registry

    def SetId(self, key, create):
        assert not create
        self._tokens = self._registry[key]

    def EnumerateTokens(self):
        return self._tokens


@pytest.fixture
def sapi(engine_on, request):
    classes = {"spvoice": SpVoice, "spfilestream": SpFileStream, "spmemorystream": object}
    classes["spobjecttokencategory"] = lambda: SpObjectTokenCategory(getattr(request, "param", {}))
    com = MagicMock()
    com.client.CreateObject = lambda name: classes[name.lower().removeprefix("sapi.")]()
    names = {"comtypes": com, "comtypes.client": com.client, "comtypes.gen": com.gen}
    return engine_on("win32", names | {"pythoncom": MagicMock()})


def test_sapi_renders_one_sentence_after_another_in_the_voice_and_rate_asked_for(sapi, tmp_path):
    voices = sapi.voices("en-US")
    assert list(voices) == ["David", "Hazel"]
    assert sapi.render("Zoë", voices["David"], 200, tmp_path) == "id David, 2: Zoë".encode()
    assert sapi.render("two", voices["Hazel"], 400, tmp_path) == b"id Hazel, 8: two"


ONECORE = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"


@pytest.mark.parametrize(
    "sapi", [{ONECORE: (token("Katja", "407"), token("Mark", "409"))}], indirect=True
)
def test_the_voices_of_windows_settings_are_offered_after_sapis_own(sapi, tmp_path):
    voices = sapi.voices("en-US")
    assert list(voices) == ["David", "Hazel", "Mark"]
    assert sapi.render("one", voices["Mark"], 400, tmp_path) == b"id Mark, 8: one"
    assert sapi.render("two", voices["David"], 200, tmp_path) == b"id David, 2: two"


def test_an_error_inside_sapi_is_raised(sapi, tmp_path):
    with pytest.raises(OSError, match="SPERR_NOT_FOUND"):
        sapi.render("fail", "id David", 200, tmp_path)


class Allocated:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class Synthesizer(Allocated):
    """It writes its file, and says so, only while the run loop runs."""

    locales = (("Albert", "en_US"), ("Anna", "de_DE"), ("Samantha", "en_US"))

    def initWithVoice_(self, voice):
        Synthesizer.only, self.state = self, {"voice": None, "rate": 175, "volume": 1}
        return self

    def __getattr__(self, name):
        if name.startswith("set"):
            return lambda value: self.state.update({name[3:-1].lower(): value})
        return lambda: self.state[name]

    def startSpeakingString_toURL_(self, text, url):
        self.state["job"] = text, url

    def run(self, until):
        text, path = self.state.pop("job")
        Path(path).write_text(f"{self.voice()}, {self.rate()}: {text}{Path(path).suffix}")
        self.delegate().speechSynthesizer_didFinishSpeaking_(self, True)

    @classmethod
    def availableVoices(cls):
        return cls.locales

    @staticmethod
    def attributesForVoice_(voice):
        name, locale = voice
        return {"VoiceIdentifier": f"id {name}", "VoiceName": name, "VoiceLocaleIdentifier": locale}


def test_cocoa_renders_while_its_run_loop_runs(engine_on, tmp_path):
    foundation, tools = MagicMock(NSObject=Allocated), MagicMock()
    foundation.NSURL.fileURLWithPath_ = str
    foundation.NSRunLoop.currentRunLoop().runUntilDate_ = lambda date: Synthesizer.only.run(date)
    tools.AppHelper.PyObjCAppHelperRunLoopStopper = Allocated
    cocoa = engine_on(
        "darwin",
        {
            "objc": SimpleNamespace(super=super, python_method=lambda method: method),
            "AppKit": SimpleNamespace(NSSpeechSynthesizer=Synthesizer),
            "Foundation": foundation,
            "PyObjCTools": tools,
            "PyObjCTools.AppHelper": tools.AppHelper,
        },
    )
    voices = cocoa.voices("en-US")
    assert list(voices) == ["Samantha", "Albert"]
    assert cocoa.render("one", voices["Samantha"], 200, tmp_path) == b"id Samantha, 200: one.aiff"
    assert cocoa.render("two", voices["Albert"], 300, tmp_path) == b"id Albert, 300: two.aiff"
