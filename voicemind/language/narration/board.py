"""Words for reading the board, for the notes, the coach and the computer's own play."""

from dataclasses import replace

from voicemind.core.claims import Contains, Placed
from voicemind.dialogue.features import coach, codemaker, edits, notes, review
from voicemind.language.narration.braille import braille_row
from voicemind.language.narration.style import (
    Style,
    Wordings,
    amount,
    cued,
    error,
    guesses,
    rows_named,
    score_in_full,
)
from voicemind.language.utterance import Cue, Sound, Utterance
from voicemind.language.wording import counted, joined, listed, say, sentences
from voicemind.solver.results import Fact, StrategyName

_STRATEGIES = {
    StrategyName.BEST: say("best"),
    StrategyName.KNUTH: say("Knuth"),
    StrategyName.ENTROPY: say("entropy"),
    StrategyName.GENETIC: say("genetic"),
    StrategyName.RANDOM: say("random"),
    StrategyName.BRUTE_FORCE: say("brute force"),
}

wordings = Wordings()


def _codes(count: int) -> Utterance:
    return counted(count, say("code"), say("codes"))


def _proof(fact: Fact) -> Utterance:
    return rows_named(fact.rows) if fact.rows else say("the rules")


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
    return error(
        say("No such row. The board has {}.", counted(event.rows, say("row"), say("rows")))
    )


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
    if not event.places:
        return say("You have not tried {}.", symbol)
    places = (
        say("row {}, position {}", row, at[0])
        if len(at) == 1
        else say("row {}, positions {}", row, listed(at))
        for row, at in event.places
    )
    return say("You tried {} in {}.", symbol, joined(places, "; "))


@wordings.of(review.Untried)
def untried(event: review.Untried, style: Style) -> Utterance:
    if not event.digits:
        return say("You have tried every one.")
    return say("Untried: {}.", style.symbols(event.digits))


@wordings.of(notes.Noted)
def noted(event: notes.Noted, style: Style) -> Utterance:
    return say("Noted: {}.", joined(map(style.claim, event.claims), "; "))


@wordings.of(notes.NotesRead)
def notes_read(event: notes.NotesRead, style: Style) -> Utterance:
    """Grouped, since seven digits ruled out should not be seven sentences."""
    lines = [say("Undone.")] if event.undone else []
    found = sorted(c.digit for c in event.claims if isinstance(c, Contains) and c.present)
    out = sorted(c.digit for c in event.claims if isinstance(c, Contains) and not c.present)
    placed = sorted((c for c in event.claims if isinstance(c, Placed)), key=lambda c: c.position)
    lines += [say("In: {}.", style.symbols(found))] if found else []
    lines += [say("Out: {}.", style.symbols(out))] if out else []
    lines += [say("{}.", style.claim(claim)) for claim in placed]
    return sentences(*lines, *([] if event.claims else [say("You have no notes.")]))


@wordings.of(coach.NoteRefuted)
def note_refuted(event: coach.NoteRefuted, style: Style) -> Utterance:
    return say(
        "Your note that {} is wrong: see {}.", style.claim(event.fact.claim), _proof(event.fact)
    )


@wordings.of(coach.CouldBe)
def could_be(event: coach.CouldBe, style: Style) -> Utterance:
    return say("Yes, {} fits every clue.", style.code(event.code))


@wordings.of(coach.CouldNotBe)
def could_not_be(event: coach.CouldNotBe, style: Style) -> Utterance:
    would, did = event.would_score, event.scored
    if would.well_placed != did.well_placed:
        expected, got = say("{} well placed", amount(would.well_placed)), did.well_placed
    else:
        expected, got = say("{} misplaced", amount(would.misplaced)), did.misplaced
    return say(
        "No, not {}. Row {} would have scored {}, but it scored {}.",
        *(style.code(event.code), event.row, expected, amount(got)),
    )


@wordings.of(coach.CodesLeft)
def codes_left(event: coach.CodesLeft, style: Style) -> Utterance:
    return say("{} still possible.", _codes(event.count))


@wordings.of(coach.Hinted)
def hinted(event: coach.Hinted, style: Style) -> Utterance:
    return say("{}: see {}.", style.claim(event.fact.claim), _proof(event.fact))


@wordings.of(coach.Suggested)
def suggested(event: coach.Suggested, style: Style) -> Utterance:
    return say("I would try {}.", style.code(event.code))


@wordings.of(coach.Reviewed)
def reviewed(event: coach.Reviewed, style: Style) -> Utterance:
    counts, best, certain = event.counts, event.best_row, event.certain_after
    steps = counts[1 : None if certain is None else max(certain, 1) + 1]
    course = joined(steps, "; ")
    if certain is None:
        ending = say("The code was never certain.")
    else:
        ending = say("The code was first certain after row {}.", certain)
    return sentences(
        say("Row by row, {} to choose from went down to {}.", _codes(counts[0]), course),
        say("The best move was row {}, from {} to {}.", best, counts[best - 1], counts[best]),
        ending if certain != 0 else say("There was only ever one."),
    )


@wordings.of(coach.Narrowed)
def narrowed(event: coach.Narrowed, style: Style) -> Utterance:
    return say(
        "Row {} was {}, which left {}.", event.number, style.code(event.guess), _codes(event.count)
    )


@wordings.of(codemaker.Notice.STRATEGIES)
def strategies(style: Style) -> Utterance:
    names = listed(list(_STRATEGIES.values()))
    return say("My strategies are {}. {} strategy, then its name.", names, style.give)


@wordings.of(codemaker.StrategyChosen)
def strategy_chosen(event: codemaker.StrategyChosen, style: Style) -> Utterance:
    return say("Strategy: {}.", _STRATEGIES[event.strategy])


@wordings.of(codemaker.ComputerGuessed)
def computer_guessed(event: codemaker.ComputerGuessed, style: Style) -> Utterance:
    guess = say("I guess {}.", style.code(event.code))
    if event.feedback is None:
        return sentences(guess, say("My score?"))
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
