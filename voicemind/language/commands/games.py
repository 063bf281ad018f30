"""The commands that choose and keep games: variants, code-maker, clock, saves and players."""

from functools import partial
from typing import Any

from voicemind.core.challenge import USUAL_LENGTH
from voicemind.dialogue import intents
from voicemind.dialogue.intents import ChangeRules, ChangeSetting, Do, GiveName, NameFor
from voicemind.language.commands.command import Command
from voicemind.language.wording import say
from voicemind.settings import Randomness, Setting

_SCORE = (
    "({well} and {misplaced}|{well} well placed [[and] {misplaced} misplaced]"
    "|{misplaced} misplaced|{well} {misplaced}|none|nothing)"
)


def _score(well: int = 0, misplaced: int = 0, row: int | None = None) -> intents.GiveScore:
    return intents.GiveScore(well, misplaced, row)


def _custom(number: int | None = None, **rules: Any) -> ChangeRules | intents.HelpOn:
    return ChangeRules(attempts=number, **rules) if rules else intents.HelpOn(intents.Topic.GAMES)


# fmt: off
GAMES = (
    Command("games", Do("games"), ("list [the] games", "which games"),
            say("list games"), say("I name the games that you can play."),
            typed=("games", "presets")),
    Command("preset", ChangeRules, ("play {preset}", "[new] {preset} game"),
            say("play easy"), say("I start the easy game. Any game's name will do."),
            typed=("[preset] {preset}",)),
    Command("harder", Do("harder"), ("make it harder", "harder"),
            say("make it harder"), say("I start a game one level up.")),
    Command("easier", Do("easier"), ("make it easier", "easier"),
            say("make it easier"), say("I start a game one level down.")),
    Command("length", lambda small: ChangeRules(length=small), ("{small} (digits|pegs)",),
            say("five digits"), say("I start a game with a code that long."),
            typed=("length {small}", "{small} digit")),
    Command("symbols", lambda small: ChangeRules(symbols=small), ("{small} (symbols|colours)",),
            say("six symbols"), say("I start a game with six digits or colours to choose from.")),
    Command("attempts", lambda number: ChangeRules(attempts=number), ("{number} attempts",),
            say("twelve attempts"), say("I start a game with that many guesses."),
            typed=("{number} attempt",)),
    Command("no_repeats", ChangeRules(repeats=False), ("no repeats", "repeats off"),
            say("no repeats"), say("I start a game where every digit is different.")),
    Command("repeats", ChangeRules(repeats=True), ("allow repeats", "repeats (on|allowed)"),
            say("allow repeats"), say("I start a game where a digit can come more than once.")),
    Command("custom", _custom, ("custom rules",),
            say("custom rules"),
            say("I read these ways to change the rules. You can also type all four rules on one "
                "line."),
            typed=("{length} digits {symbols} symbols {number} attempts {repeats} repeats",)),
    Command("two_players", Do("two_players"), ("two players", "two player game"),
            say("two players"), say("You and a friend take turns to make a code and to find it."),
            typed=("2 players",)),
    Command("opponent", lambda number=None, text=None: intents.ChooseOpponent(text or number),
            ("play against player {number}",),
            say("play against player two"), say("I start a match with that player, by name."),
            typed=("play against player {text}", "[my] opponent is {text}")),
    Command("match_score", Do("match_score"), ("match score",),
            say("match score"), say("I tell you each player's points.")),
    Command("one_player", Do("one_player"), ("one player", "end the match"),
            say("one player"), say("You go back to playing alone."),
            typed=("1 player",)),
    Command("online_secrets", ChangeSetting(Setting.RANDOMNESS, Randomness.RANDOM_ORG),
            ("online secrets",),
            say("online secrets"), say("I get my codes over the internet, from random dot org.")),
    Command("local_secrets", ChangeSetting(Setting.RANDOMNESS, Randomness.LOCAL),
            ("local secrets",),
            say("local secrets"), say("I pick my codes on this computer.")),
)

CHALLENGES = (
    Command("daily", Do("daily"), ("[play] [the] daily code", "today's code"),
            say("daily code"),
            say("I start today's code, which is the same for everyone. You get one go a day."),
            typed=("[play] [the] daily [game|challenge|puzzle]",)),
    Command("share", Do("share"), ("share [my result]",),
            say("share my result"),
            say("I give you a sentence for your friends, which does not give the code away.")),
    Command("puzzle", intents.StartPuzzle, ("[play a|new|another] puzzle", "[play] {level} puzzle"),
            say("easy puzzle"),
            say("I give you a few rows that only one code fits. Medium and hard will do too."),
            typed=("[play|new] [a|an] {level} puzzle", "puzzle {level}")),
    Command("challenge", Do("challenge"), ("challenge [a friend|number]",),
            say("challenge a friend"),
            say("I give you a number, with which a friend can play this same code.")),
    Command("play_challenge",
            lambda figure="", figures="": intents.PlayChallenge(figure or figures),
            ("play [a] challenge", f"[play] challenge {'{figure} ' * USUAL_LENGTH}[{{figure}}]"),
            say("play a challenge"), say("I ask for your friend's number, and start that game."),
            typed=("[play|enter|start] [a|the] challenge [number] {figures}",)),
)

CODE_MAKER = (
    Command("watch", Do("watch"), ("break my code", "watch you play"),
            say("break my code"), say("You give me a code, and listen while I work it out."),
            typed=("watch",)),
    Command("keep_score", Do("keep_score"), ("you guess", "i'll keep score", "code maker"),
            say("you guess"), say("You keep a code in your head, and score my guesses.")),
    Command("strategies", Do("strategies"), ("list strategies",),
            say("list strategies"), say("I name my ways of finding a code."),
            typed=("strategies",)),
    Command("strategy", intents.UseStrategy, ("(strategy|use) {strategy}",),
            say("strategy entropy"), say("I play that way. Any strategy's name will do.")),
    Command("next_move", Do("next_move"), ("go on", "next (move|guess)", "continue"),
            say("go on"), say("I make my next guess.")),
    Command("score", _score, (_SCORE,),
            say("one and two"), say("This scores my guess as one well placed and two misplaced.")),
    Command("correct", Do("correct"), ("correct", "you got it", "all well placed"),
            say("correct"), say("This tells me that I found your code.")),
    Command("mistake", Do("mistake"), ("i made a mistake",),
            say("I made a mistake"), say("I tell you how to mend a score."),
            typed=("oops [i made a mistake]", "my mistake", "wrong score")),
    Command("mend", _score, (f"row {{row}} (was|is) {_SCORE}",),
            say("row two was one and one"),
            say("I change the score that you gave my second guess.")),
    Command("reveal", intents.RevealCode, ("(my|the) code (was|is) {code}",),
            say("my code was one two three four"),
            say("I check your scores against your code, and find any that are wrong.")),
)

CLOCK = (
    Command("clock_on", ChangeSetting(Setting.CLOCK, True), ("clock on", "start the clock"),
            say("clock on"), say("You have to find the code before time runs out.")),
    Command("clock_off", ChangeSetting(Setting.CLOCK, False), ("clock off", "no clock"),
            say("clock off"), say("You can take as long as you like, in every game."),
            typed=("stop the clock",)),
    Command("time_left", Do("time_left"), ("time left", "how much time [is left]"),
            say("time left"), say("I tell you how much time you have."),
            typed=("time",)),
    Command("pause", Do("pause"), ("pause [the clock]", "hold the clock"),
            say("pause"), say("I hold the clock still.")),
    Command("resume", Do("resume"), ("resume [the clock]",),
            say("resume"), say("I start the clock again.")),
    Command("more_time", Do("more_time"), ("more time", "extend [the clock]"),
            say("more time"), say("I add time to the clock.")),
    Command("clock_stretch", lambda small: ChangeSetting(Setting.CLOCK_STRETCH, small),
            ("clock times {small}", "[clock] {small} times longer"),
            say("clock times three"), say("You get three times as long. You can go up to ten.")),
)

SAVES = (
    Command("save", Do("save"), ("save [the|this] game",),
            say("save game"), say("I keep a copy of this game, and give it a number."),
            typed=("save",)),
    Command("save_as", partial(GiveName, NameFor.SAVE), ("save [game] as",),
            say("save as"), say("I keep a copy with a name that you choose."),
            typed=("save [game] as {text}",)),
    Command("saves", Do("saves"), ("(list|my) saves", "saved games"),
            say("list saves"), say("I read your saved games and their numbers."),
            typed=("saves",)),
    Command("open_save", lambda number=None, text=None: intents.OpenSave(text or number),
            ("open (save|game) {number}",),
            say("open save two"), say("We go on with that saved game."),
            typed=("(open|load) [save] {number}", "(open|load) save {text}")),
    Command("remove_save", lambda number=None, text=None: intents.RemoveSave(text or number),
            ("remove save {number}",),
            say("remove save two"), say("I throw that saved game away."),
            typed=("remove save {text}",)),
    Command("export", partial(GiveName, NameFor.EXPORT), ("export [the] game",),
            say("export game"), say("I put this game in a file that you can share."),
            typed=("export [game] [to|as]", "export [game] [to|as] {text}")),
    Command("import", partial(GiveName, NameFor.IMPORT), ("import [a] game",),
            say("import game"), say("I open a game from a file."),
            typed=("import [game] [from]", "import [game] [from] {text}")),
)

PLAYERS = (
    Command("players", Do("players"), ("list players", "who is playing"),
            say("list players"), say("I read each player's name and number."),
            typed=("players",)),
    Command("player", lambda number=None, text=None: intents.ChoosePlayer(text or number),
            ("[switch to] player {number}",),
            say("player two"), say("That player takes over, with their own games and scores."),
            typed=("[switch to] player {text}",)),
    Command("new_player", partial(GiveName, NameFor.NEW_PLAYER), ("new player",),
            say("new player"), say("I add a player."),
            typed=("new player {text}",)),
    Command("rename", partial(GiveName, NameFor.THIS_PLAYER), ("change my name",),
            say("change my name"), say("I ask what to call you."),
            typed=("(my name is|change my name to) {text}",)),
    Command("remove_player", lambda number=None, text=None: intents.RemovePlayer(text or number),
            ("remove player {number}",),
            say("remove player two"), say("I forget that player, with their saves and scores."),
            typed=("remove player {text}",)),
    Command("leaderboard", intents.ReadLeaderboard,
            ("leader board [for {preset}]", "high scores [for {preset}]"),
            say("leader board"), say("I name the players with most points in all at this game."),
            typed=("leaderboard [[for] {preset}]", "scores")),
    Command("my_scores", Do("my_scores"), ("my (scores|figures|statistics)",),
            say("my scores"), say("I tell you your wins and your points."),
            typed=("[my] stats",)),
)
# fmt: on
