import pytest

from tests.support.hearing import Scripted, quiet
from voicemind.core.rules import Rules
from voicemind.dialogue.situation import Situation, Stage
from voicemind.hearing import choice
from voicemind.hearing.choice import Dependable
from voicemind.hearing.models import model_path
from voicemind.hearing.recogniser import NOTHING, Reading, RecogniserError, Verdict
from voicemind.hearing.reports import EarReport
from voicemind.settings import RecogniserName, Settings

PLAYING = Situation(Rules())
HELP, STOP = Reading(Verdict.ACCEPT, "help"), Reading(Verdict.ACCEPT, "stop")
ONLINE = Settings(recogniser=RecogniserName.ONLINE)


@pytest.fixture
def offline(monkeypatch):
    def use(*readings):
        recogniser = Scripted(*readings)
        monkeypatch.setattr(choice, "load_recogniser", lambda settings, models: recogniser)

    return use


def test_a_damaged_model_gives_way_to_sphinx(tmp_path):
    model_path(tmp_path).mkdir()
    reports = []
    assert Dependable(Settings(), tmp_path, None, reports.append).name == "sphinx"
    assert reports == [EarReport.RECOGNISER_FAILED]


def test_a_recogniser_that_throws_is_restarted_and_the_utterance_is_kept(offline, tmp_path):
    offline(RuntimeError(), HELP)
    reports = []
    assert Dependable(Settings(), tmp_path, None, reports.append).read(quiet(1), PLAYING) == HELP
    assert reports == [EarReport.RECOGNISER_FAILED]


def test_one_that_always_throws_is_given_up(offline, tmp_path):
    offline(RuntimeError())
    reports = []
    recogniser = Dependable(Settings(), tmp_path, None, reports.append)
    assert [recogniser.read(quiet(1), PLAYING) for _ in range(2)] == [NOTHING] * 2
    assert reports == [EarReport.RECOGNISER_FAILED, EarReport.NO_RECOGNISER]


def test_an_online_failure_is_answered_offline_and_told_once(offline, tmp_path):
    offline(HELP)
    online, reports = Scripted(RecogniserError(), RecogniserError(), STOP), []
    recogniser = Dependable(ONLINE, tmp_path, lambda: online, reports.append)
    assert [recogniser.read(quiet(1), PLAYING) for _ in range(3)] == [HELP, HELP, STOP]
    assert reports == [EarReport.ONLINE_FAILED]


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
    assert Dependable(settings, tmp_path, lambda: online, print).read(quiet(1), situation) == HELP
    assert not online.heard
