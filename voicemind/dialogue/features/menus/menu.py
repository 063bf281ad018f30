"""Moving through the menu, and keeping it true to the moment.

A handler here only notes which page is wanted. `refresh` opens it once storage has given the saves
and players, and any slow work is done, such as finding the microphones.
"""

from collections.abc import Callable
from dataclasses import replace
from enum import auto

from msgspec.structs import replace as replace_fields

from voicemind.dialogue.activities import Practising, SettingUp
from voicemind.dialogue.commands import Cost, Key, Topic, never
from voicemind.dialogue.effects import Lookup
from voicemind.dialogue.events import FixedEvent, Report
from voicemind.dialogue.features.board import drafts
from voicemind.dialogue.features.menus import pages
from voicemind.dialogue.inputs import Input
from voicemind.dialogue.intents import Do, Intent
from voicemind.dialogue.menus import Choice, Lists, Menu, MenuLevel, Page, ReadOut, Target, Wanted
from voicemind.dialogue.records import Codemaking
from voicemind.dialogue.routes import ALL, Handler, Routes
from voicemind.dialogue.situation import Situation, Stage
from voicemind.dialogue.slots import Count
from voicemind.dialogue.state import State


class Notice(FixedEvent):
    HOW_TO_MOVE = auto()
    CLOSED = auto()
    NO_SUCH_CHOICE = auto()
    NO_SUCH_LETTER = auto()


class ChoiceRead(Report, frozen=True):
    """Where the cursor is. It is no answer, so it leaves the last one on show and to repeat."""

    level: MenuLevel
    titled: bool = False
    wrapped: bool = False


routes = Routes()


def _is_open(situation: Situation) -> bool:
    return situation.in_menu


def move_command(
    routes: Routes, name: str, topic: Topic | None = Topic.MENUS
) -> Callable[[Handler], Handler]:
    """Declares a command that works the menu itself."""
    return routes.command(
        name, topic, Stage.AWAKE, Cost.FREE, needs=_is_open, offered=never, in_passing=True
    )


def is_move(intent: Intent) -> bool:
    return any(command.needs is _is_open for command in ALL.behind(intent))


@routes.command(
    "menu", Topic.MENUS, Stage.AWAKE, Cost.FREE, key=Key.TAB, offered=never, in_passing=True
)
def open_menu(state: State) -> State:
    if isinstance(state.question, drafts.ReadBack):  # Its end would play the guess unasked.
        state = state.with_question(drafts.ConfirmGuess(state.question.code))
    return open_top(state, ReadOut.TITLE)


def open_top(state: State, reading: ReadOut, cursor: Target | None = None) -> State:
    wanted = Wanted(Page(), 0, reading, cursor)
    return state.put(replace(state.menu, wanted=wanted, in_use=True))


@routes.on(Lists)
def lists_found(state: State, lists: Lists) -> State:
    return replace(state, lists=lists)


@move_command(routes, "menu_down")
def down(state: State) -> State:
    return move(state, 1)


@move_command(routes, "menu_up")
def up(state: State) -> State:
    return move(state, -1)


@move_command(routes, "menu_back")
def back(state: State) -> State:
    levels = state.menu.levels
    if len(levels) < 2:
        return close_aloud(state)
    above = levels[-2]
    wanted = Wanted(above.page, len(levels) - 2, ReadOut.TITLE, above.choice.target)
    return state.put(replace(state.menu, wanted=wanted))


@move_command(routes, "menu_close")
def close_aloud(state: State) -> State:
    return close(state).tell(Notice.CLOSED).prompt() if state.menu.level else state


def close(state: State, in_use: bool = False) -> State:
    return state.put(Menu(key=state.menu.key, in_use=in_use))


@move_command(routes, "point_at", None)
def point_at(state: State, number: Count, menu_key: int | None = None) -> State:
    """With the key of a page that has gone, nothing is done."""
    if at := pointed(state, number, menu_key):
        return move(at, 0)
    return state.tell(Notice.NO_SUCH_CHOICE) if _is_open_page(state, menu_key) else state


@move_command(routes, "jump", None)
def jump(state: State, number: Count | None = None) -> State:
    """Move to the choice that starts with the letter just typed. The front end has found it."""
    if number:
        return point_at(state, number)
    return state.tell(Notice.NO_SUCH_LETTER) if state.menu.level else state


def move(state: State, steps: int) -> State:
    level = state.menu.levels[-1]
    laps, index = divmod(level.index + steps, len(level.choices))
    state = _point(state, index).put(replace(state.scan, steps=state.scan.steps + 1))
    return state.tell(ChoiceRead(state.menu.levels[-1], wrapped=bool(laps)))


def pointed(state: State, number: int, key: int | None = None) -> State | None:
    level = state.menu.level
    is_there = level and _is_open_page(state, key) and 1 <= number <= len(level.choices)
    return _point(state, number - 1) if is_there else None


def after_choice(before: State, after: State, choice: Choice, stays: bool) -> State:
    """Go on to the choice's page or, if it `stays` and nothing has moved on, remain at it."""
    levels = before.menu.levels
    if choice.page:
        wanted = Wanted(choice.page, len(levels), ReadOut.TITLE)
    elif stays and _moment(before) == _moment(after):
        wanted = Wanted(levels[-1].page, len(levels) - 1, ReadOut.NOTHING, choice.target)
    else:
        return after
    return after.put(replace(after.menu, levels=levels, wanted=wanted))


def refresh(before: State, after: State, given: Input) -> State:
    """Rebuild or close a menu that is out of date, and open one for a question that it led to."""
    menu = after.menu
    if after.leaving:
        return close(after)
    moved_on = (menu.level or menu.in_use) and _moment(before) != _moment(after)
    if moved_on and (menu.wanted is None or menu.wanted == before.menu.wanted):
        more = after.activity.more and after.activity.more != before.activity.more
        after = close(after, in_use=True).put(replace(after.scan, waited=0))
        # Scanning waits for silence, so that a press during these words picks nothing.
        if not after.settings.scanning and (menu.level or more or _awaits_a_choice(after)):
            after = open_top(after, ReadOut.CHOICE, (Do("more"), None) if more else None)
    elif menu.level and not menu.wanted and before.settings != after.settings:
        after = after_choice(after, after, replace_fields(menu.level.choice, page=None), True)
    if not after.menu.wanted or after.working:
        return after
    # Storage answers in order, so a page that waits for the lists comes after all its other news.
    return (
        _open(after, after.menu.wanted) if isinstance(given, Lists) else after.do(Lookup.MENU_LISTS)
    )


def _open(state: State, wanted: Wanted) -> State:
    level, menu = pages.build(state, wanted.page), state.menu
    targets = [choice.target for choice in level.choices]
    if wanted.cursor and wanted.cursor in targets:
        level = replace_fields(level, index=targets.index(wanted.cursor))
    same = menu.level is not None and targets == [choice.target for choice in menu.level.choices]
    levels = (*menu.levels[: wanted.depth], level)
    state = state.put(replace(menu, levels=levels, wanted=None, key=menu.key + (not same)))
    silent = wanted.reading is ReadOut.NOTHING and wanted.cursor in targets
    state = state.put(replace(state.scan, waited=0, steps=0 if silent else 1))
    if silent:
        return state
    state = state.tell(ChoiceRead(level, titled=wanted.reading is ReadOut.TITLE))
    if Notice.HOW_TO_MOVE in state.reminded_of or state.settings.scanning:
        return state
    reminded_of = state.reminded_of | {Notice.HOW_TO_MOVE}
    return replace(state, reminded_of=reminded_of).tell(Notice.HOW_TO_MOVE)


def _awaits_a_choice(state: State) -> bool:
    """A name or a code is left to be typed, since in a menu its keys would jump."""
    scoring = isinstance(state.game, Codemaking) and state.game.pending is not None
    waiting = state.question or state.trial or isinstance(state.activity, SettingUp)
    return bool(waiting) or (scoring and state.activity is state.board)


def _moment(state: State) -> object:
    """All that decides which choices there are."""
    game, activity = state.game, state.activity
    pending = game.pending if isinstance(game, Codemaking) else None
    lesson = activity.tools_left if isinstance(activity, Practising) else None
    asked = (state.asked, state.trial is None, activity.more, lesson)
    return type(activity), state.stage, asked, game.key, game.rows, pending


def _is_open_page(state: State, key: int | None) -> bool:
    return state.menu.level is not None and key in (None, state.menu.key)


def _point(state: State, index: int) -> State:
    *above, level = state.menu.levels
    return state.put(replace(state.menu, levels=(*above, replace_fields(level, index=index))))
