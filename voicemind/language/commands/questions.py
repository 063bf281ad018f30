"""What a learner asks. Few are listened for, since each one competes with talk in the room."""

from voicemind.dialogue.intents import Do
from voicemind.language.commands.command import Command
from voicemind.language.wording import say

_UNITS = "(digits|numbers|colours|colors)"

# fmt: off
QUESTIONS = (
    Command("what_now", Do("what_now"), ("what do i do now",),
            say("what do I do now"), say("I tell you what I am waiting for."),
            typed=("what now", "now what", "what do i do [next]", "what should i do [now|next]")),
    Command("well_placed", Do("well_placed"), ("what does well placed mean",),
            say("what does well placed mean"), say("I explain it, with an example."),
            typed=("(what is|what's|explain) well placed",)),
    Command("misplaced", Do("misplaced"), ("what does misplaced mean",),
            say("what does misplaced mean"), say("I explain it, with an example."),
            typed=("(what is|what's|explain) misplaced",)),
    Command("why_that_score", Do("why_that_score"),
            ("why that score", "which one was right"),
            say("why that score"), say("I explain the last score."),
            typed=("which (one is|ones are|ones were) right",
                   "which (digit|number|colour) (is|was) right")),
    Command("how_long", Do("how_long"), ("how long is the code",),
            say("how long is the code"), say("I tell you how long a guess must be."),
            typed=("how many digits [are] in the code",)),
    Command("which_symbols", Do("which_symbols"), ("which (digits|colours) are there",),
            say("which digits are there"), say("I name the digits or colours that you can use."),
            typed=(f"(which|what) {_UNITS} (are there|can i use)",)),
    Command("can_repeat", Do("can_repeat"), ("can (digits|colours) repeat",),
            say("can digits repeat"), say("I tell you if the code can have the same one twice."),
            typed=(f"can [the] {_UNITS} (repeat|be repeated)", "are repeats allowed")),
    Command("what_i_know", Do("what_i_know"), ("what do i know",),
            say("what do I know"), say("I sum up what is in, out and fixed. It is always free."),
            typed=("what do (i|we) know so far",)),
    Command("the_code", Do("the_code"), ("what was the code",),
            say("what was the code"), say("I tell you, once the game is over."),
            typed=("(what was|what is|what's) the (code|answer|secret)",)),
    # Whisper hears a bare "thank you" in noise, and people say it to each other.
    Command("thanks", Do("thanks"), ("thank you very much",),
            say("thank you very much"), say("I say that you are welcome."),
            typed=("thank you", "thanks [a lot]")),
)
# fmt: on
