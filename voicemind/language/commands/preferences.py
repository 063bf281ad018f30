"""The commands that set how the game speaks, listens and looks."""

from voicemind.dialogue import intents
from voicemind.dialogue.intents import ChangeSetting, DeviceKind, NudgeSetting, SimpleIntent
from voicemind.language.commands.command import Command, Key
from voicemind.language.wording import say
from voicemind.settings import (
    Listening,
    Mode,
    RecogniserName,
    Setting,
    Theme,
    Verbosity,
    VoiceKind,
    setting_named,
)


def _set(text: str = "") -> intents.Intent:
    """Any setting, as `voicemind settings` names it. By voice, each has a command of its own."""
    if not text:
        return intents.HelpOn(intents.Topic.SPEECH)
    line = text.replace("=", " ", 1)
    for words in (2, 1):  # The longer name first: "clock stretch 3" is not "clock".
        parts = line.split(maxsplit=words)
        if setting := setting_named(" ".join(parts[:words])):
            return ChangeSetting(setting, "".join(parts[words:]).removeprefix("to "))
    return intents.UnknownSetting("".join(line.split()[:1]))


# fmt: off
SPEECH = (
    Command("slower", NudgeSetting(Setting.RATE, -25), ("[speak|talk] slower", "slow down"),
            say("Slower slows the voice.")),
    Command("faster", NudgeSetting(Setting.RATE, 25), ("[speak|talk] faster", "speed up"),
            say("Faster speeds it up.")),
    Command("rate", lambda rate: ChangeSetting(Setting.RATE, rate), ("[speech] rate {rate}",),
            say("Rate three hundred sets the words a minute.")),
    Command("louder", NudgeSetting(Setting.SPEECH_VOLUME, 10), ("[speak] louder", "volume up"),
            say("Louder raises the voice.")),
    Command("quieter", NudgeSetting(Setting.SPEECH_VOLUME, -10), ("[speak] quieter", "volume down"),
            say("Quieter lowers it.")),
    Command("cues_louder", NudgeSetting(Setting.CUE_VOLUME, 20), ("(sounds|cues) louder",),
            say("Sounds louder raises the cues.")),
    Command("cues_quieter", NudgeSetting(Setting.CUE_VOLUME, -20), ("(sounds|cues) quieter",),
            say("Sounds quieter lowers them.")),
    Command("earlier", SimpleIntent.EARLIER, ("earlier", "go back"),
            say("Earlier steps back through what I said."), key=Key.PAGE_UP),
    Command("later", SimpleIntent.LATER, ("later", "go forward"), say("Later steps forward."),
            key=Key.PAGE_DOWN),
    Command("spell", SimpleIntent.SPELL, ("spell (it|that)",),
            say("Spell it gives the last code or name bit by bit."), typed=("spell",)),
    Command("beginner", ChangeSetting(Setting.VERBOSITY, Verbosity.BEGINNER),
            ("beginner [speech]",), say("Beginner explains each score.")),
    Command("normal", ChangeSetting(Setting.VERBOSITY, Verbosity.NORMAL), ("normal [speech]",),
            say("Normal is the usual wording.")),
    Command("terse", ChangeSetting(Setting.VERBOSITY, Verbosity.TERSE),
            ("terse [speech]", "be brief"), say("Terse gives just the numbers.")),
    Command("tones_only", ChangeSetting(Setting.VERBOSITY, Verbosity.TONES), ("tones only",),
            say("Tones only gives the score as notes.")),
    Command("voice",
            lambda number=None, text=None: intents.PickDevice(DeviceKind.VOICE, text or number),
            ("list voices", "voice {number}"),
            say("List voices reads them, and voice two picks one."),
            typed=("voices", "use voice {text}")),
    Command("system_voice", ChangeSetting(Setting.VOICE, VoiceKind.SYSTEM), ("system voice",),
            say("System voice uses this computer's own.")),
    Command("recorded_voice", ChangeSetting(Setting.VOICE, VoiceKind.RECORDED), ("recorded voice",),
            say("Recorded voice uses mine.")),
    Command("reader_voice", ChangeSetting(Setting.VOICE, VoiceKind.SCREEN_READER),
            ("screen reader voice",), say("Screen reader voice speaks through your own.")),
    Command("google_voice", ChangeSetting(Setting.VOICE, VoiceKind.GOOGLE), ("google voice",),
            say("Google voice uses an online one.")),
    Command("speaker",
            lambda small=None, text=None: intents.PickDevice(DeviceKind.SPEAKER, text or small),
            ("list speakers", "speaker {small}"),
            say("List speakers reads them, and speaker two picks one."),
            typed=("speakers", "[use] speaker {text}")),
    Command("echo_on", ChangeSetting(Setting.KEY_ECHO, True), ("key echo on",),
            say("Key echo on speaks what you type.")),
    Command("echo_off", ChangeSetting(Setting.KEY_ECHO, False), ("key echo off",),
            say("Key echo off does not.")),
    Command("settings", SimpleIntent.SETTINGS, ("my settings",),
            say("My settings reads the main ones."), typed=("settings",)),
)

LISTENING = (
    Command("sleep", SimpleIntent.SLEEP, ("go to sleep",),
            say("Go to sleep makes me ignore the room."), typed=("sleep",)),
    Command("wake", SimpleIntent.WAKE, ("wake up",), say("Wake up ends that."), typed=("wake",)),
    Command("push_to_talk", ChangeSetting(Setting.LISTENING, Listening.PUSH_TO_TALK),
            ("push to talk",), say("Push to talk listens only after the space bar.")),
    Command("listen", SimpleIntent.LISTEN, ("listen now",),
            say("Listen now does what that key does."), key=Key.SPACE, typed=("listen",)),
    Command("always_listen", ChangeSetting(Setting.LISTENING, Listening.ALWAYS), ("always listen",),
            say("Always listen keeps the microphone open.")),
    Command("confirm_always", ChangeSetting(Setting.CONFIRM_ALWAYS, True),
            ("always confirm", "confirm always"),
            say("Always confirm asks before every spoken guess.")),
    Command("confirm_unsure", ChangeSetting(Setting.CONFIRM_ALWAYS, False),
            ("confirm when unsure",), say("Confirm when unsure asks only in doubt.")),
    Command("one_at_a_time", SimpleIntent.ONE_AT_A_TIME, ("one [digit] at a time",),
            say("One digit at a time takes a code slowly.")),
    Command("whole_codes", SimpleIntent.WHOLE_CODES, ("whole codes",),
            say("Whole codes ends that.")),
    Command("take_turns", ChangeSetting(Setting.BARGE_IN, False), ("take turns",),
            say("Take turns stops me listening while I speak.")),
    Command("barge_in", ChangeSetting(Setting.BARGE_IN, True), ("let me interrupt",),
            say("Let me interrupt lets you talk over me.")),
    Command("better_hearing", SimpleIntent.BETTER_HEARING, ("better hearing", "use whisper"),
            say("Better hearing fetches the stronger recogniser.")),
    Command("basic_hearing", ChangeSetting(Setting.RECOGNISER, RecogniserName.SPHINX),
            ("basic hearing", "use sphinx"), say("Basic hearing uses the small one.")),
    Command("online_hearing", ChangeSetting(Setting.RECOGNISER, RecogniserName.ONLINE),
            ("online hearing",), say("Online hearing sends your voice to Google.")),
    Command("microphone",
            lambda small=None, text=None: intents.PickDevice(DeviceKind.MICROPHONE, text or small),
            ("list microphones", "microphone {small}"),
            say("List microphones reads them, and microphone two picks one."),
            typed=("microphones", "use microphone {text}")),
    Command("keep_it", SimpleIntent.KEEP_IT, ("keep it",),
            say("Keep it holds on to a change that is on trial.")),
)

DISPLAY = (
    Command("voice_mode", ChangeSetting(Setting.MODE, Mode.VOICE), ("voice [mode]",),
            say("Voice mode speaks and listens.")),
    Command("keyboard_mode", ChangeSetting(Setting.MODE, Mode.KEYBOARD), ("keyboard [mode]",),
            say("Keyboard mode speaks, with the microphone closed.")),
    Command("reader_mode", ChangeSetting(Setting.MODE, Mode.READER), ("[screen] reader [mode]",),
            say("Reader mode prints for a screen reader.")),
    Command("reader_microphone_on", ChangeSetting(Setting.READER_MICROPHONE, True),
            ("microphone on",), say("Microphone on adds the microphone to reader mode.")),
    Command("reader_microphone_off", ChangeSetting(Setting.READER_MICROPHONE, False),
            ("microphone off",), say("Microphone off closes it there.")),
    Command("reader_cues_on", ChangeSetting(Setting.READER_CUES, True), ("(sounds|cues) on",),
            say("Sounds on plays the cues in reader mode.")),
    Command("reader_cues_off", ChangeSetting(Setting.READER_CUES, False), ("(sounds|cues) off",),
            say("Sounds off keeps it silent.")),
    Command("braille_on", ChangeSetting(Setting.BRAILLE, True), ("braille on",),
            say("Braille on keeps each row within forty cells.")),
    Command("braille_off", ChangeSetting(Setting.BRAILLE, False), ("braille off",),
            say("Braille off prints rows in full.")),
    Command("larger_text", NudgeSetting(Setting.TEXT_SIZE, 25), ("(larger|bigger) text",),
            say("Larger text enlarges the board in the browser.")),
    Command("smaller_text", NudgeSetting(Setting.TEXT_SIZE, -25), ("smaller text",),
            say("Smaller text shrinks it.")),
    Command("light_theme", ChangeSetting(Setting.THEME, Theme.LIGHT), ("light theme",),
            say("Light theme makes it dark on light.")),
    Command("dark_theme", ChangeSetting(Setting.THEME, Theme.DARK), ("dark theme",),
            say("Dark theme makes it light on dark.")),
    Command("yellow_theme", ChangeSetting(Setting.THEME, Theme.YELLOW_ON_BLACK),
            ("yellow on black",), say("Yellow on black has the strongest contrast.")),
    Command("set", _set, ("change a setting",),
            say("Type set, a setting's name and a value, to change any setting."),
            typed=("set {text}",)),
)
# fmt: on
