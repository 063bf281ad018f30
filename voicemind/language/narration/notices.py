"""Words for the events and questions that need no data, and for input that cannot be used."""

from voicemind.dialogue.events import Prompt
from voicemind.dialogue.features.board import drafts, edits, notes, review
from voicemind.dialogue.features.coaching import coach
from voicemind.dialogue.features.play import clock, codemaker, endings, games, match, variants
from voicemind.dialogue.features.saves import library, naming, players
from voicemind.dialogue.features.settings import devices, preferences
from voicemind.dialogue.features.starting import launch, practice, welcome
from voicemind.dialogue.features.talk import conversation, doubts, learning, recall
from voicemind.dialogue.features.voice import listening
from voicemind.dialogue.intents import Unusable
from voicemind.dialogue.situation import Stage
from voicemind.language.checkup import ADVICE
from voicemind.language.narration.play import rules_in_words
from voicemind.language.narration.style import PRESET_NAMES, Style, Wordings, cued, error
from voicemind.language.utterance import Cue, Utterance
from voicemind.language.wording import listed, say

wordings = Wordings()

wordings |= dict(ADVICE.items())
wordings |= {
    launch.Notice.WELCOME: say("Welcome to VoiceMind."),
    launch.Notice.THERE_IS_A_MENU: say("Enter opens a menu at any time."),
    variants.Notice.GOODBYE: say("Goodbye."),
    variants.Notice.GOODBYE_KEPT: say("Your game will wait for you. Goodbye."),
    Prompt.NEVER_MIND: say("All right."),
    conversation.Notice.WITHDRAWN: say("Never mind my question."),
    conversation.Notice.ANSWER_FIRST: error(say("I have not played that.")),
    conversation.Notice.LAPSED: say("I heard no answer, so I did nothing."),
    learning.Notice.NOTHING_MORE: cued(Cue.EDGE, say("There is no more.")),
    conversation.Notice.STOPPED: say("Stopped."),
    conversation.Notice.STOPPED_THINKING: say("I stopped thinking."),
    recall.Notice.NO_EARLIER: cued(Cue.EDGE, say("Nothing earlier.")),
    recall.Notice.NO_LATER: cued(Cue.EDGE, say("Nothing later.")),
    games.AnotherGame: say("Another game?"),
    endings.GiveUp: say("Give up, and hear the code?"),
    variants.Quit: say("Do you want to quit?"),
    doubts.WasThatYes: say("Was that a yes?"),
    drafts.Notice.NO_DRAFT: error(say("There is no draft.")),
    edits.Notice.DRAFT_FULL: error(say("Every position is filled. Send it, or change a peg.")),
    drafts.Notice.SECRET_STANDS: error(
        say("The secret is set, and I have not played that. To change the secret, clear it first.")
    ),
    drafts.SendDraft: say("Send it?"),
    drafts.Notice.DRAFT_WAITS: say("Change it, or give another."),
    drafts.Notice.NOT_PLAYED: say("Not played. Say it again, or change it."),
    drafts.Notice.SAY_IT_AGAIN: say("Say it again."),
    listening.Notice.MISSED: error(say("I did not catch that.")),
    listening.OfferOneAtATime: say("Shall we try one digit at a time?"),
    listening.Notice.ONE_AT_A_TIME: say("One at a time, until you say whole codes. The first?"),
    listening.Notice.WHOLE_CODES: say("Whole codes."),
    review.Notice.NO_ROWS: cued(Cue.EDGE, say("No guesses yet.")),
    notes.Notice.NOTHING_TO_UNDO: error(say("There is no note to undo. A guess cannot be undone.")),
    coach.Notice.NOTES_HOLD: say("No clue contradicts any of your notes."),
}
wordings |= {
    learning.Notice.HOW_TO_PLAY: say(
        "I pick a secret code, and you guess it. After each guess I tell you how many digits are "
        "well placed, which means right and in the right position, and how many are misplaced, "
        "which means in the code but somewhere else. I do not tell you which. Use those clues to "
        "find the code before your attempts run out."
    ),
    learning.Notice.KEYS: say(
        "Up and Down move through the rows, and Home and End go to the first and last. Left and "
        "Right move through a row. Page Up and Page Down step through what I said. F1 is help, F2 "
        "repeats, F3 gives attempts and time, and F4 is a hint. Space listens once. Escape stops "
        "me and clears the line. Control U clears it too, and Control W deletes a word. On an "
        "empty line, Tab or Enter opens the menu."
    ),
    learning.Notice.CUES_ARE_OFF: say("The cues are off. Type sounds on first."),
    welcome.Notice.I_HEAR_YOU: say("The microphone works."),
    welcome.Notice.THAT_WAS_TYPED: say(
        "Hello. That was typed: say it aloud to check the microphone."
    ),
    # No lone "yes" or "no" here: a screen reader would say it into the microphone.
    welcome.UsesScreenReader: say("Are you using a screen reader?"),
    welcome.Notice.SILENCE_THE_READER: say(
        "I will do the talking, so put your screen reader to sleep for this window."
    ),
    welcome.Notice.ASK_HELLO: say("To check the microphone, say hello."),
    welcome.Notice.NO_HELLO: say(
        "I did not hear you. Check that the microphone is plugged in and not muted. Typing always "
        "works, and list microphones offers others."
    ),
    welcome.OfferPractice: say("Would you like a two minute practice game?"),
    practice.Notice.OPENS: say(
        "Practice. This time I will tell you my code: it is 1, 2, 3. Listen to how guesses score "
        "against it. Skip ends the practice."
    ),
    games.Notice.PRACTICE_ENDS: say("That ends the practice."),
    library.Notice.NOT_IN_PRACTICE: error(say("A practice game is not saved.")),
}
wordings |= {
    listening.Notice.ASLEEP: say("Asleep until you say wake up."),
    listening.Notice.AWAKE: say("Awake."),
    listening.Notice.MICROPHONE_CLOSED: error(
        say("The microphone is closed. Type voice mode or, beside a screen reader, microphone on.")
    ),
    devices.Notice.NO_MODEL_THERE: error(
        say("That folder has no Whisper model, so I have not set it.")
    ),
    preferences.Notice.KEPT: say("Kept."),
    preferences.Notice.TRIAL_UNDONE: say("I have undone that change."),
    preferences.Notice.NOTHING_ON_TRIAL: say("No change is on trial."),
    listening.Notice.DOWNLOAD_STARTED: say("Downloading. You can play meanwhile."),
    listening.Notice.DOWNLOAD_UNDER_WAY: say("It is still downloading."),
    listening.Notice.DOWNLOAD_DONE: say(
        "The download for better hearing is done, and I will use it from now on."
    ),
    listening.Notice.DOWNLOAD_FAILED: error(
        say("The download failed. Better hearing tries again.")
    ),
}
wordings |= {
    codemaker.Notice.GIVE_ME_A_CODE: say("Give me a code to break. You can pick a strategy first."),
    codemaker.GoOn: say("Go on?"),
    codemaker.Notice.SAMPLING: say("There are too many codes to weigh them all, so I am sampling."),
    codemaker.Notice.EVERY_SCORE_RIGHT: say("Every score is right for that code."),
    codemaker.MendScores: say("Shall I mend that and go on?"),
    match.Notice.OVERHEARD: say(
        "Two players. The setter scores a point for each guess that the other needs. Take care: "
        "speech can be overheard, and so can a screen reader's key echo. I will not show or say a "
        "secret unless you ask me to read it back."
    ),
    match.SwapRoles: say("Swap, and play on?"),
    match.Notice.NO_MATCH: say("There is no match. Two players starts one."),
    match.Notice.MATCH_OVER: say("The match is over."),
    clock.Notice.NO_CLOCK: say("The clock is off."),
    clock.Notice.NOT_IN_PRACTICE: say("A practice game is not timed."),
    games.Notice.CLOCK_WAITS: say("The clock starts with your first guess."),
    clock.Notice.TAKEN_OVER: say(
        "You are playing in another window, so I have paused the clock here."
    ),
    players.Notice.THAT_IS_YOU: error(
        say("That is you. To remove that player, switch to another first.")
    ),
    clock.Notice.PAUSED: say("The clock is paused until you resume or guess."),
    clock.MoreTime: say("More time?"),
    clock.Notice.MORE_TIME_ON_REQUEST: say("You can ask for more time."),
    naming.Notice.NOT_LETTERS: error(say("Say letters, or alpha, bravo, charlie.")),
    naming.Notice.BAD_NAME: error(say("A name is up to sixty printable characters.")),
    library.Notice.NOTHING_TO_SAVE: error(say("This game is over, so there is nothing to save.")),
}
wordings |= {
    Unusable.AMBIGUOUS: error(say("That could be more than one code. Give it digit by digit.")),
    Unusable.BROKEN_OFF: say("Never mind. Give the whole code when you are ready."),
    Unusable.PURPLE_OR_PINK: error(say("P could be purple or pink. Type P U, or P I.")),
    Unusable.UNSHIFTED: error(
        say("That looks like a French keyboard. Hold Shift for digits, or use the number pad.")
    ),
    Unusable.TOO_LONG: error(say("That line is too long. The limit is a thousand characters.")),
}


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
        Stage.CHALLENGE: say("Give the challenge number first, or type cancel."),
        Stage.TEACHING: say("I am learning your voice. Type pause to stop for now."),
        Stage.WATCHING: say("I am the one guessing. Type go on, or new game."),
        Stage.SCORING: say("I am the one guessing. Give my score, such as one and two."),
    }
    playing = say("That does not apply now. Give a guess, or type help.")
    return error(reasons.get(style.situation.stage, playing))


@wordings.of(Prompt.REMINDER)
def reminder(style: Style) -> Utterance:
    if style.situation.stage is Stage.WELCOME and not style.hears:
        return say("You can type the answer and press Enter or type skip.")
    if style.situation.stage is Stage.WELCOME:
        return say("You can answer aloud or type the answer and press Enter or type skip.")
    return say("Take your time. {} help if you need me.", style.give)


@wordings.of(Prompt.YES_OR_NO)
def yes_or_no(style: Style) -> Utterance:
    return say("{} yes or no.", style.give)


@wordings.of(Prompt.MORE_ON_REQUEST)
def more_on_request(style: Style) -> Utterance:
    return say("{} more for the rest.", style.give)


@wordings.of(variants.Notice.GAMES)
def games_listed(style: Style) -> Utterance:
    presets = listed([words for name, words in PRESET_NAMES.items() if name != "custom"])
    return say("The games are {}. {} play, then its name.", presets, style.give)


@wordings.of(codemaker.Notice.THINK_OF_A_CODE)
def think_of_a_code(style: Style) -> Utterance:
    return say(
        "Think of a code. I have to find {} Score each guess with two numbers, well placed then "
        "misplaced: one and two, for example.",
        rules_in_words(style),
    )


@wordings.of(naming.Notice.SPELL_A_NAME)
def spell_a_name(style: Style) -> Utterance:
    if style.settings.scanning:
        return say("The name?")
    if style.hears:
        return say("Spell the name, then say send. Or type it.")
    return say("Type the name, or cancel.")
