"""The game's view: the card where a guess is made, and the board with its rows."""

import math
from collections.abc import Sequence

from voicemind.core.scoring import Row
from voicemind.dialogue.activities import HOLE
from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.intents import SetPeg
from voicemind.dialogue.situation import Situation, Stage
from voicemind.frontends.board import coaching, pegs
from voicemind.frontends.board.nodes import (
    Element,
    Node,
    button,
    buttons,
    choice,
    element,
    form,
    table,
    unseen,
)
from voicemind.frontends.view import MASK, View
from voicemind.language import page
from voicemind.language.narration.style import Style
from voicemind.language.page import Control

_EMPTY_ROWS_SHOWN = 12
_HEADINGS = {
    Stage.WELCOME: page.WELCOME,
    Stage.OVER: page.GAME_OVER,
    Stage.SECRET: page.YOUR_CODE,
    Stage.CHALLENGE: page.THE_CHALLENGE,
    Stage.WATCHING: page.MY_GUESS,
    Stage.SCORING: page.MY_GUESS,
    Stage.SPELLING: page.THE_NAME,
    Stage.TEACHING: page.YOUR_VOICE,
}
_CANCELLABLE = (Stage.SECRET, Stage.CHALLENGE, Stage.SPELLING, Stage.TEACHING)


def parts(view: View, style: Style) -> dict[str, list[Node]]:
    """What goes in each of the view's places in index.html."""
    situation, rows = view.situation, view.rows
    shown: dict[str, list[Node]] = {
        "heading": [_heading(situation, rows)],
        "gauges": _gauges(view, len(rows)),
        "clock": _clock(view),
        "palette": _palette(style),
        "draft": _draft(view, style) if situation.takes_code else [],
        "senders": _senders(situation),
        "task": _task(view, style),
        "latest": _latest(rows, style) if situation.stage is not Stage.SCORING else [],
        "actions": list(map(button, _actions(view))),
        "coach": coaching.coach(view, style),
        "notes": coaching.notes(view, style),
        "rules": [
            element("strong", page.titled(style.words(f"game-{view.kind}"))),
            f": {page.printed(style.words('page-rules'))}",
        ],
        "secret": _secret(view.secret, style),
        "history": _history(rows, style),
        "chart": _chart(view.narrowing),
    }
    if situation.stage is Stage.CHALLENGE:  # Its rules are not yet known. It is typed in the box.
        shown |= {name: [] for name in ("gauges", "draft", "secret", "history")}
        shown["rules"] = [page.CHALLENGE_BRINGS_RULES]
    return shown


def _heading(situation: Situation, rows: Sequence[Row]) -> str:
    broken = rows and rows[-1].feedback.well_placed == situation.rules.length
    if situation.stage is Stage.OVER and broken:
        return page.CODE_BROKEN
    return page.YOUR_SECRET if situation.hidden else _HEADINGS.get(situation.stage, page.YOUR_GUESS)


def _gauges(view: View, rows: int) -> list[Node]:
    situation = view.situation
    over = situation.stage is Stage.OVER
    left = situation.attempts - rows if rows else situation.rules.attempts
    gauges: list[Node] = [] if over else [_gauge(page.ATTEMPTS_LEFT, str(left))]
    gauges += _clock(view)
    if match := view.match:
        for at in (0, 1):
            gauges.append(_gauge(match.names[at] or page.player(at + 1), str(match.points[at])))
    return gauges


def _clock(view: View) -> list[Node]:
    if view.situation.stage is not Stage.PLAYING or view.seconds_left is None:
        return []
    sign: list[Node] = [" ", element("span.paused", page.PAUSED)] if view.clock_paused else []
    return [_gauge(page.TIME_LEFT, page.minutes(view.seconds_left), *sign)]


def _gauge(name: str, *figure: Node) -> Element:
    return element("div", element("dt", element("bdi", name)), element("dd", *figure))


def _palette(style: Style) -> list[Node]:
    choices = (
        button(
            Control("", SetPeg(digit)),
            pegs.peg(digit, style),
            unseen(pegs.peg_name(digit, style)),
            value=digit,
        )
        for digit in style.rules.digits
    )
    return [element("div.palette", *choices, role="group", aria_label=page.PALETTE)]


def _draft(view: View, style: Style) -> list[Node]:
    def slot(position: int, digit: str) -> Element:
        if digit in (HOLE, MASK):
            peg, name = (pegs.HOLE, page.EMPTY) if digit == HOLE else (pegs.COVERED, page.HIDDEN)
        else:
            peg, name = pegs.peg(digit, style), pegs.peg_name(digit, style)
        return element(
            "div.slot",
            peg,
            role="spinbutton",
            tabindex=0,
            aria_label=page.position(position),
            aria_valuetext=name,
            aria_valuenow=digit if digit.isdigit() else None,
        )

    return [slot(*each) for each in enumerate(view.draft.ljust(style.rules.length, HOLE), 1)]


def _senders(situation: Situation) -> list[Node]:
    """`data-box` marks those that take a code from the box too, and holds the words before it."""
    check = button(page.COULD_IT_BE, data_box=page.COULD_IT_BE_TYPED)
    checks = [check] if situation.stage is Stage.PLAYING else []
    return [button(page.SEND, id="send", class_="main", data_box=""), button(page.CLEAR), *checks]


def _task(view: View, style: Style) -> list[Node]:
    """The controls for a stage that wants something other than a code."""
    stage = view.situation.stage
    if view.situation.asking:
        return []
    if stage is Stage.WELCOME:
        return [buttons([*page.MODES, page.SKIP])]
    if view.next_turn:
        return [buttons(page.BETWEEN_TURNS)]
    if stage is Stage.SCORING:
        return _scoring(view, style)
    return [buttons([page.GO_ON])] if stage is Stage.WATCHING else []


def _scoring(view: View, style: Style) -> list[Node]:
    def score_fields(well_placed: str, misplaced: str) -> list[Element]:
        counts = {str(count): str(count) for count in range(style.rules.length + 1)}
        return [choice(well_placed, "well_placed", counts), choice(misplaced, "misplaced", counts)]

    shown: list[Node] = [buttons([page.GO_ON])]
    if view.pending:
        fields = score_fields(page.WELL_PLACED, page.MISPLACED)
        shown = [pegs.code(view.pending, style), form(fields, [page.GIVE_SCORE, page.CORRECT])]
    if view.rows:
        rows = {
            str(number): f"{page.row(number)}: {page.printed(style.code(row.guess))}"
            for number, row in enumerate(view.rows, 1)
        }
        fields = [choice(page.WRONG_ROW, "row", rows), *score_fields(*page.RIGHT_SCORE)]
        summary = element("summary", page.MEND_A_SCORE)
        shown.append(element("details", summary, form(fields, [page.MEND_SCORE]), id="mend"))
    return shown


def _actions(view: View) -> list[Control]:
    settings, stage = view.settings, view.situation.stage
    wanted = [
        *page.ACTIONS,
        *([page.SHARE, page.CHALLENGE] if stage is Stage.OVER else []),
        *(page.CLOCK_ACTIONS if view.seconds_left is not None else ()),
        *([page.STOP] if view.audible else []),
        *([page.LISTEN] if settings.listens and settings.push_to_talk else []),
        *([page.CANCEL] if stage in _CANCELLABLE else []),
    ]
    return [control for control in wanted if is_taken(control.intent, view.situation)]


def _latest(rows: Sequence[Row], style: Style) -> list[Node]:
    if not rows:
        return []
    guess, feedback = rows[-1]
    number = element("span.number", page.row(len(rows)))
    return [number, pegs.code(guess, style), pegs.score(feedback, style.rules.length)]


def _secret(secret: str | None, style: Style) -> list[Node]:
    cover = element("span.code", *[pegs.COVERED] * style.rules.length, unseen(page.COVERED))
    return [element("strong", page.SECRET), " ", pegs.code(secret, style) if secret else cover]


def _history(rows: Sequence[Row], style: Style) -> list[Node]:
    rules, playing = style.rules, style.situation.stage is Stage.PLAYING
    cells: list[list[Node]] = [
        [
            str(number),
            pegs.code(guess, style),
            pegs.score(feedback, rules.length),
            *([_reuse(number)] if playing else []),
        ]
        for number, (guess, feedback) in enumerate(rows, 1)
    ]
    headings = [page.ROW, page.GUESS, page.SCORE, *([page.REUSE] if playing else [])]
    caption = element("caption.unseen", page.HISTORY)
    played = table("table.history", caption, headings, cells) if rows else unseen(page.NO_ROWS)
    if style.situation.stage is Stage.OVER:
        return [played]
    holes = element("span.code", *[pegs.HOLE] * rules.length)
    to_come = range(len(rows) + 1, min(style.situation.attempts, _EMPTY_ROWS_SHOWN) + 1)
    empty = (element("div", element("b", str(number)), holes) for number in to_come)
    return [played, element("div.to-come", *empty, aria_hidden=True)]


def _reuse(number: int) -> Element:
    control = page.reuse(number)
    return button(control, page.REUSE, aria_label=control.label)


def _chart(counts: Sequence[int]) -> list[Node]:
    """A table of figures with a bar in each row, so the chart is its own text equivalent."""
    if not counts:
        return []

    def bar(count: int) -> Element:
        share = math.log2(2 * count) / math.log2(2 * counts[0]) if count else 0
        drawn = element(
            "svg", element("rect", width=f"{share:.1%}", height="100%"), aria_hidden=True
        )
        return element("span.bar", element("span", f"{count:,}"), drawn)

    rows = (
        (page.row(number) if number else page.AT_THE_START, bar(count))
        for number, count in enumerate(counts)
    )
    caption = element("caption", page.CHART_SCALE)
    figures = table("table.chart", caption, [page.AFTER, page.CODES_POSSIBLE], rows)
    return [element("section.card", element("h2", page.CHART), figures)]
