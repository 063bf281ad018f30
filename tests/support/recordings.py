"""What the recorded voice would have to spell."""

from scripts.sound_making.wording import keys
from voicemind.audio.phrasing import Sentence, segments
from voicemind.audio.voices.recorded_voice import FOLDER, read_index


def missing_recordings(utterance):
    """The fragments of an utterance that the recorded voice has no recording of."""
    parts = [p for step in segments(utterance) if isinstance(step, Sentence) for p in step.parts]
    return [key for part in parts for key in keys(part) if key not in read_index(FOLDER)]
