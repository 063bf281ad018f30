import numpy as np
import pytest

from tests.support.hearing import recorded, whisper_models
from voicemind.hearing.engines.whisper.network import Network
from voicemind.hearing.engines.whisper.tuning import Tuning
from voicemind.hearing.models import model_path


@pytest.fixture(scope="module")
def folder():
    return model_path(whisper_models())


def test_a_code_with_talk_behind_it_is_encoded_more_like_the_code_alone(folder):
    alone = recorded("1325")
    talk = np.resize(recorded("how many attempts are left")[8000:-8000], len(alone))
    mixed = alone + talk * alone.std() / talk.std() / 3
    plain, adapted = Network(folder), Network(folder, Tuning.shipped(folder).adapter)
    wanted = plain.listen(alone).last_layer
    errors = [np.mean((each.listen(mixed).last_layer - wanted) ** 2) for each in (plain, adapted)]
    assert errors[1] < 0.8 * errors[0]


def test_another_model_goes_without_the_tuning(folder, tmp_path):
    embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")[:100]
    np.save(tmp_path / "embeddings.npy", embeddings)
    assert Tuning.shipped(tmp_path)
    np.save(tmp_path / "embeddings.npy", embeddings * 1.01)
    assert Tuning.shipped(tmp_path) is None
