import numpy as np
import pytest

from tests.support.hearing import loaded, recorded, synthesised, whisper_models
from voicemind.core.rules import Rules
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.situation import Situation
from voicemind.hearing.decide import Verdict
from voicemind.hearing.engines.whisper.network import Network
from voicemind.hearing.engines.whisper.tuning import Tuning
from voicemind.hearing.models import model_path
from voicemind.hearing.recordings import hear_recording


@pytest.fixture(scope="module")
def folder():
    return model_path(whisper_models())


def test_a_code_with_talk_behind_it_is_encoded_more_like_the_code_alone(folder):
    alone = recorded("1325")
    talk = np.resize(recorded("how many attempts are left")[8000:-8000], len(alone))
    mixed = alone + talk * alone.std() / talk.std() / 3
    network = Network(folder, Tuning.shipped(folder)[:2])
    wanted = network.listen(alone).last_layer
    encodings = (network.listen(mixed, adapter).last_layer for adapter in (None, 0, 1))
    plain, *adapted = (np.mean((each - wanted) ** 2) for each in encodings)
    assert max(adapted) < 0.8 * plain


def test_an_adapter_that_is_not_in_use_changes_nothing(folder):
    general, english, _ = Tuning.shipped(folder)
    both, one = Network(folder, [general, english]), Network(folder, [english])
    speech = recorded("1325")
    wanted = one.listen(speech, 0).last_layer
    errors = [np.mean((both.listen(speech, each).last_layer - wanted) ** 2) for each in (0, 1)]
    assert errors[1] < errors[0] / 10


@pytest.mark.parametrize(
    ("language", "voice", "said"),
    [
        ("es", "es+f3", "cinco cinco cero seis"),
        ("pt", "pt-br+m2", "cinco cinco zero meia"),
        ("de", "de+f4", "fünf fünf null sechs"),
    ],
)
def test_a_code_in_an_echoing_room_is_heard_at_once_in_each_language(language, voice, said):
    """These variants of eSpeak's voices were not trained on."""
    echo = np.random.default_rng(0).normal(0, 0.04, 6000) * np.geomspace(1, 0.01, 6000)
    sound = np.convolve(synthesised(said, voice), [1, *echo]).astype(np.float32) / 2
    (reading,) = hear_recording(sound, loaded("whisper"), Situation(Rules(), language=language))
    assert (reading.verdict, reading.intent) == (Verdict.ACCEPT, Guess("5506"))


def test_another_model_goes_without_the_tuning(folder, tmp_path):
    embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")[:100]
    np.save(tmp_path / "embeddings.npy", embeddings)
    assert Tuning.shipped(tmp_path)
    np.save(tmp_path / "embeddings.npy", embeddings * 1.01)
    assert Tuning.shipped(tmp_path) is None
