import pytest

from tests.support.events import Like
from tests.support.sitting import Sitting
from voicemind.core.claims import Contains
from voicemind.core.rules import PRESETS, Flaw, Notation, Rules
from voicemind.core.scoring import Feedback, Row
from voicemind.dialogue.events import Prompt, Told
from voicemind.dialogue.features.board import drafts, guessing, review
from voicemind.dialogue.features.coaching import coach
from voicemind.dialogue.features.play import endings, variants
from voicemind.dialogue.features.talk import recall
from voicemind.dialogue.situation import Situation, Stage
from voicemind.faults import Fault
from voicemind.language.utterance import Cue, Sound


@pytest.fixture
def game():
    sitting = Sitting("1234")
    sitting.type("5566", "1325", "0050")
    return sitting


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("row two", [review.RowRead(number=2, row=Row("1325", Feedback(1, 2)))]),
        ("best row", [review.RowRead(number=2, row=Row("1325", Feedback(1, 2)))]),
        ("worst row", [review.RowRead(number=1, row=Row("5566", Feedback(0, 0)))]),
        ("last row", [review.RowRead(number=3, row=Row("0050", Feedback(0, 0)))]),
        ("row nine", [review.NoSuchRow(rows=3)]),
        ("what have I tried in position two", [review.TriedAt(position=2, digits="530")]),
        ("position five", [review.NoSuchPosition(position=5)]),
        (
            "where did I try five",
            [
                review.TriedWhere(
                    "5",
                    (
                        (1, Row("5566", Feedback(0, 0))),
                        (2, Row("1325", Feedback(1, 2))),
                        (3, Row("0050", Feedback(0, 0))),
                    ),
                )
            ],
        ),
        (
            "compare rows one and two",
            [review.Compared((1, 2), (Row("5566", Feedback(0, 0)), Row("1325", Feedback(1, 2))))],
        ),
        ("compare rows two and two", [review.Notice.NEEDS_TWO_ROWS]),
        ("compare rows two and five", [review.NoSuchRow(rows=3)]),
        ("what turn is it", [variants.AttemptsLeft(attempts=7)]),
        ("where did I try four", [review.TriedWhere("4", ())]),
        ("which digits haven't I tried", [review.Untried("47")]),
        (
            "reuse row two",
            [drafts.DraftTold("1325", drafts.DraftNews.WHOLE), Like(drafts.SendDraft)],
        ),
        (
            "same again but swap one and three",
            [drafts.DraftTold("5000", drafts.DraftNews.WHOLE), Like(drafts.SendDraft)],
        ),
        (
            "swap zero and five",
            [drafts.DraftTold("5505", drafts.DraftNews.WHOLE), Like(drafts.SendDraft)],
        ),
        (
            "change position two to seven",
            [drafts.DraftTold("0750", drafts.DraftNews.WHOLE), Like(drafts.SendDraft)],
        ),
        ("change position two to nine", [review.Refused("0950", Flaw.RANGE)]),
        ("how many are left", [coach.CodesLeft(count=33)]),
        ("could it be 1 2 3 7", [coach.CouldBe("1237"), Like(drafts.SendDraft)]),
        (
            "could it be 5 2 3 4",
            [coach.CouldNotBe("5234", row=1, would_score=Feedback(1, 0), scored=Feedback(0, 0))],
        ),
    ],
)
def test_asking_costs_no_attempt_and_no_points(game, asked, answer):
    assert game.say(asked).events == answer
    assert (len(game.game.rows), game.game.hints) == (3, 0)


def test_stepping_has_a_cue_at_each_edge(game):
    def step(words):
        text = game.type(words)
        return text.split(" was")[0], Sound(Cue.EDGE) in game.utterances[-1].parts

    assert [step("previous row") for _ in range(4)] == [
        ("Row three", False),
        ("Row two", False),
        ("Row one", False),
        ("Top. Row one", True),
    ]
    assert [step("next position") for _ in range(5)][-2:] == [
        ("Position four has 6.", False),
        ("Edge. Position four has 6.", True),
    ]


def test_edits_build_on_the_draft_until_it_is_sent(game):
    game.say("reuse row two", "swap two and three", "change position four to four")
    assert Like(endings.Won, puzzle=False) in game.say("send").events


@pytest.mark.parametrize(
    ("guess", "change"),
    [
        (
            "1324",
            review.Compared((1, 2), (Row("1325", Feedback(1, 2)), Row("1324", Feedback(2, 2)))),
        ),
        (
            "1235",
            review.Compared((1, 2), (Row("1325", Feedback(1, 2)), Row("1235", Feedback(3, 0)))),
        ),
    ],
)
def test_the_last_two_rows_are_compared(guess, change):
    assert change in Sitting("1234").type("1325", guess, "compare last two rows").events


def test_a_slip_gets_one_warning(game):
    assert game.type("1325").events == [guessing.SendAnyway("1325", against=2)]
    game.type("rule out seven")
    assert (
        Like(guessing.SendAnyway, against=Contains("7", present=False)) in game.type("7777").events
    )
    assert len(game.game.rows) == 3
    assert game.type("7777").events[0] == Like(
        guessing.Scored, row=Row("7777", Feedback(0, 0)), was_read_back=False
    )


def test_stepping_through_what_was_said(game):
    last = game.type("repeat")
    assert last.events[0] == recall.Again(
        Told(guessing.Scored(Row("0050", Feedback(0, 0)), number=3), Situation(PRESETS["standard"]))
    )
    assert game.type("earlier").events[0] == recall.Again(
        Told(guessing.Scored(Row("1325", Feedback(1, 2)), number=2), Situation(PRESETS["standard"]))
    )
    assert game.type("spell it").events[0] == recall.SpelledOut(
        (
            Told(
                guessing.Scored(Row("1325", Feedback(1, 2)), number=2),
                Situation(PRESETS["standard"]),
            ),
        )
    )
    assert game.type("later") == last
    assert game.type("later").events == [recall.Notice.NO_LATER]


def test_one_reminder_which_does_not_hide_the_result(game):
    assert game.wait(600).events == [Like(Prompt.REMINDER, stage=Stage.PLAYING)]
    assert game.say("repeat").events[0] == recall.Again(
        Told(guessing.Scored(Row("0050", Feedback(0, 0)), number=3), Situation(PRESETS["standard"]))
    )


@pytest.mark.parametrize(
    "rules", [Rules(attempts=99), Rules(8, 10, 99), Rules(8, 7, 99, True, 1, Notation.COLOURS)]
)
def test_braille_rows_fit_forty_cells(rules):
    game = Sitting(rules.code_at(0), rules, braille=True)
    start = len(game.utterances)
    game.type(*(rules.code_at(rules.code_count * 6 // 7 - n) for n in range(12)), "history")
    lines = [utterance.text for utterance in game.utterances[start:]]
    assert len(lines) == 24
    assert max(map(len, lines)) <= 40


def test_a_result_is_said_again_when_the_sound_comes_back(game):
    for trouble in (Fault.SPEAKER_LOST, Fault.MICROPHONE_LOST, Fault.MICROPHONE_BACK):
        game.feed(trouble)
    assert game.feed(Fault.SPEAKER_BACK).events[:2] == [
        Fault.SPEAKER_BACK,
        recall.Again(
            Told(
                guessing.Scored(Row("0050", Feedback(0, 0)), number=3),
                Situation(PRESETS["standard"]),
            )
        ),
    ]


def test_a_result_is_said_again_after_each_break(game):
    told = game.feed(Fault.STOOD_STILL)
    assert told.events[:2] == [
        Fault.STOOD_STILL,
        recall.Again(
            Told(
                guessing.Scored(Row("0050", Feedback(0, 0)), number=3),
                Situation(PRESETS["standard"]),
            )
        ),
    ]
    assert game.feed(Fault.STOOD_STILL) == told
