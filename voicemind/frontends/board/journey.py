"""The page's cards for the journey, the other ways to play alone, and progress."""

from babel.numbers import format_decimal

from voicemind.core.locks import CHAPTERS
from voicemind.dialogue.achievements import GAMES_IN_A_BLOCK, Trend, Trophy
from voicemind.dialogue.features.journey import locks, progress
from voicemind.dialogue.intents import Do
from voicemind.frontends.board import pegs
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
from voicemind.frontends.view import View
from voicemind.solver.results import Opponent


def path(view: View, page: Page) -> Element:
    earned, chapters = view.achievements, list[Node]()
    for number, chapter in enumerate(CHAPTERS, 1):
        if reached := [lock.number for lock in chapter if lock.number <= earned.furthest]:
            title = element("h3", titled(page.tell(locks.ChapterBegins(number))))
            choices = (_lock(each, earned.stars_at(each), page) for each in reached)
            chapters += [title, element("div.buttons", *choices)]
    return page.section("journey", page.buttons("journey", "test_out", "weak_spot"), *chapters)


def _lock(number: int, stars: int, page: Page) -> Element:
    face = page.label("lock", number=number) + " " + "\N{BLACK STAR}" * stars
    name = unseen(page.label("lock-with-stars", number=number, stars=stars))
    return button(
        Control("", Do("lock", number=number)), element("span", face, aria_hidden=True), name
    )


def ways(page: Page) -> Element:
    races = buttons(page.control("race", opponent=each) for each in Opponent)
    return page.section("ways", races, page.buttons("dodging", "survival"))


def earlier_days(page: Page) -> Element:
    months = {str(number): page.pack.month(number).text for number in range(1, 13)}
    fields = page.choice("month", "month", months), page.number_choice("day", "day", range(1, 32))
    return form(fields, [page.control("dated_code", "month day")])


def opponent(view: View, page: Page) -> list[Node]:
    if not view.opponent_scores:
        return []
    scores = (element("li", pegs.score(each, page)) for each in view.opponent_scores)
    return [
        element(
            "div.card.notes", element("h2", page.label("opponent-scores")), element("ol", *scores)
        )
    ]


def progress_card(view: View, trend: Trend | None, page: Page) -> Element:
    earned = view.achievements
    stars, count, *rest = (
        element("p", titled(page.tell(each))) for each in progress.summary(earned, trend)
    )
    held = (titled(page.phrase("trophy", each)) for each in Trophy if each in earned.trophies)
    listed = [element("ul", *(element("li", each) for each in held))] * bool(earned.trophies)
    chart = [_chart(trend, page)] if trend and trend.blocks else []
    return page.section(
        "progress", stars, count, *listed, *rest, *chart, page.buttons("progress", "trophies")
    )


def _chart(trend: Trend, page: Page) -> Element:
    def row(back: int, guesses: int) -> tuple[Node, Node]:
        first = back * GAMES_IN_A_BLOCK
        mean = format_decimal(guesses / GAMES_IN_A_BLOCK, "0.0", page.pack.locale)
        games = page.label("block", first=first, last=first - GAMES_IN_A_BLOCK + 1)
        return games, bar(mean, guesses / max(trend.blocks))

    rows = map(row, range(len(trend.blocks), 0, -1), trend.blocks)
    caption = element("caption", page.label("trend", preset=trend.preset))
    return table("table.chart", caption, map(page.label, ("games-back", "guesses")), rows)
