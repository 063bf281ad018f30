"""Words for what has gone wrong with a device or a service, and what the player can do."""

from voicemind.dialogue.features.play import variants
from voicemind.faults import Fault
from voicemind.language.narration.style import Style, Wordings, error
from voicemind.language.utterance import FreeText, Utterance
from voicemind.language.wording import say, sentences

_FAULTS = {
    Fault.NO_SPEAKER: say(
        "I found no speaker, so I will only print. Plug one in, or run voicemind doctor."
    ),
    Fault.SPEAKER_NOT_FOUND: say("Your chosen speaker is missing, so I am using the default."),
    Fault.SPEAKER_LOST: say("I lost the speaker. I will print until it is back."),
    Fault.VOICE_FAILED: say("The system voice is not working, so this is my recorded one."),
    Fault.VOICE_NOT_FOUND: say("Your chosen voice is missing, so I am using the default."),
    Fault.CLOUD_FAILED: say("The Google voice did not answer, so I am using a local one."),
    Fault.READER_FAILED: say(
        "I cannot speak through a screen reader here, so I am using my own voice."
    ),
    Fault.VOICEOVER_UNREACHABLE: say(
        "I cannot speak through VoiceOver, so I am using my own voice. To have it read the game, "
        "run voicemind app, and choose reader mode."
    ),
    Fault.SOUNDS_DAMAGED: say("My recorded voice is damaged. Install VoiceMind again."),
    Fault.NO_MICROPHONE: say(
        "I found no microphone. Plug one in, or let this program use it in your privacy settings. "
        "You can type meanwhile."
    ),
    Fault.MICROPHONE_NOT_FOUND: say(
        "Your chosen microphone is missing, so I am using the default."
    ),
    Fault.MICROPHONE_LOST: say("I lost the microphone. Plug it back in. You can type meanwhile."),
    Fault.MUTED: say(
        "The microphone seems muted. Unmute it, or let this program use it in your privacy "
        "settings."
    ),
    Fault.RECOGNISER_FAILED: say(
        "My speech recogniser failed, and I have started another. Say that again if you spoke."
    ),
    Fault.NO_RECOGNISER: say(
        "I cannot load a speech recogniser. You can type. Run voicemind doctor for the cause."
    ),
    Fault.ONLINE_FAILED: say("Online hearing did not answer, so I am listening offline."),
    Fault.RANDOM_ORG_FAILED: say(
        "Random dot org did not answer properly, so I am drawing secrets on this computer."
    ),
    Fault.LOG_FAILED: say("I cannot write to the log file any more. The game goes on."),
}

DOWNLOAD_CAUSES = {
    Fault.MODEL_NO_CONNECTION: say("I could not reach the internet. Check the connection."),
    Fault.MODEL_UNTRUSTED: say(
        "The connection was not secure. Sign in to the network, or check this computer's date."
    ),
    Fault.MODEL_HUB_ERROR: say("The website that keeps it answered with an error."),
    Fault.MODEL_DAMAGED: say("The file arrived damaged."),
    Fault.MODEL_DISK_FULL: say("The disk is full. Make some room on it."),
    Fault.MODEL_NOT_STORED: say("I cannot write to my data folder."),
    Fault.MODEL_LIBRARY: say(
        "A library that it needs will not load. Install VoiceMind again. On Windows, install "
        "Microsoft's Visual C plus plus Redistributable too."
    ),
}
_FAULTS |= {
    fault: sentences(
        say("The download for better hearing failed."),
        cause,
        say("I will try again later. Until then I hear less well."),
    )
    for fault, cause in DOWNLOAD_CAUSES.items()
}

wordings = Wordings({fault: error(words) for fault, words in _FAULTS.items()})
wordings[Fault.SPEAKER_BACK] = say("The speaker is back.")
wordings[Fault.READER_BACK] = say("I am speaking through your screen reader now.")
wordings[Fault.MICROPHONE_BACK] = say("The microphone is working.")
wordings[Fault.SPEAKER_CHANGED] = say("I am now using a different speaker.")
wordings[Fault.MICROPHONE_CHANGED] = say("I am now using a different microphone.")
wordings[Fault.STOOD_STILL] = say("VoiceMind is back after a break.")
wordings[Fault.TAKING_TURNS] = say("I hear my own echo, so let me finish before you speak.")


@wordings.of(variants.Crashed)
def crashed(event: variants.Crashed, style: Style) -> Utterance:
    """The path is printed and not spoken: it is long, and only for a bug report."""
    words = error(say("Something went wrong in VoiceMind, but your game is kept."))
    if event.path is None:
        return words
    where = say("The details are in {}", FreeText(event.path))
    return Utterance(words.parts, printed=f"{words.text} {where.text}")
