import os
from contextlib import ExitStack, closing

import pytest

from tests.faults.rig import all_end, posix_only, workers
from tests.support.hearing import Scripted, opinion_of, quiet, recorded
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation, Stage
from voicemind.faults import Fault
from voicemind.hearing import fallback
from voicemind.hearing.decide import Circumstances, Reading, Verdict, decide
from voicemind.hearing.fallback import FallbackRecogniser
from voicemind.hearing.models import model_path
from voicemind.hearing.recogniser import UNSURE, Opinion, RecogniserError
from voicemind.settings import RecogniserName, Settings

PLAYING = Situation(Rules())
HELP, STOP = opinion_of("help"), opinion_of("stop")
ONLINE = Settings(recogniser=RecogniserName.ONLINE)


@pytest.fixture
def offline(monkeypatch):
    def use(*opinions):
        recogniser = Scripted(*opinions)
        monkeypatch.setattr(fallback, "RecogniserProcess", lambda *which: recogniser)

    return use


@pytest.fixture
def real(tmp_path):
    """A recogniser in its real worker, and what it reports."""
    with ExitStack() as stack:

        def start():
            reports = []
            recogniser = FallbackRecogniser(Settings(), tmp_path, None, reports.append)
            stack.enter_context(closing(recogniser)).prepare(PLAYING)
            return recogniser, reports

        yield start


def is_heard_at_once(recogniser):
    reading = decide(recogniser.read(recorded("1325"), PLAYING), Circumstances(), PLAYING)
    return reading == Reading(Verdict.ACCEPT, Guess("1325"), "one three two five")


def test_a_damaged_model_gives_way_to_sphinx(real, tmp_path):
    model_path(tmp_path).mkdir()
    recogniser, reports = real()
    assert (recogniser.engine.value, reports) == ("sphinx", [Fault.RECOGNISER_FAILED])
    assert is_heard_at_once(recogniser)


@posix_only
@pytest.mark.parametrize("fault", ["kill", "suspend"])
def test_a_worker_that_dies_or_hangs_is_replaced_and_the_utterance_is_kept(real, fault):
    recogniser, reports = real()
    [failed] = workers(os.getpid(), "recogniser_worker")
    getattr(failed, fault)()
    assert is_heard_at_once(recogniser)
    assert reports == [Fault.RECOGNISER_FAILED]
    assert all_end([failed])


def test_what_a_worker_throws_is_logged_and_the_next_utterance_is_heard(real, caplog):
    caplog.set_level("INFO")
    recogniser, reports = real()
    assert recogniser.read(quiet(0), PLAYING) == Opinion()  # Sphinx throws at no sound at all.
    assert reports == [Fault.RECOGNISER_FAILED, Fault.NO_RECOGNISER]
    assert "in _as_integers" in caplog.text
    assert is_heard_at_once(recogniser)


def test_one_that_keeps_failing_is_told_of_once_and_taken_up_when_it_works(offline, tmp_path):
    offline(*[RecogniserError()] * 5, HELP, RecogniserError(), STOP)
    reports = []
    recogniser = FallbackRecogniser(Settings(), tmp_path, None, reports.append)
    assert [recogniser.read(quiet(1), PLAYING) for _ in range(4)] == [*[Opinion()] * 3, HELP]
    assert reports == [Fault.RECOGNISER_FAILED, Fault.NO_RECOGNISER]
    assert recogniser.read(quiet(1), PLAYING) == STOP
    assert reports[2:] == [Fault.RECOGNISER_FAILED]


def test_the_first_look_stands_if_the_second_fails(offline, tmp_path):
    def fail():
        raise RecogniserError

    offline(opinion_of("help", UNSURE, second_look=fail))
    reports = []
    opinion = FallbackRecogniser(Settings(), tmp_path, None, reports.append).read(quiet(1), PLAYING)
    settled = opinion.second_look()
    assert (settled, settled.second_look) == (opinion_of("help", UNSURE), None)
    assert reports == [Fault.RECOGNISER_FAILED]


def test_an_online_failure_is_answered_offline_and_told_once(offline, tmp_path):
    offline(HELP)
    online, reports = Scripted(RecogniserError(), RecogniserError(), STOP), []
    recogniser = FallbackRecogniser(ONLINE, tmp_path, lambda: online, reports.append)
    assert [recogniser.read(quiet(1), PLAYING) for _ in range(3)] == [HELP, HELP, STOP]
    assert reports == [Fault.ONLINE_FAILED]


@pytest.mark.parametrize(
    ("settings", "situation"),
    [
        (Settings(), PLAYING),
        (ONLINE, Situation(Rules(), Stage.SECRET, hidden=True)),
        (ONLINE, Situation(Rules(), Stage.ASLEEP)),
    ],
)
def test_sound_stays_here_unless_chosen_and_never_goes_when_private(
    offline, tmp_path, settings, situation
):
    offline(HELP)
    online = Scripted(STOP)
    assert (
        FallbackRecogniser(settings, tmp_path, lambda: online, print).read(quiet(1), situation)
        == HELP
    )
    assert not online.heard
