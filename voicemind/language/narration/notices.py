"""Words for the notices, and for input that cannot be used."""

from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.notices import Notice
from voicemind.dialogue.situation import Stage
from voicemind.language.narration.play import rules_in_words
from voicemind.language.narration.style import PRESET_NAMES, Style, Wordings, cued, error
from voicemind.language.utterance import Cue, Utterance
from voicemind.language.wording import listed, say

wordings = Wordings()

_CONVERSATION = {
    Notice.WELCOME: say("Welcome to VoiceMind."),
    Notice.GOODBYE: say("Goodbye."),
    Notice.GOODBYE_KEPT: say("Your game will wait for you. Goodbye."),
    Notice.NEVER_MIND: say("All right."),
    Notice.LAPSED: say("I heard no answer, so I did nothing."),
    Notice.NOTHING_MORE: cued(Cue.EDGE, say("There is no more.")),
    Notice.STOPPED: say("Stopped."),
    Notice.STOPPED_THINKING: say("I stopped thinking."),
    Notice.NO_EARLIER: cued(Cue.EDGE, say("Nothing earlier.")),
    Notice.NO_LATER: cued(Cue.EDGE, say("Nothing later.")),
    Notice.ASK_ANOTHER: say("Another game?"),
    Notice.ASK_GIVE_UP: say("Give up, and hear the code?"),
    Notice.ASK_LEAVE_GAME: say("Leave this game? It will stay in your saves."),
    Notice.ASK_QUIT: say("Do you want to quit?"),
    Notice.ASK_WAS_THAT_YES: say("Was that a yes?"),
    Notice.NO_DRAFT: error(say("There is no draft.")),
    Notice.DRAFT_CLEARED: say("Cleared."),
    Notice.ASK_SEND: say("Send it?"),
    Notice.DRAFT_WAITS: say("Change it, or give another."),
    Notice.SAY_IT_AGAIN: say("Say it again."),
    Notice.MISSED: error(say("I did not catch that.")),
    Notice.OFFER_ONE_AT_A_TIME: say("Shall we try one digit at a time?"),
    Notice.ONE_AT_A_TIME: say("One at a time, until you say whole codes. The first?"),
    Notice.WHOLE_CODES: say("Whole codes."),
    Notice.NO_ROWS: cued(Cue.EDGE, say("No guesses yet.")),
    Notice.NO_NOTE_TO_UNDO: error(say("There is no note to undo. A guess cannot be undone.")),
    Notice.NOTES_HOLD: say("No clue contradicts any of your notes."),
}
_LEARNING = {
    Notice.HOW_TO_PLAY: say(
        "I pick a secret code, and you guess it. After each guess I tell you how many digits are "
        "well placed, which means right and in the right position, and how many are misplaced, "
        "which means in the code but somewhere else. I do not tell you which. Use those clues to "
        "find the code before your attempts run out."
    ),
    Notice.KEYS: say(
        "Up and Down move through the rows, and Home and End go to the first and last. Left and "
        "Right move through a row. Page Up and Page Down step through what I said. F1 is help, F2 "
        "repeats, F3 gives attempts and time, and F4 is a hint. Space listens once. Escape stops "
        "me and clears the line."
    ),
    Notice.CUES_ARE_OFF: say("The cues are off. Type sounds on first."),
    Notice.I_HEAR_YOU: say("The microphone works."),
    Notice.THAT_WAS_TYPED: say("Hello. That was typed: say it aloud to check the microphone."),
    # No lone "yes" or "no" here: a screen reader would say it into the microphone.
    Notice.ASK_SCREEN_READER: say("Are you using a screen reader?"),
    Notice.ASK_MODE: say(
        "Do you want to play by voice or by keyboard? Say which or press 1 for voice and 2 for "
        "keyboard."
    ),
    Notice.ASK_MODE_WITH_READER: say(
        "Do you want to play by voice or by keyboard with my speech or with your screen reader? "
        "Say which or press 1 for voice and 2 for keyboard and 3 for screen reader."
    ),
    Notice.SILENCE_THE_READER: say(
        "I will do the talking, so put your screen reader to sleep for this window."
    ),
    Notice.ASK_HELLO: say("To check the microphone, say hello."),
    Notice.NO_HELLO: say(
        "I did not hear you. Check that the microphone is plugged in and not muted. Typing always "
        "works, and list microphones offers others."
    ),
    Notice.OFFER_PRACTICE: say("Would you like a two minute practice game?"),
    Notice.PRACTICE_OPENS: say(
        "Practice. This time I will tell you my code: it is 1, 2, 3. Listen to how guesses score "
        "against it. Skip ends the practice."
    ),
    Notice.PRACTICE_PUZZLE: say(
        "Now a real one, and I will only tell you how many, not which. My code is two different "
        "digits from 1 to 4."
    ),
    Notice.PRACTICE_ENDS: say("That ends the practice."),
    Notice.NOT_IN_PRACTICE: error(say("A practice game is not saved.")),
}
_LISTENING = {
    Notice.ASLEEP: say("Asleep until you say wake up."),
    Notice.AWAKE: say("Awake."),
    Notice.MICROPHONE_CLOSED: error(
        say("The microphone is closed. Type voice mode or, beside a screen reader, microphone on.")
    ),
    Notice.KEPT: say("Kept."),
    Notice.TRIAL_UNDONE: say("I have undone that change."),
    Notice.NOTHING_ON_TRIAL: say("No change is on trial."),
    Notice.DOWNLOAD_STARTED: say("Downloading. You can play meanwhile."),
    Notice.DOWNLOAD_UNDER_WAY: say("It is still downloading."),
    Notice.DOWNLOAD_DONE: say("The download is done, and I will use it from now on."),
    Notice.DOWNLOAD_FAILED: error(
        say("The download failed. Check the connection and the disk. Better hearing tries again.")
    ),
    Notice.HEARING_IS_ONLINE: say("Online hearing is on, so your voice will leave this computer."),
    Notice.ASK_ONLINE_HEARING: say(
        "What the microphone hears will leave this computer and go to Google. Is that all right?"
    ),
    Notice.ASK_ONLINE_VOICE: say("The words that I say will be sent to Google. Is that all right?"),
    Notice.ASK_ONLINE_SECRETS: say(
        "I will fetch random numbers from random dot org, which asks for your email address in "
        "the contact setting. Is that all right?"
    ),
}
_GAMES = {
    Notice.GIVE_ME_A_CODE: say("Give me a code to break. You can pick a strategy first."),
    Notice.ASK_GO_ON: say("Go on?"),
    Notice.SAMPLING: say("There are too many codes to weigh them all, so I am sampling."),
    Notice.EVERY_SCORE_RIGHT: say("Every score is right for that code."),
    Notice.ASK_MEND: say("Shall I mend that and go on?"),
    Notice.OVERHEARD: say(
        "Two players. The setter scores a point for each guess that the other needs. Take care: "
        "speech can be overheard, and so can a screen reader's key echo. I will not show or say a "
        "secret unless you ask me to read it back."
    ),
    Notice.ASK_SECRET_READY: say("I have it, and can read it back. Ready to start?"),
    Notice.ASK_SWAP: say("Swap, and play on?"),
    Notice.NO_MATCH: say("There is no match. Two players starts one."),
    Notice.MATCH_OVER: say("The match is over."),
    Notice.NO_CLOCK: say("The clock is off."),
    Notice.CLOCK_PAUSED: say("The clock is paused until you resume or guess."),
    Notice.OFFER_MORE_TIME: say("More time?"),
    Notice.MORE_TIME_ON_REQUEST: say("You can ask for more time."),
    Notice.NOT_LETTERS: error(say("Say letters, or alpha, bravo, charlie.")),
    Notice.BAD_NAME: error(say("A name is up to sixty printable characters.")),
    Notice.NOTHING_TO_SAVE: error(say("This game is over, so there is nothing to save.")),
}
_UNUSABLE = {
    Unusable.AMBIGUOUS: error(say("That could be more than one code. Give it digit by digit.")),
    Unusable.PURPLE_OR_PINK: error(say("P could be purple or pink. Type P U, or P I.")),
    Unusable.TOO_LONG: error(say("That line is too long. The limit is a thousand characters.")),
}
for _table in (_CONVERSATION, _LEARNING, _LISTENING, _GAMES, _UNUSABLE):
    wordings.update(_table.items())


@wordings.of(Unusable.UNKNOWN)
def unknown(style: Style) -> Utterance:
    return error(say("I did not understand that. Type help for what you can do."))


@wordings.of(Unusable.STRAY)
def stray(style: Style) -> Utterance:
    wanted = style.units(style.rules.length)
    return error(say("Part of that is not a {}. Give {}, or type help.", style.unit, wanted))


@wordings.of(Unusable.NOT_NOW)
def not_now(style: Style) -> Utterance:
    reasons = {
        Stage.WELCOME: say("Answer the question first, or type skip."),
        Stage.OVER: say("This game is over. Type new game for another."),
        Stage.SECRET: say("Give the code first, or type cancel."),
        Stage.WATCHING: say("I am the one guessing. Type go on, or new game."),
        Stage.SCORING: say("I am the one guessing. Give my score, such as one and two."),
    }
    playing = say("That does not apply now. Give a guess, or type help.")
    return error(reasons.get(style.situation.stage, playing))


@wordings.of(Notice.REMINDER)
def reminder(style: Style) -> Utterance:
    if style.situation.stage is Stage.WELCOME:
        return say("You can answer aloud or type the answer and press Enter or type skip.")
    return say("Take your time. {} help if you need me.", style.give)


@wordings.of(Notice.MORE_ON_REQUEST)
def more_on_request(style: Style) -> Utterance:
    return say("{} more for the rest.", style.give)


@wordings.of(Notice.GAMES)
def games(style: Style) -> Utterance:
    presets = listed([words for name, words in PRESET_NAMES.items() if name != "custom"])
    return say("The games are {}. {} play, then its name.", presets, style.give)


@wordings.of(Notice.THINK_OF_A_CODE)
def think_of_a_code(style: Style) -> Utterance:
    return say(
        "Think of a code. I have to find {} Score each guess with two numbers, well placed then "
        "misplaced: one and two, for example.",
        rules_in_words(style),
    )


@wordings.of(Notice.SPELL_A_NAME)
def spell_a_name(style: Style) -> Utterance:
    if style.settings.listens:
        return say("Spell the name, then say send. Or type it.")
    return say("Type the name, or cancel.")
