"""The top of the menu, which leads with what the moment calls for, and the topics below it."""

from enum import Enum, auto

from voicemind.dialogue.activities import Interruption, Practising
from voicemind.dialogue.events import Asking
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.menus import scanning
from voicemind.dialogue.features.play.games import match_of
from voicemind.dialogue.features.starting import practice, welcome
from voicemind.dialogue.intents import ChangeSetting, SimpleIntent, Topic
from voicemind.dialogue.menus import Choice, Level
from voicemind.dialogue.situation import Stage
from voicemind.language.commands import BY_NAME, BY_TOPIC
from voicemind.language.menus.commands import named, offered
from voicemind.language.menus.names import TOPICS
from voicemind.language.menus.parts import Context, Kind, choice, page
from voicemind.language.wording import say
from voicemind.settings import Mode, Setting


class Section(Enum):
    THIS_GAME = auto()
    GAMES = auto()
    SAVES = auto()
    PLAYERS = auto()
    SETTINGS = auto()
    HELP = auto()


_NAMES = {
    Section.THIS_GAME: say("this game"),
    Section.GAMES: say("other games"),
    Section.SAVES: say("saves"),
    Section.PLAYERS: say("players"),
    Section.SETTINGS: say("settings"),
    Section.HELP: say("help"),
}
# A topic that is not named here is under "this game".
_SECTIONS = {
    **dict.fromkeys((Topic.GAMES, Topic.CHALLENGES, Topic.CODE_MAKER), Section.GAMES),
    Topic.SAVES: Section.SAVES,
    Topic.PLAYERS: Section.PLAYERS,
    **dict.fromkeys((Topic.SPEECH, Topic.LISTENING, Topic.DISPLAY, Topic.MENUS), Section.SETTINGS),
    **dict.fromkeys((Topic.LEARNING, Topic.QUESTIONS), Section.HELP),
}
_SHORTCUTS = {Section.SETTINGS: ("set",), Section.HELP: ("help",)}
_MOST_USEFUL = {
    Stage.PLAYING: ("history", "what_i_know", "hint", "pause", "resume"),
    Stage.OVER: ("new_game", "review", "daily", "puzzle"),
    Stage.WATCHING: ("next_move", "history", "new_game"),
    Stage.SCORING: ("score", "correct", "next_move", "mend", "reveal", "new_game"),
    Stage.SPELLING: ("send",),
}
_GIVING = {
    Stage.PLAYING: choice(say("make a guess"), opens=page(Kind.PEG, 1)),
    # Each digit is said as it is turned, and the other player may be listening.
    Stage.SECRET: choice(say("make the code aloud"), opens=page(Kind.PEG, 1)),
    Stage.CHALLENGE: choice(say("give the number"), opens=page(Kind.CHALLENGE)),
    Stage.SPELLING: choice(say("spell the name"), opens=page(Kind.NAME)),
}
_MODES = {
    Mode.VOICE: say("by voice"),
    Mode.KEYBOARD: say("by keyboard"),
    Mode.READER: say("with your screen reader"),
}
_TOOLS: dict[object, str] = {
    practice.Notice.TRY_HISTORY: "history",
    practice.Notice.TRY_WHAT_I_KNOW: "what_i_know",
    practice.Notice.TRY_COULD_IT_BE: "could_it_be",
}


def top(context: Context) -> Level:
    state = context.state
    if state.trial:
        # A press that comes too soon, or from one who no longer hears, must not keep it.
        keep, undo = named(context, "keep_it"), [choice(say("undo it"), SimpleIntent.CANCEL)]
        by_switch = state.settings.scanning or state.trial.ends_scanning
        answers = [*undo, *keep] if by_switch else [*keep, *undo]
        return context.level(say("keep that change?"), answers)
    title = context.words(state.asked) if state.asked else say("menu")
    if not (question := state.question):
        return context.level(title, _everything(context))
    if question.kind is Asking.OFFER:
        return context.level(title, [*named(context, "yes", "no"), *_everything(context)])
    order = ("yes", "no", "repeat")
    # One press too many must not cost anything, and nor must a press for No that comes late.
    if question.kind is Asking.RISKY:
        order = ("no", "repeat", "yes") if state.settings.scanning else ("no", "yes", "repeat")
    other = choice(say("other choices"), opens=page(Kind.OTHERS))
    return context.level(title, [*named(context, *order), other])


def others(context: Context) -> Level:
    return context.level(say("other choices"), _everything(context))


def section(context: Context, which: Section) -> Level:
    topics = _topics_in(context, which)
    if len(topics) == 1:
        return context.level(_NAMES[which], offered(context, BY_TOPIC[topics[0]]))
    choices = [choice(TOPICS[each], opens=page(Kind.TOPIC, each)) for each in topics]
    return context.level(_NAMES[which], [*choices, *named(context, *_SHORTCUTS.get(which, ()))])


def topic(context: Context, which: Topic) -> Level:
    return context.level(TOPICS[which], offered(context, BY_TOPIC[which]))


def _everything(context: Context) -> list[Choice]:
    state = context.state
    choices = [*_for_the_moment(context), *named(context, "more")]
    if scanning.is_held(state):
        choices.insert(0, choice(BY_NAME["menu_close"].sample, SimpleIntent.MENU_CLOSE))
    if isinstance(state.activity, Interruption):
        in_lesson = isinstance(state.activity, Practising) and not state.activity.draft.pegs
        skips = state.stage is Stage.WELCOME or in_lesson  # Otherwise it only clears the draft.
        choices.append(choice(say("skip") if skips else say("cancel"), SimpleIntent.CANCEL))
    choices += named(context, "repeat")
    choices += (
        choice(name, opens=page(Kind.SECTION, which))
        for which, name in _NAMES.items()
        if _topics_in(context, which)
    )
    choices += named(context, *["scanning_off"] * state.settings.scanning, "quit")
    return list({each.target: each for each in choices}.values())


def _for_the_moment(context: Context) -> list[Choice]:
    state, choices = context.state, []
    if state.question and state.question.precedes_a_code():
        return []
    if state.asked in (welcome.Notice.ASK_MODE, welcome.Notice.ASK_MODE_WITH_READER):
        modes = list(Mode)[: 2 if state.asked is welcome.Notice.ASK_MODE else None]
        words = _MODES | ({Mode.KEYBOARD: say("by switch")} if state.settings.scanning else {})
        return [choice(words[mode], ChangeSetting(Setting.MODE, mode)) for mode in modes]
    if isinstance(state.activity, Practising):
        choices += named(context, *(_TOOLS[tool] for tool in state.activity.tools_left[:1]))
    if state.situation.takes_code and drafts.is_whole(state):
        choices.append(choice(say("your draft"), opens=page(Kind.DRAFT)))
    if state.stage in _GIVING:
        choices.append(_GIVING[state.stage])
    if state.stage is Stage.OVER and match_of(state.game):
        choices.append(choice(say("next turn"), SimpleIntent.TWO_PLAYERS))
        choices += named(context, "match_score", "one_player")
    return [*choices, *named(context, *_MOST_USEFUL.get(state.stage, ()))]


def _topics_in(context: Context, which: Section) -> list[Topic]:
    members = (each for each in BY_TOPIC if _SECTIONS.get(each, Section.THIS_GAME) is which)
    return [each for each in members if offered(context, BY_TOPIC[each])]
