"""Words for `voicemind doctor`."""

from voicemind.language.utterance import Cue, Sound, Utterance
from voicemind.language.wording import say, sentences

TEST_CODE = "2574"

SPEAKER_WORKS = sentences(say("Speaker: working, if you hear this and a chime."), Sound(Cue.WIN))
NO_SPEAKER = say(
    "Speaker: none would open. Plug one in and pick it in your sound settings. On Linux, install "
    "PortAudio too. Reader mode needs no speaker."
)
NO_SYSTEM_VOICE = say(
    "Voice: the recorded one, since the chosen voice would not start. On Linux, install eSpeak."
)
SPEAK_NOW = say("To test the microphone, say something after the beep.")
MICROPHONE_WORKS = say("Microphone: working.")
MICROPHONE_QUIET = say("Microphone: open, but I heard no speech. Come closer, or raise its level.")
MICROPHONE_SILENT = say(
    "Microphone: open, but silent. Unmute it, or let this program use it in your privacy settings."
)
NO_MICROPHONE = say(
    "Microphone: none would open. Plug one in, or let this program use it in your privacy "
    "settings. Keyboard mode needs no microphone."
)
STRONGER_RECOGNISER = say("For a stronger one, say better hearing in the game.")
ALL_WELL = say("VoiceMind is ready to play.")
NOT_ALL_WELL = say("Not everything works. VoiceMind will play with what is left.")


def voice_works(name: str) -> Utterance:
    return _with_detail(say("Voice: working."), name)


def recogniser_works(name: str) -> Utterance:
    return _with_detail(say("Recogniser: working."), name)


def recogniser_fails(cause: str) -> Utterance:
    return _with_detail(say("Recogniser: not working. Install VoiceMind again."), cause)


def _with_detail(words: Utterance, detail: str) -> Utterance:
    """The detail is printed and not spoken, since the recorded voice would have to spell it."""
    return Utterance(words.parts, printed=f"{words.text} ({detail})")
