"""The commands that choose and keep games: variants, code-maker, clock, saves and players."""

from functools import partial
from typing import Any

from voicemind.dialogue import intents
from voicemind.dialogue.intents import ChangeRules, ChangeSetting, GiveName, NameFor, SimpleIntent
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
    Command("games", SimpleIntent.GAMES, ("list [the] games", "which games"),
            say("List games names the presets."), typed=("games", "presets")),
    Command("preset", ChangeRules, ("play {preset}", "[new] {preset} game"),
            say("Play easy, or another preset, starts it."), typed=("[preset] {preset}",)),
    Command("length", lambda small: ChangeRules(length=small), ("{small} (digits|pegs)",),
            say("Five digits sets the length."), typed=("length {small}", "{small} digit")),
    Command("symbols", lambda small: ChangeRules(symbols=small), ("{small} (symbols|colours)",),
            say("Six symbols sets how many there are to choose from.")),
    Command("attempts", lambda number: ChangeRules(attempts=number), ("{number} attempts",),
            say("Twelve attempts sets the attempts."), typed=("{number} attempt",)),
    Command("no_repeats", ChangeRules(repeats=False), ("no repeats", "repeats off"),
            say("No repeats makes every digit different.")),
    Command("repeats", ChangeRules(repeats=True), ("allow repeats", "repeats (on|allowed)"),
            say("Allow repeats lets them repeat.")),
    Command("custom", _custom, ("custom rules",),
            say("Custom rules come one at a time, or typed on one line."),
            typed=("{length} digits {symbols} symbols {number} attempts {repeats} repeats",)),
    Command("two_players", SimpleIntent.TWO_PLAYERS, ("two players", "two player game"),
            say("Two players starts a match."), typed=("2 players",)),
    Command("match_score", SimpleIntent.MATCH_SCORE, ("match score",),
            say("Match score tells who leads.")),
    Command("one_player", SimpleIntent.ONE_PLAYER, ("one player", "end the match"),
            say("One player goes back to playing alone."), typed=("1 player",)),
    Command("online_secrets", ChangeSetting(Setting.RANDOMNESS, Randomness.RANDOM_ORG),
            ("online secrets",), say("Online secrets draws codes from random dot org.")),
    Command("local_secrets", ChangeSetting(Setting.RANDOMNESS, Randomness.LOCAL),
            ("local secrets",), say("Local secrets draws them on this computer.")),
)

CODE_MAKER = (
    Command("watch", SimpleIntent.WATCH, ("break my code", "watch you play"),
            say("Break my code lets you give a code and hear me break it."), typed=("watch",)),
    Command("keep_score", SimpleIntent.KEEP_SCORE, ("you guess", "i'll keep score", "code maker"),
            say("You guess lets you keep a code in your head and score my guesses.")),
    Command("strategies", SimpleIntent.STRATEGIES, ("list strategies",),
            say("List strategies names my ways to play."), typed=("strategies",)),
    Command("strategy", intents.UseStrategy, ("(strategy|use) {strategy}",),
            say("Strategy entropy, or another, picks one.")),
    Command("next_move", SimpleIntent.NEXT_MOVE, ("go on", "next (move|guess)", "continue"),
            say("Go on makes my next move.")),
    Command("score", _score, (_SCORE,),
            say("One and two scores my guess: well placed, then misplaced.")),
    Command("correct", SimpleIntent.CORRECT, ("correct", "you got it", "all well placed"),
            say("Correct says that I have it.")),
    Command("mistake", SimpleIntent.MISTAKE, ("i made a mistake",),
            say("I tell you how to mend a score."),
            typed=("oops [i made a mistake]", "my mistake", "wrong score")),
    Command("mend", _score, (f"row {{row}} (was|is) {_SCORE}",),
            say("Row two was one and one mends a score.")),
    Command("reveal", intents.RevealCode, ("(my|the) code (was|is) {code}",),
            say("My code was, then the code, finds a wrong score.")),
)

CLOCK = (
    Command("clock_on", ChangeSetting(Setting.CLOCK, True), ("clock on", "start the clock"),
            say("Clock on plays against time.")),
    Command("clock_off", ChangeSetting(Setting.CLOCK, False), ("clock off", "no clock"),
            say("Clock off ends that for good."), typed=("stop the clock",)),
    Command("time_left", SimpleIntent.TIME_LEFT, ("time left", "how much time [is left]"),
            say("Time left reads the clock."), typed=("time",)),
    Command("pause", SimpleIntent.PAUSE, ("pause [the clock]", "hold the clock"),
            say("Pause holds it.")),
    Command("resume", SimpleIntent.RESUME, ("resume [the clock]",), say("Resume lets it run.")),
    Command("more_time", SimpleIntent.MORE_TIME, ("more time", "extend [the clock]"),
            say("More time adds to it.")),
    Command("clock_stretch", lambda small: ChangeSetting(Setting.CLOCK_STRETCH, small),
            ("clock times {small}", "[clock] {small} times longer"),
            say("Clock times three makes it that much longer, up to ten.")),
)

SAVES = (
    Command("save", SimpleIntent.SAVE, ("save [the|this] game",),
            say("Save game keeps a copy under a number."), typed=("save",)),
    Command("save_as", partial(GiveName, NameFor.SAVE), ("save [game] as",),
            say("Save as keeps it under a name."), typed=("save [game] as {text}",)),
    Command("saves", SimpleIntent.SAVES, ("(list|my) saves", "saved games"),
            say("List saves reads them."), typed=("saves",)),
    Command("open_save", lambda number=None, text=None: intents.OpenSave(text or number),
            ("open (save|game) {number}",), say("Open save two goes on with that one."),
            typed=("(open|load) [save] {number}", "(open|load) save {text}")),
    Command("remove_save", lambda number=None, text=None: intents.RemoveSave(text or number),
            ("remove save {number}",), say("Remove save two removes it."),
            typed=("remove save {text}",)),
    Command("export", partial(GiveName, NameFor.EXPORT), ("export [the] game",),
            say("Export game writes it to a file."),
            typed=("export [game] [to|as]", "export [game] [to|as] {text}")),
    Command("import", partial(GiveName, NameFor.IMPORT), ("import [a] game",),
            say("Import game opens a file."),
            typed=("import [game] [from]", "import [game] [from] {text}")),
)

PLAYERS = (
    Command("players", SimpleIntent.PLAYERS, ("list players", "who is playing"),
            say("List players reads their names and numbers."), typed=("players",)),
    Command("player", lambda number=None, text=None: intents.ChoosePlayer(text or number),
            ("[switch to] player {number}",), say("Player two switches to that player."),
            typed=("[switch to] player {text}",)),
    Command("new_player", partial(GiveName, NameFor.NEW_PLAYER), ("new player",),
            say("New player adds one."), typed=("new player {text}",)),
    Command("rename", partial(GiveName, NameFor.THIS_PLAYER), ("change my name",),
            say("Change my name renames you."), typed=("(my name is|change my name to) {text}",)),
    Command("remove_player", lambda number=None, text=None: intents.RemovePlayer(text or number),
            ("remove player {number}",), say("Remove player two removes them, and their scores."),
            typed=("remove player {text}",)),
    Command("leaderboard", intents.ReadLeaderboard,
            ("leader board [for {preset}]", "high scores [for {preset}]"),
            say("Leader board gives the best players at this preset, or another."),
            typed=("leaderboard [[for] {preset}]", "scores")),
    Command("my_scores", SimpleIntent.MY_SCORES, ("my (scores|figures|statistics)",),
            say("My scores gives your own figures."), typed=("[my] stats",)),
)
# fmt: on
