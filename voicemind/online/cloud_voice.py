"""Google Cloud Text-to-Speech as a voice, cached on disk. Needs the `google` extra."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from voicemind.audio.samples import RATE, Samples, UnreadableSoundError, decoded
from voicemind.audio.voices.voice import VoiceError
from voicemind.online.speech_cache import SpeechCache
from voicemind.packs import load
from voicemind.settings import SOURCE_LANGUAGE

ENDPOINT = "https://texttospeech.googleapis.com"
CACHE_BYTES = 50_000_000
_NORMAL_RATE = 175  # Roughly the words a minute of a speaking rate of 1.
_FASTEST = 2 * _NORMAL_RATE  # The service refuses more. `PacedVoice` makes up the rest.
_MOST_BYTES = 5000


class CloudVoice:
    """Each request runs on a thread of its own, as the client's timeout omits the DNS look-up."""

    name = "google"

    def __init__(
        self,
        cache_folder: Path,
        endpoint: str = ENDPOINT,
        cache_bytes: int = CACHE_BYTES,
        timeout: float = 2.0,
        language: str = SOURCE_LANGUAGE,
    ) -> None:
        self._tag, self._voice = (load(language).about[key] for key in ("tag", "cloud_voice"))
        self._cache = SpeechCache(cache_folder, cache_bytes)
        self._timeout = timeout
        self._next_timeout = 3 * timeout  # The first call also signs in and connects.
        self._threads = ThreadPoolExecutor(thread_name_prefix="cloud voice")
        try:
            self._client = _client(endpoint)
        except ImportError as error:
            raise VoiceError("the google extra is not installed") from error

    def render(self, text: str, rate: int) -> Samples:
        rate = min(rate, _FASTEST)
        request = f"{self._voice or self._tag} {rate} {text}"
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
        timeout, self._next_timeout = self._next_timeout, self._timeout
        config = {"audio_encoding": "LINEAR16", "sample_rate_hertz": RATE}
        request = {
            "input": {"text": text},
            "voice": {"language_code": self._tag, "name": self._voice},
            "audio_config": config | {"speaking_rate": rate / _NORMAL_RATE},
        }
        call = partial(self._client.synthesize_speech, request, retry=None, timeout=timeout)
        try:
            return bytes(self._threads.submit(call).result(timeout).audio_content)
        except Exception as error:  # Four libraries are involved, each with errors of its own.
            raise VoiceError(str(error) or "the service does not answer") from error


def _client(endpoint: str) -> Any:
    from google.cloud.texttospeech_v1 import TextToSpeechClient
    from google.cloud.texttospeech_v1.services.text_to_speech import transports

    scheme, _, host = endpoint.partition("://")
    transport = transports.TextToSpeechRestTransport(
        host=host, url_scheme=scheme, credentials=_credentials(), always_use_jwt_access=True
    )
    return TextToSpeechClient(transport=transport)


def _credentials() -> Any:
    """Only credentials that the player named. The client's default would search the network."""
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
