"""Moving through the menu, and keeping it true to the moment.

`step` carries out a choice, as if its intent had been given. A handler here only notes which page
is wanted. `keep_up` asks for it at the end of the step, once any slow work is done.
"""

from dataclasses import replace
from enum import auto
from typing import Any

from msgspec.structs import replace as replace_fields

from voicemind.dialogue.activities import Practising, SettingUp
from voicemind.dialogue.events import Asking, FixedEvent, Report
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.intents import Intent, JumpTo, PickChoice, PickNamed, PointAt, SimpleIntent
from voicemind.dialogue.menus import (
    BuildMenu,
    Choice,
    Label,
    Level,
    Menu,
    MenuBuilt,
    Page,
    Target,
    Telling,
)
from voicemind.dialogue.records import Codemaking
from voicemind.dialogue.routes import Manner, Routes
from voicemind.dialogue.state import State

_S = SimpleIntent
_WHILE_OPEN = {_S.ENTER: _S.MENU_CHOOSE, _S.SWITCH: _S.MENU_CHOOSE, _S.CANCEL: _S.MENU_CLOSE}
_OPENERS = (_S.MENU_UP, _S.MENU_DOWN, _S.MENU_CHOOSE, _S.SWITCH)


class Notice(FixedEvent):
    HOW_TO_MOVE = auto()
    CLOSED = auto()
    NO_SUCH_CHOICE = auto()
    NO_SUCH_LETTER = auto()


class ChoiceRead(Report, frozen=True):
    """Where the cursor is. It is no answer, so it leaves the last one on show and to repeat."""

    level: Level
    titled: bool = False
    wrapped: bool = False


routes = Routes()


def meaning_now(state: State, intent: Intent) -> Intent:
    if not (level := state.menu.level):
        return _S.MENU if intent in _OPENERS else intent
    if intent is _S.SWITCH and state.settings.scanning and not state.scan.steps:
        return PointAt(level.index + 1)  # Nothing has been read since the last answer.
    if isinstance(intent, PickNamed):
        names = [choice.label.text.casefold() for choice in level.choices]
        return PickChoice(names.index(intent.name) + 1) if intent.name in names else intent
    if intent in (_S.YES, _S.NO) and not _answers_the_question(state):
        intent = _S.MENU_CHOOSE if intent is _S.YES else _S.MENU_DOWN
    elif intent in (_S.YES, _S.NO) and state.trial:
        return _S.KEEP_IT if intent is _S.YES else _S.CANCEL
    if isinstance(intent, SimpleIntent):
        intent = _WHILE_OPEN.get(intent, intent)
    return PickChoice(level.index + 1) if intent is _S.MENU_CHOOSE else intent


@routes.on(_S.MENU, Manner.META)
def open_menu(state: State) -> State:
    if isinstance(state.question, drafts.ReadBack):  # Its end would play the guess unasked.
        state = state.with_activity(question=drafts.ConfirmGuess(state.question.code))
    return open_top(state, Telling.TITLE)


def open_top(state: State, telling: Telling, cursor: Target | None = None) -> State:
    return _with(state, wanted=BuildMenu(Page(), 0, telling, cursor), in_use=True)


def close(state: State, in_use: bool = False) -> State:
    return replace(state, menu=Menu(key=state.menu.key, in_use=in_use))


@routes.on(_S.MENU_CLOSE, Manner.META)
def close_aloud(state: State) -> State:
    return close(state).tell(Notice.CLOSED).prompt() if state.menu.level else state


@routes.on(_S.MENU_BACK, Manner.META)
def back(state: State) -> State:
    levels = state.menu.levels
    if len(levels) < 2:
        return close_aloud(state)
    above = levels[-2]
    wanted = BuildMenu(above.page, len(levels) - 2, Telling.TITLE, above.choice.target)
    return _with(state, wanted=wanted)


@routes.on(_S.MENU_UP, Manner.META)
def up(state: State) -> State:
    return move(state, -1)


@routes.on(_S.MENU_DOWN, Manner.META)
def down(state: State) -> State:
    return move(state, 1)


def move(state: State, steps: int) -> State:
    level = state.menu.levels[-1]
    laps, index = divmod(level.index + steps, len(level.choices))
    state = replace(_point(state, index), scan=replace(state.scan, steps=state.scan.steps + 1))
    return state.tell(ChoiceRead(state.menu.levels[-1], wrapped=bool(laps)))


@routes.on(PointAt, Manner.META)
@routes.on(PickChoice, Manner.META)
def point_at(state: State, intent: PointAt | PickChoice) -> State:
    """A pick comes here only if there is no such choice."""
    if at := pointed(state, intent):
        return move(at, 0)
    return state.tell(Notice.NO_SUCH_CHOICE) if _is_for_this_page(state, intent) else state


@routes.on(PickNamed, Manner.META)
def not_on_this_page(state: State, intent: PickNamed) -> State:
    return move(state.tell(Notice.NO_SUCH_CHOICE), 0) if state.menu.level else state


def pointed(state: State, intent: PointAt | PickChoice) -> State | None:
    level = state.menu.level
    if level and _is_for_this_page(state, intent) and 1 <= intent.number <= len(level.choices):
        return _point(state, intent.number - 1)
    return None


@routes.on(JumpTo, Manner.META)
def jump(state: State, intent: JumpTo) -> State:
    if not (level := state.menu.level):
        return state
    count, letter = len(level.choices), intent.letter.casefold()
    for index in ((level.index + steps) % count for steps in range(1, count + 1)):
        if level.choices[index].label.text.casefold().startswith(letter):
            return move(_point(state, index), 0)
    return state.tell(Notice.NO_SUCH_LETTER)


def explain(state: State) -> State:
    """Help, while the menu is open."""
    about: Label | None = state.menu.levels[-1].choice.help
    return move(state, 0).tell(*filter(None, [about]), Notice.HOW_TO_MOVE)


def after_choice(before: State, after: State, choice: Choice, stays: bool) -> State:
    """Go on to the choice's page or, if it `stays` and nothing has moved on, remain at it."""
    levels = before.menu.levels
    if choice.page:
        wanted = BuildMenu(choice.page, len(levels), Telling.TITLE)
    elif stays and _moment(before) == _moment(after):
        wanted = BuildMenu(levels[-1].page, len(levels) - 1, Telling.NOTHING, choice.target)
    else:
        return after
    return _with(after, levels=levels, wanted=wanted)


@routes.on(MenuBuilt, Manner.META)
def built(state: State, found: MenuBuilt) -> State:
    request, level, menu = found.request, found.level, state.menu
    if request != menu.wanted:
        return state
    targets = [choice.target for choice in level.choices]
    kept = request.cursor in targets
    if request.cursor and kept:
        level = replace_fields(level, index=targets.index(request.cursor))
    same = menu.level is not None and targets == [choice.target for choice in menu.level.choices]
    levels = (*menu.levels[: request.depth], level)
    state = _with(state, levels=levels, wanted=None, key=menu.key + (not same))
    silent = request.telling is Telling.NOTHING and kept
    state = replace(state, scan=replace(state.scan, waited=0, steps=0 if silent else 1))
    if silent:
        return state
    state = state.tell(ChoiceRead(level, titled=request.telling is Telling.TITLE))
    if Notice.HOW_TO_MOVE in state.reminded_of or state.settings.scanning:
        return state
    return replace(state, reminded_of=state.reminded_of | {Notice.HOW_TO_MOVE}).tell(
        Notice.HOW_TO_MOVE
    )


def keep_up(before: State, after: State) -> State:
    """No choice outlasts its moment, and a question that a choice leads to gets a menu too."""
    menu = after.menu
    if after.leaving:
        return close(after)
    moved_on = (menu.level or menu.in_use) and _moment(before) != _moment(after)
    if moved_on and (menu.wanted is None or menu.wanted == before.menu.wanted):
        more = after.activity.more and after.activity.more != before.activity.more
        after = replace(close(after, in_use=True), scan=replace(after.scan, waited=0))
        # Scanning waits for silence, so that a press during these words picks nothing.
        if not after.settings.scanning and (menu.level or more or _awaits_a_choice(after)):
            after = open_top(after, Telling.CHOICE, (_S.MORE, None) if more else None)
    elif menu.level and not menu.wanted and before.settings != after.settings:
        after = after_choice(after, after, replace_fields(menu.level.choice, page=None), True)
    return after.do(after.menu.wanted) if after.menu.wanted and not after.working else after


def _answers_the_question(state: State) -> bool:
    """Yes and no are about the choice just read, unless that is one of a question's answers."""
    level, *below = state.menu.levels
    if state.trial or not state.question or below:
        return state.trial is not None
    return state.question.kind is not Asking.OFFER or level.choice.intent in (_S.YES, _S.NO)


def _awaits_a_choice(state: State) -> bool:
    """A name or a code is left to be typed, since in a menu its keys would jump."""
    scoring = isinstance(state.game, Codemaking) and state.game.pending is not None
    waiting = state.question or state.trial or isinstance(state.activity, SettingUp)
    return bool(waiting) or (scoring and state.activity is state.board)


def _moment(state: State) -> object:
    game, activity = state.game, state.activity
    pending = game.pending if isinstance(game, Codemaking) else None
    lesson = activity.tools_left if isinstance(activity, Practising) else None
    asked = (state.asked, state.trial is None, activity.more, lesson)
    return type(activity), state.stage, asked, game.key, game.rows, pending


def _is_for_this_page(state: State, intent: PointAt | PickChoice) -> bool:
    return state.menu.level is not None and intent.menu in (None, state.menu.key)


def _point(state: State, index: int) -> State:
    *above, level = state.menu.levels
    return _with(state, levels=(*above, replace_fields(level, index=index)))


def _with(state: State, **changes: Any) -> State:
    return replace(state, menu=replace(state.menu, **changes))
