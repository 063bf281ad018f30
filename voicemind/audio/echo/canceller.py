"""WebRTC's echo canceller, which subtracts what the speaker played from what was heard."""

import numpy as np

from voicemind.audio.frames import RATE
from voicemind.audio.samples import Samples, from_pcm, to_pcm

_LONGEST_DELAY = 500  # Milliseconds. The library refuses more.


class Canceller:
    """Takes whole frames. Raises `ImportError` or `OSError` where its library will not load."""

    def __init__(self) -> None:
        from livekit import rtc

        self.delay = 0.0  # Seconds from a sound that it is told of to its echo.
        self._frame_type = rtc.AudioFrame
        self._module = rtc.AudioProcessingModule(echo_cancellation=True)

    def played(self, samples: Samples) -> None:
        for half in self._halves(samples):
            self._module.process_reverse_stream(self._frame_type(half, RATE, 1, len(half) // 2))

    def cancelled(self, samples: Samples) -> Samples:
        cleaned = bytearray()
        self._module.set_stream_delay_ms(min(round(self.delay * 1000), _LONGEST_DELAY))
        for half in self._halves(samples):
            frame = self._frame_type(half, RATE, 1, len(half) // 2)
            self._module.process_stream(frame)
            cleaned += frame.data.tobytes()
        return from_pcm(cleaned)

    @staticmethod
    def _halves(samples: Samples) -> list[bytearray]:
        """The library works in 10 ms of 16-bit samples."""
        return [bytearray(to_pcm(half)) for half in np.split(samples, 2)]
