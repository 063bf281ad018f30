"""Google Cloud Text-to-Speech as a voice, cached on disk. Needs the `google` extra."""

import os
import queue
import threading
from pathlib import Path
from typing import Any

from voicemind.audio.samples import RATE, Samples, UnreadableSoundError, decoded
from voicemind.audio.voices.voice import VoiceError
from voicemind.online.speech_cache import SpeechCache

ENDPOINT = "https://texttospeech.googleapis.com"
CACHE_BYTES = 50_000_000
_LANGUAGE, _VOICE = "en-US", "en-US-Standard-C"
_NORMAL_RATE = 175  # Roughly the words a minute of a speaking rate of 1.
_MOST_BYTES = 5000


class CloudVoice:
    name = "google"

    def __init__(
        self,
        cache_folder: Path,
        endpoint: str = ENDPOINT,
        cache_bytes: int = CACHE_BYTES,
        timeout: float = 2.0,
    ) -> None:
        self._cache = SpeechCache(cache_folder, cache_bytes)
        self._timeout = timeout
        self._patience = 3 * timeout  # The first call also signs in and connects.
        try:
            self._client = _client(endpoint)
        except ImportError as error:
            raise VoiceError("the google extra is not installed") from error

    def render(self, text: str, rate: int) -> Samples:
        request = f"{_VOICE} {rate} {text}"
        if (cached := self._cache.get(request)) is not None:
            return cached
        if len(text.encode()) > _MOST_BYTES:
            raise VoiceError(f"the service takes at most {_MOST_BYTES} bytes")
        sound = self._fetch(text, rate)
        try:
            samples = decoded(sound)
        except UnreadableSoundError as error:
            raise VoiceError("the service sent no sound") from error
        self._cache.put(request, sound)
        return samples

    def close(self) -> None:
        self._client.transport.close()

    def _fetch(self, text: str, rate: int) -> bytes:
        """On a thread, since the client's timeout covers neither name look-up nor signing in."""
        replies: queue.SimpleQueue[bytes | Exception] = queue.SimpleQueue()
        patience, self._patience = self._patience, self._timeout

        def call() -> None:
            try:
                reply = self._client.synthesize_speech(
                    input={"text": text},
                    voice={"language_code": _LANGUAGE, "name": _VOICE},
                    audio_config={
                        "audio_encoding": "LINEAR16",
                        "sample_rate_hertz": RATE,
                        "speaking_rate": rate / _NORMAL_RATE,
                    },
                    retry=None,
                    timeout=patience,
                )
                replies.put(bytes(reply.audio_content))
            except Exception as error:  # Four libraries are involved, each with errors of its own.
                replies.put(error)

        threading.Thread(target=call, name="cloud voice", daemon=True).start()
        try:
            reply = replies.get(timeout=patience)
        except queue.Empty:
            raise VoiceError("the service does not answer") from None
        if isinstance(reply, Exception):
            raise VoiceError(str(reply)) from reply
        return reply


def _client(endpoint: str) -> Any:
    from google.cloud.texttospeech_v1 import TextToSpeechClient
    from google.cloud.texttospeech_v1.services.text_to_speech import transports

    scheme, _, host = endpoint.partition("://")
    transport = transports.TextToSpeechRestTransport(
        host=host, url_scheme=scheme, credentials=_credentials(), always_use_jwt_access=True
    )
    return TextToSpeechClient(transport=transport)


def _credentials() -> Any:
    """Only what the player named. Left to itself, the client would search the network for some."""
    from google.auth import api_key
    from google.oauth2 import service_account

    accounts: Any = service_account.Credentials
    keys: Any = api_key.Credentials
    if key := os.environ.get("GOOGLE_API_KEY", "").strip():
        return keys(key)
    if path := os.environ.get("GOOGLE_APPLICATION_CREDENTIALS"):
        try:
            return accounts.from_service_account_file(path)
        except Exception as error:  # A wrong file fails in whichever way its contents lead to.
            raise VoiceError(f"{path} is not a service account's key") from error
    raise VoiceError("set GOOGLE_API_KEY or GOOGLE_APPLICATION_CREDENTIALS")
