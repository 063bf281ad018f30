"""The one function that changes the state. It finds the handler, and minds the open question."""

from dataclasses import replace
from enum import Enum

from msgspec.structs import replace as replace_fields

from voicemind.dialogue.activities import Stepwise
from voicemind.dialogue.effects import Act
from voicemind.dialogue.events import Asking, Event, Question, Told
from voicemind.dialogue.features.board import drafts, edits, guessing, notes, review
from voicemind.dialogue.features.coaching import coach, hints, knowing, reasons
from voicemind.dialogue.features.menus import menu, scanning
from voicemind.dialogue.features.play import (
    challenges,
    clock,
    codemaker,
    daily,
    endings,
    games,
    match,
    progression,
    puzzles,
    variants,
)
from voicemind.dialogue.features.saves import library, naming, players
from voicemind.dialogue.features.settings import devices, preferences
from voicemind.dialogue.features.starting import launch, practice, welcome
from voicemind.dialogue.features.talk import conversation, doubts, explaining, learning, recall
from voicemind.dialogue.features.voice import (
    kept_voice,
    listening,
    mishearing,
    teaching,
    teaching_offer,
)
from voicemind.dialogue.inputs import Answered, Input, Said, Source, Tick, begins_answer
from voicemind.dialogue.intents import (
    ANSWERS,
    ChangeSetting,
    Guess,
    Intent,
    PickChoice,
    Probably,
    SetPeg,
    SimpleIntent,
    TurnPeg,
    Unusable,
    is_menu_move,
    is_taken,
    plain,
)
from voicemind.dialogue.records import untimed
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import Output, State

# These leave a doubt open: they answer it, ask to hear it again, or withdraw it aloud.
_ABOUT_THE_QUESTION = (
    *(*ANSWERS, SimpleIntent.REPEAT, SimpleIntent.SPELL, SimpleIntent.ENTER, SimpleIntent.LISTEN),
    *(SimpleIntent.MENU, SimpleIntent.STOP, SimpleIntent.CANCEL),
)

ROUTES = Routes()
for _feature in (
    *(clock, coach, codemaker, conversation, devices, drafts, edits, endings, guessing, launch),
    *(learning, library, listening, match, naming, notes, players, practice, preferences),
    *(explaining, mishearing, recall, review, variants, welcome, challenges, daily, progression),
    *(hints, knowing, puzzles, reasons, menu, scanning, kept_voice, teaching, teaching_offer),
):
    ROUTES |= _feature.routes


def step(state: State, given: Input) -> tuple[State, tuple[Output, ...]]:
    """The next state, and the events to tell and effects to carry out, in order."""
    given = teaching_offer.as_meant(state, given)
    before = recall.begin_answer(state) if begins_answer(given) else state
    match given:
        case Said():
            after = _hear(before, given)
        case Answered(request, answer):
            awaited = request == before.activity.request
            before = before.with_activity(request=None) if awaited else before
            after = _handle(before, answer) if awaited else before
        case Tick(seconds):
            waited = seconds / before.settings.patience  # For all that waits on the player's words.
            after = replace(before, quiet_seconds=before.quiet_seconds + waited)
            after = welcome.tick(drafts.tick(preferences.tick(clock.tick(after, seconds), waited)))
            after = teaching.tick(after)
            after = recall.remember(conversation.tick(_mind_question(before, after, given)))
            after = scanning.tick(after, seconds)
        case _:
            after = _handle(before, given)
    if before.working and not after.working:
        after = after.do(Act.STOP_SOLVER)
    after = games.save_draft(before, after)
    after = menu.keep_up(before, teaching_offer.keep_up(after, given))
    return replace(after, outputs=()), after.outputs


def _hear(state: State, said: Said) -> State:
    given, typed = said.intent, said.source is Source.TYPED
    situation = state.situation if typed else state.situation_for_speech
    if doubts.turns_on_a_service(given):
        given = Unusable.UNKNOWN
    is_key = typed and is_menu_move(given)  # With the menu closed, it opens it or does nothing.
    if isinstance(given, Unusable) or not (is_key or is_taken(given, situation)):
        flaw = given if isinstance(given, Unusable) else Unusable.NOT_NOW
        # Speech that is not meant for the game is ignored without a word.
        return _handle(doubts.lapse(state), flaw) if typed or flaw is Unusable.AMBIGUOUS else state
    state = replace(state, source=said.source, loose=isinstance(given, Probably), quiet_seconds=0)
    state = state.with_hearing(misses_in_a_row=0, level=said.level)
    meant = plain(given)
    if isinstance(meant, Guess):
        state = state.with_hearing(latest_take=said.take)
    takes_offer = meant is SimpleIntent.SWITCH and scanning.is_offered(state)
    state = scanning.notice(state, meant)
    if takes_offer:
        return _handle(state, meant)
    intent = conversation.meaning_now(state, meant)
    if isinstance(intent, PickChoice) and (pointed := menu.pointed(state, intent)):
        return _choose(pointed, Source.UNSURE if isinstance(given, Probably) else said.source)
    if is_menu_move(intent):
        return _handle(state, intent)
    if intent is SimpleIntent.HELP and state.menu.level:
        return menu.explain(state)
    keeps_menu = _manner(intent) is Manner.META
    return _act(state if keeps_menu else menu.close(state), said, intent)


def _choose(state: State, source: Source) -> State:
    """A choice is its intent, given as the player gave the word to choose it."""
    choice, after = state.menu.levels[-1].choice, menu.close(state, in_use=True)
    if choice.intent is SimpleIntent.MENU_BACK:
        return menu.back(state)
    if choice.intent is SimpleIntent.MENU_CLOSE:
        return menu.close_aloud(state)
    if choice.intent is None:
        return menu.after_choice(state, after, choice, stays=False)
    if question := doubts.question_about_pick(doubts.lapse(after), choice):
        return recall.remember(after.ask(question))
    if choice.page and source is Source.UNSURE:  # It is only a step on the way.
        source = Source.SPOKEN
    intent = conversation.meaning_now(after, choice.intent)
    after = _act(after, Said(choice.intent, source, choice.label.text), intent)
    only_tells = _manner(intent) in (Manner.READ_ONLY, Manner.META)
    stays = (only_tells or isinstance(intent, ChangeSetting)) and not scanning.is_held(after)
    return menu.after_choice(state, after, choice, stays)


def _act(state: State, said: Said, intent: Intent) -> State:
    if doubts.is_unclear_answer(state, said):
        return recall.remember(state.prompt())
    if _answers_too_soon(state, intent):
        return _handle(state, conversation.Notice.ANSWER_FIRST)
    if intent not in _ABOUT_THE_QUESTION:
        state = doubts.lapse(state)
    doubt = doubts.question_about(state, said, _manner(intent))
    if isinstance(doubt, doubts.ConfirmCommand):
        doubt = replace_fields(doubt, interrupted=doubts.lapse(state).question)
    if isinstance(doubt, doubts.DidYouMean):
        doubt = replace_fields(doubt, own_question=_own_question(state, intent))
    return recall.remember(state.ask(doubt)) if doubt else _obey(state, intent)


def _own_question(state: State, intent: Intent) -> Question | None:
    """The question, if asking it is all that this intent would do."""
    tried = _handle(replace(state.with_activity(question=None), outputs=()), intent)
    told = [each.event if isinstance(each, Told) else each for each in tried.outputs]
    only_asks = told == [tried.question] and tried.activity.draft == state.activity.draft
    return tried.question if only_asks else None


def _answers_too_soon(state: State, intent: Intent) -> bool:
    gives_code = isinstance(intent, Guess | SetPeg | TurnPeg) or intent is SimpleIntent.SEND
    return gives_code and state.question is not None and state.question.precedes_a_code()


def _obey(state: State, intent: Intent) -> State:
    question = state.question
    if question and intent in (SimpleIntent.YES, SimpleIntent.NO):
        return _answer(state.with_activity(question=None), question, intent is SimpleIntent.YES)
    if _answers_too_soon(state, intent):
        return _handle(state, conversation.Notice.ANSWER_FIRST)
    return _handle(state, intent)


def _answer(state: State, question: Question, yes: bool) -> State:
    if isinstance(question, doubts.WasThatYes):
        question = question.about
    if yes and isinstance(question, doubts.DidYouMean) and question.own_question:
        question = question.own_question
    if yes and isinstance(question, doubts.ConfirmCommand):
        state = state.with_activity(question=question.interrupted)
        return _obey(state, conversation.meaning_now(state, question.intent))
    return recall.remember(question.yes(state) if yes else question.no(state))


def _manner(given: object) -> Manner:
    route = ROUTES.to(given)
    return route.manner if route else Manner.READ_ONLY


def _handle(before: State, given: object) -> State:
    route, state = ROUTES.to(given), before
    if route is None:
        assert isinstance(given, Event)
        state = state.ask(given) if isinstance(given, Question) else state.tell(given)
    else:
        if isinstance(given, Intent) and route.manner in (Manner.MOVE, Manner.SELF_CONFIRMING):
            state = state.with_activity(request=None)  # Its answer would be about the past.
        state = route.handler(state) if isinstance(given, Enum) else route.handler(state, given)
        if route.manner is Manner.META:
            return state
    return recall.remember(_mind_question(before, welcome.notice_mode(state), given))


def _mind_question(before: State, after: State, given: object) -> State:
    """A question never vanishes: it is answered, put again after an aside, or withdrawn aloud."""
    asked, told = before.asked, [each.event for each in after.outputs if isinstance(each, Told)]
    if asked is None or asked in told or after.leaving:
        return after
    offer = isinstance(asked, Question) and asked.kind is Asking.OFFER
    if after.asked == asked:
        if not _has_moved(before, after):
            # The choice of a mode is not asked for again while that mode is on trial.
            waits = offer or after.working or (after.trial and not after.question)
            return after.prompt() if told and not waits else after
        after = after.with_activity(question=None)
    # A step stays in its activity, and comes back after any detour.
    returns = isinstance(before.activity, Stepwise) and asked == before.activity.step
    answered = given is SimpleIntent.CANCEL or (
        isinstance(asked, Question) and asked.is_answered_by(given)
    )
    if offer or returns or answered:
        return after
    withdrawn = Told(conversation.Notice.WITHDRAWN, after.situation)
    first = next((at for at, each in enumerate(after.outputs) if isinstance(each, Told)), 0)
    return replace(after, outputs=(*after.outputs[:first], withdrawn, *after.outputs[first:]))


def _has_moved(before: State, after: State) -> bool:
    """Whether the game or the draft, which any question may be about, is no longer the same."""
    same_draft = before.activity.draft.pegs == after.activity.draft.pegs
    return not same_draft or untimed(before.game) != untimed(after.game)
