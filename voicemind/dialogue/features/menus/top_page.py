"""The top of the menu, which leads with what the moment calls for, and the sections below it."""

from voicemind.dialogue.activities import Interruption, Practising
from voicemind.dialogue.commands import Topic
from voicemind.dialogue.events import Asking
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.menus.command_pages import named, offered
from voicemind.dialogue.features.play import games
from voicemind.dialogue.features.starting import practice, welcome
from voicemind.dialogue.intents import CANCEL, Do
from voicemind.dialogue.menus import Choice, Label, MenuLevel, Page
from voicemind.dialogue.routes import ALL
from voicemind.dialogue.situation import Stage
from voicemind.dialogue.state import State
from voicemind.settings import Mode

SECTIONS = {
    "this_game": (Topic.BASICS, Topic.ROWS, Topic.DRAFTS, Topic.NOTES, Topic.COACH, Topic.CLOCK),
    "other_games": (Topic.JOURNEY, Topic.GAMES, Topic.CHALLENGES, Topic.FRIENDS, Topic.CODE_MAKER),
    "saves": (Topic.SAVES,),
    "players": (Topic.PLAYERS,),
    "settings": (Topic.SPEECH, Topic.LISTENING, Topic.DISPLAY, Topic.MENUS),
    "help": (Topic.QUESTIONS, Topic.LEARNING),
}
_SHORTCUTS = {"settings": ("set",), "help": ("help",)}
_MOST_USEFUL = {
    Stage.PLAYING: ("history", "what_i_know", "hint", "pause", "resume"),
    Stage.OVER: ("new_game", "review", "daily", "puzzle", "journey"),
    Stage.WATCHING: ("next_move", "history", "new_game"),
    Stage.SCORING: ("score", "correct", "next_move", "mend", "reveal", "new_game"),
    Stage.SPELLING: ("send",),
}
_GIVING = {
    Stage.PLAYING: Choice(Label("make_a_guess"), page=Page("peg", (1,))),
    Stage.SECRET: Choice(Label("make_the_code"), page=Page("peg", (1,))),
    Stage.CHALLENGE: Choice(Label("give_the_number"), page=Page("challenge")),
    Stage.SPELLING: Choice(Label("spell_the_name"), page=Page("name")),
}


def top(state: State) -> MenuLevel:
    if state.trial:
        # A press that comes too soon, or from one who no longer hears, must not keep it.
        keep, undo = named(state, "keep_it"), (Choice(Label("undo_it"), CANCEL),)
        by_switch = state.settings.scanning or state.trial.ends_scanning
        return MenuLevel(Label("keep_that_change"), undo + keep if by_switch else keep + undo)
    title = Label("event", state.asked) if state.asked else Label("menu")
    if not (question := state.question):
        return MenuLevel(title, _everything(state))
    if question.kind is Asking.OFFER:
        return MenuLevel(title, named(state, "yes", "no") + _everything(state))
    order = ("yes", "no", "repeat")
    # One press too many must not cost anything, and nor must a press for No that comes late.
    if question.kind is Asking.RISKY:
        order = ("no", "repeat", "yes") if state.settings.scanning else ("no", "yes", "repeat")
    other = Choice(Label("other_choices"), page=Page("others"))
    return MenuLevel(title, (*named(state, *order), other))


def others(state: State) -> MenuLevel:
    return MenuLevel(Label("other_choices"), _everything(state))


def section(state: State, which: str) -> MenuLevel:
    topics, title = _topics_in(state, which), Label("section", which)
    if len(topics) == 1:
        return MenuLevel(title, offered(state, ALL.of(topics[0])))
    choices = (Choice(Label("topic", each), page=Page("topic", (each,))) for each in topics)
    return MenuLevel(title, (*choices, *named(state, *_SHORTCUTS.get(which, ()))))


def _everything(state: State) -> tuple[Choice, ...]:
    choices = [*_for_the_moment(state), *named(state, "more")]
    if isinstance(state.activity, Interruption):
        in_lesson = isinstance(state.activity, Practising) and not state.activity.draft.pegs
        skips = state.stage is Stage.WELCOME or in_lesson  # Otherwise it only clears the draft.
        choices.append(Choice(Label("skip") if skips else Label("command", "cancel"), CANCEL))
    choices += named(state, "repeat")
    choices += (
        Choice(Label("section", which), page=Page("section", (which,)))
        for which in SECTIONS
        if _topics_in(state, which)
    )
    choices += named(state, *["scanning_off"] * state.settings.scanning, "quit")
    return tuple({each.target: each for each in choices}.values())


def _for_the_moment(state: State) -> list[Choice]:
    if state.question and state.question.precedes_a_code():
        return []
    if state.asked in (welcome.Notice.ASK_MODE, welcome.Notice.ASK_MODE_WITH_READER):
        modes = list(Mode)[: 2 if state.asked is welcome.Notice.ASK_MODE else None]
        return [Choice(_way_to_play(state, mode), Do(f"{mode}_mode")) for mode in modes]
    choices: list[Choice] = []
    if isinstance(state.activity, Practising):
        choices += named(state, *(practice.TOOLS[tool] for tool in state.activity.tools_left[:1]))
    if state.situation.takes_code and drafts.is_whole(state):
        choices.append(Choice(Label("your_draft"), page=Page("draft")))
    if state.stage in _GIVING:
        choices.append(_GIVING[state.stage])
    if state.stage is Stage.OVER and games.match_of(state.game):
        choices.append(Choice(Label("next_turn"), Do("two_players")))
        choices += named(state, "match_score", "one_player")
    choices += named(state, *_with_a_friend(state))
    return [*choices, *named(state, *_MOST_USEFUL.get(state.stage, ()))]


def _with_a_friend(state: State) -> tuple[str, ...]:
    if state.company.live:
        return ("friend_status", "greet", "rematch", "hang_up")
    if state.company.call:
        return ("number_again", "telephone_match", "hang_up")
    return ("number_again",) if state.stage is Stage.OVER and games.contest_of(state.game) else ()


def _way_to_play(state: State, mode: Mode) -> Label:
    return Label("by_switch" if state.settings.scanning and mode is Mode.KEYBOARD else f"by_{mode}")


def _topics_in(state: State, which: str) -> list[Topic]:
    return [each for each in SECTIONS[which] if offered(state, ALL.of(each))]
