"""Against a loopback mock of the service's replies, as SpeechRecognition documents them."""

import io
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import soundfile

from tests.support.hearing import decided, reading_of, vowel
from tests.support.languages import CODES, SECRET, lines_of
from tests.support.phrases import WORDED, wordings
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Reading, Verdict
from voicemind.hearing.recogniser import RecogniserError
from voicemind.online.recogniser import OnlineRecogniser
from voicemind.packs import load

PLAYING = Situation(Rules())


@pytest.fixture
def service():
    state = SimpleNamespace(status=200, body="", sent=None, release=threading.Event())

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            state.path = self.path
            state.sent = self.rfile.read(int(self.headers["Content-Length"]))
            if state.status is None:
                state.release.wait(10)
                return
            self.send_response(state.status)
            self.end_headers()
            self.wfile.write(state.body.encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        endpoint = f"http://127.0.0.1:{server.server_port}/recognize"
        state.read = lambda timeout=10, situation=PLAYING: decided(
            OnlineRecogniser(endpoint, timeout).read(vowel(0.5), situation), situation
        )
        yield state
        state.release.set()
        server.shutdown()


def reply(confidence, first, *others):
    found = [{"transcript": first, "confidence": confidence}, *({"transcript": t} for t in others)]
    return '{"result":[]}\n' + json.dumps({"result": [{"alternative": found, "final": True}]})


@pytest.mark.parametrize(
    ("body", "reading"),
    [
        (reply(0.95, "12:34"), reading_of("12:34")),
        (reply(0.5, "1234"), reading_of("1234", Verdict.CONFIRM)),
        (reply(0.95, "want to free for", "1 2 3 4"), reading_of("1 2 3 4", Verdict.CONFIRM)),
        (reply(0.95, "pass the salt"), Reading()),
        ('{"result":[]}\n', Reading()),
    ],
)
def test_a_reply_becomes_a_reading(service, body, reading):
    service.body = body
    assert service.read() == reading
    assert soundfile.info(io.BytesIO(service.sent)).duration == 0.5


FREE_TEXT = [command for command in WORDED if "Zoë" in "".join(wordings(command, Rules()))]


@pytest.mark.parametrize("command", FREE_TEXT, ids=lambda command: command.name)
def test_talk_that_starts_like_a_typed_command_is_ignored(service, command):
    for text in (text for text in wordings(command, Rules()) if "Zoë" in text):
        talk = text.replace("Zoë", "figures are down")
        service.body = reply(0.95, talk)
        assert service.read() == Reading(), talk


@pytest.mark.parametrize("text", ["speaker 2", "open save two", "export game", "load 2"])
def test_the_same_commands_are_heard_without_free_text(service, text):
    service.body = reply(0.95, text)
    assert service.read() == reading_of(text)


@pytest.mark.parametrize(
    ("status", "body"),
    [(403, ""), (500, ""), (200, "<html>"), (200, '{"result":[{"alternative":[7]}]}'), (None, "")],
)
def test_any_fault_is_a_recogniser_error(service, status, body):
    service.status, service.body = status, body
    with pytest.raises(RecogniserError):
        service.read(timeout=0.3)


@pytest.mark.parametrize("code", CODES)
def test_the_service_is_told_the_language_and_its_reply_is_read_in_it(service, code):
    service.body = reply(0.95, lines_of(code)["guess"])
    assert service.read(situation=Situation(Rules(), language=code)).intent == Guess(SECRET)
    assert f"lang={load(code).about['tag']}&" in service.path
