"""The real client against a loopback stand-in for `POST /v1/text:synthesize`."""

import base64
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import soundfile

from tests.audio.signals import pitch, tone
from tests.support.languages import CODES
from voicemind.audio.phrasing import Sentence
from voicemind.audio.samples import RATE
from voicemind.audio.voices.pacing import PASSAGE, PacedVoice, passage_seconds
from voicemind.audio.voices.voice import VoiceError
from voicemind.language.utterance import Words
from voicemind.online.cloud_voice import CloudVoice
from voicemind.packs import load

pytest.importorskip("google.cloud.texttospeech", exc_type=ImportError)


def audio_reply(sound):
    return 200, json.dumps({"audioContent": base64.b64encode(sound).decode()})


def error_reply(code, status):
    return code, json.dumps({"error": {"code": code, "message": status, "status": status}})


class Synthesize(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["x-goog-api-key"], body))
        if self.server.reply is None:
            self.server.ended.wait()
            return
        allowed = 0.25 <= body["audioConfig"]["speakingRate"] <= 2
        status, text = self.server.reply if allowed else error_reply(400, "INVALID_ARGUMENT")
        self.send_response(status)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setenv("GOOGLE_API_KEY", "test-key")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("GOOGLE_APPLICATION_CREDENTIALS", raising=False)
    wav = io.BytesIO()
    soundfile.write(wav, tone(300, 0.5), RATE, "PCM_16", format="WAV")
    with ThreadingHTTPServer(("127.0.0.1", 0), Synthesize) as server:
        server.requests, server.reply = [], audio_reply(wav.getvalue())
        server.ended = threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.ended.set()
        server.shutdown()


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def voice(service, cache):
    endpoint = f"http://127.0.0.1:{service.server_port}"
    return lambda timeout=20, **more: CloudVoice(cache, endpoint, timeout=timeout, **more)


def texts(service):
    return [body["input"]["text"] for _, _, body in service.requests]


def test_it_sends_plain_text_and_gives_back_the_sound(service, voice):
    assert pitch(voice().render("Seven left.", 350)) == 300
    ((path, key, body),) = service.requests
    assert (path.partition("?")[0], key) == ("/v1/text:synthesize", "test-key")
    assert body["input"] == {"text": "Seven left."}
    config = body["audioConfig"]
    assert config.pop("audioEncoding") in ("LINEAR16", 1)  # Clients send its name or its number.
    assert config == {"speakingRate": 2, "sampleRateHertz": RATE}


@pytest.mark.parametrize("rate", [80, 360, 550])
def test_every_rate_of_the_game_is_kept_though_the_service_takes_fewer(service, voice, rate):
    soundfile.write(wav := io.BytesIO(), tone(300, 3), RATE, "PCM_16", format="WAV")
    service.reply = audio_reply(wav.getvalue())
    spoken = PacedVoice(voice()).speak(Sentence((Words(PASSAGE),)), rate)
    assert len(spoken) / RATE == pytest.approx(passage_seconds(rate), rel=0.05)


def test_a_later_game_uses_the_cache_unless_the_rate_differs_or_it_is_damaged(
    service, voice, cache
):
    for rate in (200, 200, 300):
        voice().render("one", rate)
    assert len(service.requests) == 2
    for path in cache.iterdir():
        path.write_bytes(b"RIFF")
    assert pitch(voice().render("one", 200)) == 300
    assert len(service.requests) == 3


def test_the_cache_keeps_to_its_bound_by_dropping_the_oldest(service, voice, cache):
    cloud = voice(cache_bytes=50_000)
    for text in ("one", "two", "three", "three", "one"):
        cloud.render(text, 200)
    assert texts(service) == ["one", "two", "three", "one"]
    assert 0 < sum(path.stat().st_size for path in cache.iterdir()) <= 50_000


def test_it_speaks_where_nothing_can_be_cached(voice, cache):
    cache.write_text("a file in the way")
    assert pitch(voice().render("one", 200)) == 300


@pytest.mark.parametrize(
    "reply",
    [
        error_reply(403, "PERMISSION_DENIED"),
        error_reply(429, "RESOURCE_EXHAUSTED"),
        error_reply(503, "UNAVAILABLE"),
        (200, "<html>Sign in to the hotel's network</html>"),
        (200, "{}"),
        audio_reply(b"not a sound"),
        None,
    ],
)
def test_a_bad_reply_or_none_is_a_voice_error_and_is_not_kept(service, voice, cache, reply):
    service.reply = reply
    with pytest.raises(VoiceError):
        voice(timeout=20 if reply else 0.1).render("one", 200)
    assert len(service.requests) <= 1
    assert not cache.exists()


def test_too_much_text_is_not_sent(service, voice):
    with pytest.raises(VoiceError, match="5000 bytes"):
        voice().render("é" * 2501, 200)
    assert service.requests == []


def test_missing_or_wrong_credentials_are_named(voice, monkeypatch, tmp_path):
    monkeypatch.delenv("GOOGLE_API_KEY")
    with pytest.raises(VoiceError, match="set GOOGLE_API_KEY"):
        voice()
    (tmp_path / "key.json").write_text("[]")
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(tmp_path / "key.json"))
    with pytest.raises(VoiceError, match="not a service account's key"):
        voice()


def test_each_language_is_asked_for_by_its_tag_and_cached_apart(service, voice):
    for code in CODES:
        voice(language=code).render("VoiceMind", 200)
    asked = [body["voice"] for _, _, body in service.requests]
    assert [each["languageCode"] for each in asked] == [load(c).about["tag"] for c in CODES]
    assert all(each["name"].startswith(each["languageCode"]) for each in asked if each.get("name"))
