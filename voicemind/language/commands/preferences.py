"""The commands that set how the game speaks, listens and looks."""

from voicemind.dialogue.intents import (
    Change,
    DeviceKind,
    HelpOn,
    Nudge,
    PickDevice,
    SimpleIntent,
    Topic,
)
from voicemind.dialogue.situation import Stage
from voicemind.language.commands.command import AT_THE_BOARD, NOT_SPELLING, Command, Key
from voicemind.language.wording import say
from voicemind.settings import Listening, Mode, RecogniserName, Theme, Verbosity, VoiceKind

_CHOOSING = AT_THE_BOARD | {Stage.WELCOME}
_GIVING_CODES = AT_THE_BOARD | {Stage.SECRET}


def _set(text: str = "") -> Change | HelpOn:
    """Any setting, as `voicemind settings` names it. By voice, each has a command of its own."""
    if not text:
        return HelpOn(Topic.SPEECH)
    name, _, value = text.replace("=", " ", 1).partition(" ")
    return Change(name, value.strip().removeprefix("to "))


# fmt: off
SPEECH = (
    Command("slower", Nudge("rate", -25), ("[speak|talk] slower", "slow down"),
            say("Slower slows the voice."), NOT_SPELLING),
    Command("faster", Nudge("rate", 25), ("[speak|talk] faster", "speed up"),
            say("Faster speeds it up."), NOT_SPELLING),
    Command("rate", lambda rate: Change("rate", rate), ("[speech] rate {rate}",),
            say("Rate three hundred sets the words a minute.")),
    Command("louder", Nudge("speech_volume", 10), ("[speak] louder", "volume up"),
            say("Louder raises the voice."), NOT_SPELLING),
    Command("quieter", Nudge("speech_volume", -10), ("[speak] quieter", "volume down"),
            say("Quieter lowers it."), NOT_SPELLING),
    Command("cues_louder", Nudge("cue_volume", 20), ("(sounds|cues) louder",),
            say("Sounds louder raises the cues.")),
    Command("cues_quieter", Nudge("cue_volume", -20), ("(sounds|cues) quieter",),
            say("Sounds quieter lowers them.")),
    Command("earlier", SimpleIntent.EARLIER, ("earlier", "go back"),
            say("Earlier steps back through what I said."), key=Key.PAGE_UP),
    Command("later", SimpleIntent.LATER, ("later", "go forward"),
            say("Later steps forward."), key=Key.PAGE_DOWN),
    Command("spell", SimpleIntent.SPELL, ("spell (it|that)",),
            say("Spell it gives the last code or name bit by bit."), typed=("spell",)),
    Command("beginner", Change("verbosity", Verbosity.BEGINNER), ("beginner [speech]",),
            say("Beginner explains each score.")),
    Command("normal", Change("verbosity", Verbosity.NORMAL), ("normal [speech]",),
            say("Normal is the usual wording.")),
    Command("terse", Change("verbosity", Verbosity.TERSE), ("terse [speech]", "be brief"),
            say("Terse gives just the numbers.")),
    Command("tones_only", Change("verbosity", Verbosity.TONES), ("tones only",),
            say("Tones only gives the score as notes.")),
    Command("voice", lambda number=None, text=None: PickDevice(DeviceKind.VOICE, text or number),
            ("list voices", "voice {number}"),
            say("List voices reads them, and voice two picks one."),
            typed=("voices", "use voice {text}")),
    Command("system_voice", Change("voice", VoiceKind.SYSTEM.value), ("system voice",),
            say("System voice uses this computer's own.")),
    Command("recorded_voice", Change("voice", VoiceKind.RECORDED.value), ("recorded voice",),
            say("Recorded voice uses mine.")),
    Command("reader_voice", Change("voice", VoiceKind.SCREEN_READER.value),
            ("screen reader voice",), say("Screen reader voice speaks through your own.")),
    Command("google_voice", Change("voice", VoiceKind.GOOGLE.value), ("google voice",),
            say("Google voice uses an online one.")),
    Command("speaker", lambda small=None, text=None: PickDevice(DeviceKind.SPEAKER, text or small),
            ("list speakers", "speaker {small}"),
            say("List speakers reads them, and speaker two picks one."),
            typed=("speakers", "[use] speaker {text}")),
    Command("echo_on", Change("key_echo", True), ("key echo on",),
            say("Key echo on speaks what you type.")),
    Command("echo_off", Change("key_echo", False), ("key echo off",),
            say("Key echo off does not.")),
    Command("settings", SimpleIntent.SETTINGS, ("my settings",),
            say("My settings reads the main ones."), typed=("settings",)),
)

LISTENING = (
    Command("sleep", SimpleIntent.SLEEP, ("go to sleep",),
            say("Go to sleep makes me ignore the room."), typed=("sleep",)),
    Command("wake", SimpleIntent.WAKE, ("wake up",),
            say("Wake up ends that."), AT_THE_BOARD | {Stage.ASLEEP}, typed=("wake",)),
    Command("push_to_talk", Change("listening", Listening.PUSH_TO_TALK), ("push to talk",),
            say("Push to talk listens only after the space bar.")),
    Command("listen", SimpleIntent.LISTEN, ("listen now",),
            say("Listen now does what that key does."),
            frozenset(Stage), Key.SPACE, typed=("listen",)),
    Command("always_listen", Change("listening", Listening.ALWAYS), ("always listen",),
            say("Always listen keeps the microphone open.")),
    Command("confirm_always", Change("confirm_always", True), ("always confirm", "confirm always"),
            say("Always confirm asks before every spoken guess.")),
    Command("confirm_unsure", Change("confirm_always", False), ("confirm when unsure",),
            say("Confirm when unsure asks only in doubt.")),
    Command("one_at_a_time", SimpleIntent.ONE_AT_A_TIME, ("one [digit] at a time",),
            say("One digit at a time takes a code slowly."), _GIVING_CODES),
    Command("whole_codes", SimpleIntent.WHOLE_CODES, ("whole codes",),
            say("Whole codes ends that."), _GIVING_CODES),
    Command("take_turns", Change("barge_in", False), ("take turns",),
            say("Take turns stops me listening while I speak.")),
    Command("barge_in", Change("barge_in", True), ("let me interrupt",),
            say("Let me interrupt lets you talk over me.")),
    Command("better_hearing", SimpleIntent.BETTER_HEARING, ("better hearing", "use whisper"),
            say("Better hearing fetches the stronger recogniser.")),
    Command("basic_hearing", Change("recogniser", RecogniserName.SPHINX),
            ("basic hearing", "use sphinx"), say("Basic hearing uses the small one.")),
    Command("online_hearing", Change("recogniser", RecogniserName.ONLINE), ("online hearing",),
            say("Online hearing sends your voice to Google.")),
    Command("microphone",
            lambda small=None, text=None: PickDevice(DeviceKind.MICROPHONE, text or small),
            ("list microphones", "microphone {small}"),
            say("List microphones reads them, and microphone two picks one."),
            typed=("microphones", "use microphone {text}")),
    Command("keep_it", SimpleIntent.KEEP_IT, ("keep it",),
            say("Keep it holds on to a change that is on trial."), NOT_SPELLING),
)

DISPLAY = (
    Command("voice_mode", Change("mode", Mode.VOICE), ("voice [mode]",),
            say("Voice mode speaks and listens."), _CHOOSING),
    Command("keyboard_mode", Change("mode", Mode.KEYBOARD), ("keyboard [mode]",),
            say("Keyboard mode speaks, with the microphone closed."), _CHOOSING),
    Command("reader_mode", Change("mode", Mode.READER), ("[screen] reader [mode]",),
            say("Reader mode prints for a screen reader."), _CHOOSING),
    Command("reader_microphone_on", Change("reader_microphone", True), ("microphone on",),
            say("Microphone on adds the microphone to reader mode.")),
    Command("reader_microphone_off", Change("reader_microphone", False), ("microphone off",),
            say("Microphone off closes it there.")),
    Command("reader_cues_on", Change("reader_cues", True), ("(sounds|cues) on",),
            say("Sounds on plays the cues in reader mode.")),
    Command("reader_cues_off", Change("reader_cues", False), ("(sounds|cues) off",),
            say("Sounds off keeps it silent.")),
    Command("braille_on", Change("braille", True), ("braille on",),
            say("Braille on keeps each row within forty cells.")),
    Command("braille_off", Change("braille", False), ("braille off",),
            say("Braille off prints rows in full.")),
    Command("larger_text", Nudge("text_size", 25), ("(larger|bigger) text",),
            say("Larger text enlarges the board in the browser.")),
    Command("smaller_text", Nudge("text_size", -25), ("smaller text",),
            say("Smaller text shrinks it.")),
    Command("light_theme", Change("theme", Theme.LIGHT), ("light theme",),
            say("Light theme makes it dark on light.")),
    Command("dark_theme", Change("theme", Theme.DARK), ("dark theme",),
            say("Dark theme makes it light on dark.")),
    Command("yellow_theme", Change("theme", Theme.YELLOW_ON_BLACK), ("yellow on black",),
            say("Yellow on black has the strongest contrast.")),
    Command("set", _set, ("change a setting",),
            say("Type set, a setting's name and a value, to change any setting."),
            typed=("set {text}",)),
)
# fmt: on
