"""Words for the coach's events. What it has worked out is worded in `reasoning`."""

from voicemind.dialogue.features.coaching import coach, hints, knowing, reasons
from voicemind.dialogue.records import Hint
from voicemind.dialogue.situation import Stage
from voicemind.language.narration import reasoning
from voicemind.language.narration.notes import in_one_breath
from voicemind.language.narration.style import Style, Wordings, amount, rows_named
from voicemind.language.utterance import Utterance
from voicemind.language.wording import counted, say, sentences
from voicemind.solver.results import Candidates, Places, Shortlist

wordings = Wordings()
wordings |= {
    hints.PayForHint: say("Each hint costs a fifth of the points that you win. Do you want one?"),
    hints.Notice.FREE_HERE: say("Hints are free here. In a game for points, each costs a fifth."),
    coach.Notice.NOTES_CLASH: say(
        "Each of your notes could be right, but not all of them at once."
    ),
    knowing.Notice.COUNTS_AS_A_HINT: say("That counts as a hint."),
    knowing.Notice.TOO_MANY_TO_LIST: say("I can list them once there are ten or fewer."),
    reasons.NextStep: say("Go on?"),
}


def _codes(count: int) -> Utterance:
    return counted(count, say("code"), say("codes"))


def hint_in_words(hint: Hint, style: Style) -> Utterance:
    if hint.codes:
        return reasoning.finding(Shortlist(len(hint.codes), hint.codes), style)
    if hint.guess:
        return say("I would try {}.", style.code(hint.guess))
    one, *others = hint.claims
    return say("{}.", in_one_breath(hint.claims, style) if others else style.claim(one))


@wordings.of(coach.NoteRefuted)
def note_refuted(event: coach.NoteRefuted, style: Style) -> Utterance:
    proof = rows_named(event.rows) if event.rows else say("the rules")
    return say("Your note that {} is wrong: see {}.", style.claim(event.note), proof)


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


@wordings.of(coach.Reviewed)
def reviewed(event: coach.Reviewed, style: Style) -> Utterance:
    return reasoning.review(event.review, style)


@wordings.of(coach.Notice.ROW_BY_ROW)
def row_by_row(style: Style) -> Utterance:
    return say("{} more to go row by row.", style.give)


@wordings.of(coach.Narrowed)
def narrowed(event: coach.Narrowed, style: Style) -> Utterance:
    return say(
        "Row {} was {}, which left {}.", event.number, style.code(event.guess), _codes(event.count)
    )


@wordings.of(hints.Hinted)
def hinted(event: hints.Hinted, style: Style) -> Utterance:
    return reasoning.hint(event.hint, style)


@wordings.of(hints.HintRecalled)
def hint_recalled(event: hints.HintRecalled, style: Style) -> Utterance:
    """A fact stays true, but a guess or a list was for the rows of its time."""
    hint = event.hint
    if (hint.guess or hint.codes) and hint.rows:
        return say("Your last hint came after row {}. {}", hint.rows, hint_in_words(hint, style))
    return say("Here is your last hint. {}", hint_in_words(hint, style))


@wordings.of(hints.Notice.ASK_WHY)
def ask_why(style: Style) -> Utterance:
    return say("{} why to hear the reason.", style.give)


@wordings.of(hints.Notice.NO_HINT_YET)
def no_hint_yet(style: Style) -> Utterance:
    if style.situation.stage is Stage.OVER:
        return say("I have no hint from this game.")
    return say("I have no hint to repeat. {} hint for one.", style.give)


@wordings.of(reasons.StepTold)
def step_told(event: reasons.StepTold, style: Style) -> Utterance:
    return reasoning.step(event.explanation, event.index, style)


@wordings.of(reasons.Notice.ONLY_THOSE_FIT)
def only_those_fit(style: Style) -> Utterance:
    return say("Any other code goes against a row. To test one, {} could it be.", style.give)


@wordings.of(reasons.NoChain)
def no_chain(event: reasons.NoChain, style: Style) -> Utterance:
    return reasoning.no_chain(event.explanation, style)


@wordings.of(knowing.Known)
def known(event: knowing.Known, style: Style) -> Utterance:
    summary = event.summary
    lines = [reasoning.summary(summary, style)]
    if summary.notes:
        lines.append(say("Your notes say that {}.", in_one_breath(summary.notes, style)))
    if summary.wrong_notes:
        wrong = in_one_breath(summary.wrong_notes, style)
        lines.append(say("You noted that {}, but that cannot be right.", wrong))
    return sentences(*lines)


@wordings.of(knowing.Found)
def found(event: knowing.Found, style: Style) -> Utterance:
    if event.in_part and isinstance(event.finding, Places | Candidates):
        return say("Here is what you know so far. {}", reasoning.in_part(event.finding, style))
    return reasoning.finding(event.finding, style)


@wordings.of(knowing.RowsHoldMore)
def rows_hold_more(event: knowing.RowsHoldMore, style: Style) -> Utterance:
    source = rows_named(event.rows) if event.rows else say("your hints")
    return say("There is more to work out from {}.", source)


@wordings.of(knowing.PayForMore)
def pay_for_more(event: knowing.PayForMore, style: Style) -> Utterance:
    if event.costs:
        return say("Do you want it as a hint, for a fifth of your points?")
    return say("Do you want it as a hint?")


@wordings.of(knowing.NotesRecalled)
def notes_recalled(event: knowing.NotesRecalled, style: Style) -> Utterance:
    return say("Your notes say that {}.", in_one_breath(event.claims, style))


@wordings.of(knowing.PayForAnswer)
def pay_for_answer(event: knowing.PayForAnswer, style: Style) -> Utterance:
    match event.reply.finding:
        case Shortlist():
            offer = say("I can tell you which")
        case _ if knowing.claims_of(event.reply.so_far, style.rules):
            offer = say("I can work out more")
        case _:
            offer = say("I can work that out")
    return say("{}, but that is a hint, and costs a fifth of your points. Shall I?", offer)
