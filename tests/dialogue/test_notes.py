import itertools
from dataclasses import replace

import pytest

from tests.support.events import Like
from tests.support.sitting import Sitting
from voicemind.core.claims import Contains, Copies, OneOf, Placed, PlacedAmong
from voicemind.core.rules import PRESETS, Flaw
from voicemind.dialogue.features.board import guessing, review
from voicemind.dialogue.features.board.notes import Noted, NotesRead
from voicemind.dialogue.features.board.notes import Notice as NotesNotice
from voicemind.dialogue.features.coaching import coach
from voicemind.dialogue.inputs import Opened
from voicemind.dialogue.records import NOTE_LIMIT


@pytest.fixture
def game():
    sitting = Sitting("1234")
    sitting.type("5566", "1325")
    return sitting


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("three is first or second", [Noted((PlacedAmong("3", (1, 2)),))]),
        ("3 is 1st, 2nd or last", [Noted((PlacedAmong("3", (1, 2, 4)),))]),
        ("three is last", [Noted((Placed(4, "3"),))]),
        ("one of two or three", [Noted((OneOf("23"),))]),
        ("position one is two or seven", [Noted((OneOf("27", 1),))]),
        ("There are two 5s.", [Noted((Copies("5", 2, 2),))]),
        ("three is first or sixth", [review.NoSuchPosition(position=6)]),
        ("one of two or nine", [review.Refused("29", Flaw.RANGE)]),
        ("there are five sixes", [Like(NotesNotice.TOO_MANY_COPIES, rules=PRESETS["standard"])]),
    ],
)
def test_a_note_is_read_back_or_refused(game, said, answer):
    assert game.say(said).events == answer
    assert len(game.game.rows) == 2


def test_notes_in_colours_and_without_repeats():
    assert Sitting("1234", "colours").say("red is not third or fourth").events == [
        Like(
            Noted,
            claims=(Placed(3, "4", present=False), Placed(4, "4", present=False)),
            rules=PRESETS["colours"],
        )
    ]
    assert (
        Like(review.Refused, flaw=Flaw.REPEAT)
        in Sitting("123", "easy").say("there are two fives").events
    )


def test_notes_are_one_sentence_and_are_replaced_and_undone(game):
    game.say("rule out five and six", "three is in", "position one is four", "one of two or seven")
    assert game.say("six is in").events[-1] == Noted(
        (Contains("6"),), (Contains("6", present=False),)
    )
    assert Sitting.ranked().say("my notes").events == [
        NotesRead(
            (
                Contains("5", present=False),
                Contains("3"),
                Placed(1, "4"),
                OneOf("27"),
                Contains("6"),
            )
        )
    ]
    assert (
        Like(
            NotesRead,
            claims=(
                Contains("5", present=False),
                Contains("6", present=False),
                Contains("3"),
                Placed(1, "4"),
                OneOf("27"),
            ),
        )
        in game.say("undo").events
    )


def test_any_kind_of_note_is_checked_and_warns_of_a_slip(game):
    assert (
        game.say("three is first or third", "check my notes").events[0] == coach.Notice.NOTES_HOLD
    )
    assert Like(guessing.SendAnyway, against=PlacedAmong("3", (1, 3))) in game.type("0003").events
    assert game.say("no", "one of five or six", "check my notes").events == [
        coach.NoteRefuted(OneOf("56"), (1,))
    ]


def test_there_are_never_more_notes_than_a_save_can_hold(game):
    pairs = itertools.product(itertools.combinations("01234567", 2), range(1, 5))
    notes = tuple(OneOf("".join(pair), at) for pair, at in pairs)[:NOTE_LIMIT]
    game.feed(Opened(replace(game.game, notes=notes)))
    assert game.type("yes", "one of six or seven").events[0] == NotesNotice.TOO_MANY
    assert Sitting.ranked().game.notes == notes
