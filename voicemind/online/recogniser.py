"""Google's web speech service, through SpeechRecognition. The player's voice leaves the machine."""

import io
from typing import Any

import numpy as np

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples
from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.situation import Situation
from voicemind.hearing.recogniser import SURE, UNSURE, Opinion, RecogniserError
from voicemind.hearing.transcripts import near_miss, transcript_meaning
from voicemind.packs import load

_ENDPOINT = "https://www.google.com/speech-api/v2/recognize"  # The library's own is plain HTTP.
_TIMEOUT_SECONDS = 3.0
_SURE_CONFIDENCE = 0.85


class OnlineRecogniser:
    def __init__(self, endpoint: str = _ENDPOINT, timeout: float = _TIMEOUT_SECONDS) -> None:
        self._endpoint, self._timeout = endpoint, timeout

    def prepare(self, situation: Situation) -> None:
        """The service takes no vocabulary."""

    def read(self, speech: Samples, situation: Situation) -> Opinion:
        try:
            guesses = [
                (str(each["transcript"]), float(each.get("confidence", 0)))
                for each in self._alternatives(speech, load(situation.language).about["tag"])
            ]
        except Exception as error:  # A bad reply can raise nearly anything inside the library.
            raise RecogniserError(f"the online recogniser failed: {error}") from error
        for rank, (text, confidence) in enumerate(guesses):
            intent = transcript_meaning(text, situation)
            if not isinstance(intent, Unusable):
                sure = rank == 0 and confidence >= _SURE_CONFIDENCE
                return Opinion(intent, text, SURE if sure else UNSURE)
        return Opinion(near_miss=near_miss(guesses[0][0], situation) if guesses else "")

    def _alternatives(self, speech: Samples, tag: str) -> list[dict[str, Any]]:
        import soundfile
        import speech_recognition

        client = speech_recognition.Recognizer()
        client.operation_timeout = self._timeout
        integers = (speech / np.abs(speech).max() * 16_000).astype("<i2")
        audio = speech_recognition.AudioData(integers.tobytes(), RATE, 2)
        # The library's own encoder is a program for Intel processors alone.
        soundfile.write(flac := io.BytesIO(), integers, RATE, format="FLAC")
        audio.get_flac_data = lambda **_: flac.getvalue()
        try:
            result = client.recognize_google(
                audio, language=tag, show_all=True, endpoint=self._endpoint
            )
        except speech_recognition.UnknownValueError:
            return []
        return list(result["alternative"])
