"""The commands that carry the conversation, and those that teach the game."""

from voicemind.dialogue.intents import HelpOn, SimpleIntent
from voicemind.language.commands.command import Command, Key
from voicemind.language.wording import say

# fmt: off
BASICS = (
    Command("yes", SimpleIntent.YES, ("yes", "yeah", "yep", "yes it is", "that's right"),
            say("Yes agrees to a question."), typed=("y", "ok", "okay")),
    Command("no", SimpleIntent.NO, ("no", "nope", "no thanks", "that's wrong"),
            say("No turns it down."), typed=("n", "no thank you", "not now")),
    Command("repeat", SimpleIntent.REPEAT,
            ("repeat [that]", "say (that|it) again", "say again", "pardon"),
            say("Repeat says the last answer again."), key=Key.F2, typed=("again",)),
    Command("stop", SimpleIntent.STOP, ("stop [talking|thinking]", "be quiet"),
            say("Stop ends talking or thinking."), key=Key.ESCAPE),
    Command("wait", SimpleIntent.WAIT, ("[no] wait", "sorry", "hang on"),
            say("Wait holds back a guess that is being read back.")),
    Command("misheard", SimpleIntent.MISHEARD,
            ("that's not what i said", "that is not what i said", "you misheard [me]"),
            say("That's not what I said gives back a misheard guess."), typed=("take that back",)),
    Command("help", SimpleIntent.HELP, ("help [me]", "what can i (say|do)"),
            say("Help gives what matters now."), key=Key.F1, typed=("h", "what can i type")),
    Command("more", SimpleIntent.MORE, ("more [help]", "tell me more"),
            say("More goes on with help, a list or a review.")),
    Command("rules", SimpleIntent.RULES, ("[the] rules", "what are the rules"),
            say("Rules states the rules of this game.")),
    Command("attempts_left", SimpleIntent.ATTEMPTS_LEFT,
            ("(attempts|guesses|tries) left", "attempts",
             "how many (attempts|guesses|tries) [left|are left|do i have|do i have left]"),
            say("Attempts left gives the attempts, and the time."), key=Key.F3),
    Command("give_up", SimpleIntent.GIVE_UP, ("[i] give up",),
            say("Give up ends the game and tells the code.")),
    Command("new_game", SimpleIntent.NEW_GAME, ("[start a] new game", "play again", "another game"),
            say("New game starts another."), typed=("new",)),
    Command("cancel", SimpleIntent.CANCEL, ("cancel", "skip [it|this]", "never mind"),
            say("Cancel, or skip, backs out of a question or a lesson."),
            typed=("cancel (it|that)",)),
    Command("quit", SimpleIntent.QUIT, ("quit [the game]", "exit", "goodbye"),
            say("Quit leaves, and keeps the game for next time."), typed=("q", "quit game")),
)

LEARNING = (
    Command("how_to_play", SimpleIntent.HOW_TO_PLAY, ("how to play", "how do i play"),
            say("How to play explains the game.")),
    Command("practice", SimpleIntent.PRACTICE, ("practice [game]", "tutorial"),
            say("Practice teaches it by example."), typed=("practise",)),
    Command("learn_sounds", SimpleIntent.LEARN_SOUNDS, ("learn [the] sounds",),
            say("Learn sounds plays each cue with its meaning.")),
    Command("keys", SimpleIntent.KEYS, ("list [the] keys", "which keys"),
            say("List keys names the keys."), typed=("keys",)),
    Command("help_on", HelpOn, ("help [with|on] {topic}",),
            say("Help with notes, or with another topic, goes straight to it.")),
    Command("set_up", SimpleIntent.SET_UP, ("set up again",),
            say("Set up again asks the opening questions."), typed=("setup", "set up")),
    Command("hello", SimpleIntent.HELLO, ("hello", "can you hear me"),
            say("Can you hear me checks the microphone.")),
)
# fmt: on
