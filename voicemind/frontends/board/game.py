"""The game's view: the card where a guess is made, and the board with its rows."""

import math
from collections.abc import Sequence

from voicemind.core.locks import numbered
from voicemind.core.scoring import Row
from voicemind.dialogue.activities import HOLE
from voicemind.dialogue.command_table import is_taken
from voicemind.dialogue.intents import Do
from voicemind.dialogue.situation import NumberFor, Stage
from voicemind.dialogue.ways import AtLock
from voicemind.frontends.board import coaching, friends, journey, pegs
from voicemind.frontends.board.nodes import (
    Control,
    Element,
    Node,
    bar,
    button,
    buttons,
    element,
    form,
    table,
    unseen,
)
from voicemind.frontends.board.page import Page, titled
from voicemind.frontends.view import MASK, View
from voicemind.settings import Mode

_EMPTY_ROWS_SHOWN = 12
_CANCELLABLE = (Stage.SECRET, Stage.CHALLENGE, Stage.SPELLING, Stage.TEACHING)


def parts(view: View, page: Page) -> dict[str, list[Node]]:
    """What goes in each of the view's places in index.html."""
    situation, rows = view.situation, view.rows
    broken = bool(rows) and rows[-1].feedback.well_placed == page.rules.length
    shown: dict[str, list[Node]] = {
        "heading": [page.label("heading", broken=broken)],
        "gauges": _gauges(view, page),
        "clock": _clock(view, page),
        "palette": _palette(page),
        "draft": _draft(view, page) if situation.takes_code else [],
        "senders": _senders(page),
        "task": _task(view, page),
        "latest": _latest(rows, page) if situation.stage is not Stage.SCORING else [],
        "actions": [
            *(button(page.control(each)) for each in _actions(view)),
            *friends.actions(view, page),
        ],
        "coach": coaching.coach(view, page),
        "notes": coaching.notes(view, page),
        "rules": [
            element("strong", titled(page.words(f"game-{view.kind}"))),
            f": {page.words('page-rules').text}",
        ],
        "secret": _secret(view.secret, page),
        "history": _history(rows, page),
        "chart": [*journey.opponent(view, page), *_chart(view.narrowing, page)],
    }
    if situation.stage is Stage.CHALLENGE:  # Its rules are not yet known. It is typed in the box.
        shown |= {name: [] for name in ("gauges", "draft", "secret", "history")}
        shown["rules"] = [page.label("challenge-brings-rules")] * (
            situation.number_for is NumberFor.CHALLENGE
        )
    return shown


def _gauges(view: View, page: Page) -> list[Node]:
    situation, rows = view.situation, len(view.rows)
    over = situation.stage is Stage.OVER
    left = situation.attempts - rows if rows else situation.rules.attempts
    gauges: list[Node] = [] if over else [_gauge(page.label("attempts-left"), str(left))]
    gauges += _clock(view, page)
    if isinstance(view.way, AtLock):
        gauges.append(_gauge(page.label("par"), str(numbered(view.way.number).par)))
    if match := view.match:
        for at in (0, 1):
            name = page.player(match.names[at]) or page.label("player-number", number=at + 1)
            gauges.append(_gauge(name, str(match.points[at])))
    return gauges


def _clock(view: View, page: Page) -> list[Node]:
    if view.situation.stage is not Stage.PLAYING or view.seconds_left is None:
        return []
    sign: list[Node] = (
        [" ", element("span.paused", page.label("paused"))] if view.clock_paused else []
    )
    minutes, seconds = divmod(view.seconds_left, 60)
    return [_gauge(page.label("time-left"), f"{minutes}:{seconds:02}", *sign)]


def _gauge(name: str, *figure: Node) -> Element:
    return element("div", element("dt", element("bdi", name)), element("dd", *figure))


def _palette(page: Page) -> list[Node]:
    choices = (
        button(
            Control("", Do("set_peg", digit=digit)),
            pegs.peg(digit, page),
            unseen(pegs.peg_name(digit, page)),
            value=digit,
        )
        for digit in page.rules.digits
    )
    return [element("div.palette", *choices, role="group", aria_label=page.label("palette"))]


def _draft(view: View, page: Page) -> list[Node]:
    def slot(position: int, digit: str) -> Element:
        if digit in (HOLE, MASK):
            peg, name = (
                (pegs.HOLE, page.label("empty"))
                if digit == HOLE
                else (pegs.COVERED, page.label("hidden"))
            )
        else:
            peg, name = pegs.peg(digit, page), pegs.peg_name(digit, page)
        return element(
            "div.slot",
            peg,
            role="spinbutton",
            tabindex=0,
            aria_label=page.label("position-number", number=position),
            aria_valuetext=name,
            aria_valuenow=digit if digit.isdigit() else None,
        )

    return [slot(*each) for each in enumerate(view.draft.ljust(page.rules.length, HOLE), 1)]


def _senders(page: Page) -> list[Node]:
    """`data-box` marks those that take a code from the box too, and holds the words before it."""
    send = button(page.control("send"), id="send", class_="main", data_box="")
    check = button(page.control("could_it_be"), data_box=page.label("could-it-be") + " ")
    checks = [check] if page.situation.stage is Stage.PLAYING else []
    return [send, button(page.control("clear")), *checks]


def _task(view: View, page: Page) -> list[Node]:
    """The controls for a stage that wants something other than a code."""
    stage = view.situation.stage
    if view.situation.asking:
        return []
    if stage is Stage.WELCOME:
        modes = (page.control(f"{mode}_mode") for mode in Mode)
        return [buttons([*modes, page.control("cancel", called="skip")])]
    if view.next_turn:
        next_turn = page.control("two_players", called="next-turn")
        return [buttons([next_turn, page.control("one_player", called="end-match")])]
    if stage is Stage.SCORING:
        return _scoring(view, page)
    return [page.buttons("next_move")] if stage is Stage.WATCHING else []


def _scoring(view: View, page: Page) -> list[Node]:
    def score_fields(well_placed: str, misplaced: str) -> list[Element]:
        counts = range(page.rules.length + 1)
        return [
            page.number_choice(well_placed, "well_placed", counts),
            page.number_choice(misplaced, "misplaced", counts),
        ]

    shown: list[Node] = [page.buttons("next_move")]
    if view.pending:
        controls = page.control("score", "well_placed misplaced"), page.control("correct")
        fields = score_fields("well-placed", "misplaced")
        shown = [pegs.code(view.pending, page), form(fields, controls)]
    if view.rows:
        rows = {
            str(number): f"{page.label('row-number', number=number)}: {page.code(row.guess).text}"
            for number, row in enumerate(view.rows, 1)
        }
        fields = score_fields("really-well-placed", "really-misplaced")
        mend = page.control("mend", "row well_placed misplaced")
        mending = form([page.choice("wrong-row", "row", rows), *fields], [mend])
        shown.append(page.details("mend-a-score", mending, id="mend"))
    return shown


def _actions(view: View) -> list[str]:
    settings, stage = view.settings, view.situation.stage
    wanted = [
        *("what_i_know", "hint", "why", "how_many", "review", "repeat", "give_up", "new_game"),
        *(["idea"] if isinstance(view.way, AtLock) else []),
        *(["share", "challenge"] if stage is Stage.OVER else []),
        *(["pause", "resume", "more_time"] if view.seconds_left is not None else []),
        *(["stop"] if view.audible else []),
        *(["listen"] if settings.listens and settings.push_to_talk else []),
        *(["cancel"] if stage in _CANCELLABLE else []),
    ]
    return [command for command in wanted if is_taken(Do(command), view.situation)]


def _latest(rows: Sequence[Row], page: Page) -> list[Node]:
    if not rows:
        return []
    guess, feedback = rows[-1]
    number = element("span.number", page.label("row-number", number=len(rows)))
    return [number, pegs.code(guess, page), pegs.score(feedback, page)]


def _secret(secret: str | None, page: Page) -> list[Node]:
    cover = element("span.code", *[pegs.COVERED] * page.rules.length, unseen(page.label("covered")))
    return [
        element("strong", page.label("secret")),
        " ",
        pegs.code(secret, page) if secret else cover,
    ]


def _history(rows: Sequence[Row], page: Page) -> list[Node]:
    rules, playing = page.rules, page.situation.stage is Stage.PLAYING
    cells: list[list[Node]] = [
        [
            str(number),
            pegs.code(guess, page),
            pegs.score(feedback, page),
            *([_reuse(number, page)] if playing else []),
        ]
        for number, (guess, feedback) in enumerate(rows, 1)
    ]
    headings = [
        page.label("row"),
        page.label("guess"),
        page.label("score"),
        *([page.label("reuse")] if playing else []),
    ]
    caption = element("caption.unseen", page.label("history"))
    played = (
        table("table.history", caption, headings, cells) if rows else unseen(page.label("no-rows"))
    )
    if page.situation.stage is Stage.OVER:
        return [played]
    holes = element("span.code", *[pegs.HOLE] * rules.length)
    to_come = range(len(rows) + 1, min(page.situation.attempts, _EMPTY_ROWS_SHOWN) + 1)
    empty = (element("div", element("b", str(number)), holes) for number in to_come)
    return [played, element("div.to-come", *empty, aria_hidden=True)]


def _reuse(number: int, page: Page) -> Element:
    control = page.control("reuse", row=number)
    return button(control, page.label("reuse"), aria_label=control.label)


def _chart(counts: Sequence[int], page: Page) -> list[Node]:
    if not counts:
        return []

    def scaled(count: int) -> Element:
        share = math.log2(2 * count) / math.log2(2 * counts[0]) if count else 0
        return bar(page.label("figure", number=count), share)

    rows = (
        (
            page.label("row-number", number=number) if number else page.label("at-the-start"),
            scaled(count),
        )
        for number, count in enumerate(counts)
    )
    caption = element("caption", page.label("chart-scale"))
    figures = table(
        "table.chart", caption, [page.label("after"), page.label("codes-possible")], rows
    )
    return [element("section.card", element("h2", page.label("chart")), figures)]
