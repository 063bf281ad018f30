"""Words for reading the board, and for the computer's own play."""

from collections import Counter
from dataclasses import replace

from voicemind.dialogue.features.board import edits, review
from voicemind.dialogue.features.play import codemaker
from voicemind.language.narration.braille import braille_row
from voicemind.language.narration.style import (
    Style,
    Wordings,
    amount,
    cued,
    error,
    guesses,
    positions_named,
    rows_named,
    score_in_full,
)
from voicemind.language.utterance import Cue, Sound, Utterance
from voicemind.language.wording import counted, listed, say, sentences
from voicemind.solver.results import StrategyName

STRATEGIES = {
    StrategyName.BEST: say("best"),
    StrategyName.KNUTH: say("Knuth"),
    StrategyName.ENTROPY: say("entropy"),
    StrategyName.GENETIC: say("genetic"),
    StrategyName.RANDOM: say("random"),
    StrategyName.BRUTE_FORCE: say("brute force"),
}

wordings = Wordings()
wordings |= {
    review.Notice.NEEDS_TWO_ROWS: error(say("I need two different rows to compare.")),
    codemaker.Notice.SCORE_IT: say("How many are well placed, and how many misplaced?"),
}


def _rows(count: int) -> Utterance:
    return counted(count, say("row"), say("rows"))


@wordings.of(review.RowRead)
def row_read(event: review.RowRead, style: Style) -> Utterance:
    guess, feedback = event.row
    line = say("Row {} was {}. {}.", event.number, style.code(guess), style.score(feedback))
    if event.at_edge:
        edge = say("Top.") if event.number == 1 else say("End.")
        line = cued(Cue.EDGE, edge, line)
    if style.settings.braille:
        return replace(line, printed=braille_row(event.number, event.row, style))
    return line


@wordings.of(review.CellRead)
def cell_read(event: review.CellRead, style: Style) -> Utterance:
    cell = say("Position {} has {}.", event.position, style.symbol(event.digit))
    return cued(Cue.EDGE, say("Edge."), cell) if event.at_edge else cell


@wordings.of(review.NoSuchRow)
def no_such_row(event: review.NoSuchRow, style: Style) -> Utterance:
    return error(say("No such row. The board has {}.", _rows(event.rows)))


@wordings.of(review.NoSuchPosition)
def no_such_position(event: review.NoSuchPosition, style: Style) -> Utterance:
    return error(
        say("There is no position {}. The last is {}.", event.position, style.rules.length)
    )


@wordings.of(edits.NotInDraft)
def not_in_draft(event: edits.NotInDraft, style: Style) -> Utterance:
    return error(say("That row has no {}.", style.symbol(event.digit)))


@wordings.of(review.TriedAt)
def tried_at(event: review.TriedAt, style: Style) -> Utterance:
    return say("In position {} you tried {}.", event.position, style.symbols(event.digits))


@wordings.of(review.TriedWhere)
def tried_where(event: review.TriedWhere, style: Style) -> Utterance:
    symbol = style.symbol(event.digit)
    if not event.rows:
        return say("You have not tried {}.", symbol)
    lines = []
    for number, (guess, feedback) in event.rows:
        at = positions_named([n for n, digit in enumerate(guess, 1) if digit == event.digit])
        lines.append(say("Row {}, {}: {}.", number, at, style.score(feedback)))
    return sentences(say("You tried {} in {}.", symbol, _rows(len(lines))), *lines)


@wordings.of(review.Compared)
def compared(event: review.Compared, style: Style) -> Utterance:
    (first, second), (old, new) = event.numbers, event.rows
    return sentences(
        say("Row {} was {}.", first, style.code(old.guess)),
        say("Row {} was {}.", second, style.code(new.guess)),
        _changes(old.guess, new.guess, style),
        say("Well placed {}.", _moved(old.feedback.well_placed, new.feedback.well_placed)),
        say("Misplaced {}.", _moved(old.feedback.misplaced, new.feedback.misplaced)),
    )


def _changes(old: str, new: str, style: Style) -> Utterance:
    changed = [at for at in range(1, len(old) + 1) if old[at - 1] != new[at - 1]]
    if not changed:
        return say("Nothing changed.")
    if len(changed) == 1:
        was, now = (style.symbol(guess[changed[0] - 1]) for guess in (old, new))
        return say("Only position {} changed, from {} to {}.", changed[0], was, now)
    where = say("every position") if len(changed) == len(old) else positions_named(changed)
    gone, come = Counter(old) - Counter(new), Counter(new) - Counter(old)
    if not gone:
        return say("{} changed, but only the order is new.", where)
    out, put = (style.symbols(digits.elements()) for digits in (gone, come))
    return say("{} changed. You took out {}, and put in {}.", where, out, put)


def _moved(before: int, after: int) -> Utterance:
    if before == after:
        return say("stayed at {}", amount(after))
    if before < after:
        return say("went up from {} to {}", amount(before), after)
    return say("went down from {} to {}", before, amount(after))


@wordings.of(review.Untried)
def untried(event: review.Untried, style: Style) -> Utterance:
    if not event.digits:
        return say("You have tried every one.")
    return say("Untried: {}.", style.symbols(event.digits))


@wordings.of(codemaker.Notice.STRATEGIES)
def strategies(style: Style) -> Utterance:
    names = listed(list(STRATEGIES.values()))
    return say("My strategies are {}. {} strategy, then its name.", names, style.give)


@wordings.of(codemaker.StrategyChosen)
def strategy_chosen(event: codemaker.StrategyChosen, style: Style) -> Utterance:
    return say("Strategy: {}.", STRATEGIES[event.strategy])


@wordings.of(codemaker.ComputerGuessed)
def computer_guessed(event: codemaker.ComputerGuessed, style: Style) -> Utterance:
    guess = say("I guess {}.", style.code(event.code))
    if event.feedback is None:
        return guess
    return sentences(guess, say("{}.", style.score(event.feedback)), Sound(event.feedback))


@wordings.of(codemaker.ComputerFinished)
def computer_finished(event: codemaker.ComputerFinished, style: Style) -> Utterance:
    if event.won:
        return cued(Cue.WIN, say("I broke your code in {}.", guesses(event.guesses)))
    return cued(Cue.WIN, say("I am out of attempts. You win!"))


@wordings.of(codemaker.ScoreTaken)
def score_taken(event: codemaker.ScoreTaken, style: Style) -> Utterance:
    return say("{}.", style.score(event.feedback))


@wordings.of(codemaker.ScoreRefused)
def score_refused(event: codemaker.ScoreRefused, style: Style) -> Utterance:
    guess, feedback = event.row
    return error(
        say("No code scores {} as {}. Score it again.", style.code(guess), score_in_full(feedback))
    )


@wordings.of(codemaker.ScoresConflict)
def scores_conflict(event: codemaker.ScoresConflict, style: Style) -> Utterance:
    return error(
        say("No code fits {}, so a score is wrong.", rows_named(event.rows)),
        say("To mend one, {} row {} was, then its score.", style.give, event.rows[0]),
        say("Or {} my code was, then the code, and I will find it.", style.give),
    )


@wordings.of(codemaker.WrongScore)
def wrong_score(event: codemaker.WrongScore, style: Style) -> Utterance:
    return say(
        "Row {} was {}, so it should be {}. You gave {}.",
        *(event.number, style.code(event.row.guess)),
        *(score_in_full(event.right), score_in_full(event.row.feedback)),
    )
