import contextlib

import pytest

from tests.support.soundcard import sound_card
from voicemind.audio.voices.system_voice import system_voice_names


@pytest.fixture
def card():
    with sound_card() as card, card.as_default():
        yield card


@pytest.fixture(scope="session")
def system_voices():
    return system_voice_names() or pytest.skip("needs a speech engine")


@pytest.fixture
def closing():
    """Gives back what it is given, and closes it after the test."""
    with contextlib.ExitStack() as stack:
        yield lambda thing: stack.enter_context(contextlib.closing(thing))
