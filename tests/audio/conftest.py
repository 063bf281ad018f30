import pytest

from tests.support.soundcard import sound_card


@pytest.fixture
def card():
    with sound_card() as card, card.as_default():
        yield card
