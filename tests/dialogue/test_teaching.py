"""The lesson, for a player whom the game cannot understand until it is over."""

import itertools
from collections import Counter

import pytest

from tests.support.events import YOUR_GUESS, Like
from tests.support.menus import choose, press, switch_on
from tests.support.sitting import Sitting
from voicemind.dialogue.activities import Teaching
from voicemind.dialogue.commands import Key
from voicemind.dialogue.features.board import guessing
from voicemind.dialogue.features.voice import kept_voice, teaching, teaching_offer
from voicemind.dialogue.features.voice.listening import Notice as ListeningNotice
from voicemind.dialogue.inputs import Said, Signal, Source
from voicemind.dialogue.intents import Guess
from voicemind.dialogue.taught_voice import BASIC_WORDS, MOST_GUESSES, Findings, Take
from voicemind.settings import Mode
from voicemind.storage.voice_file import read_voice, voice_path

_sounds = itertools.count()


def sound(*heard_as, seconds=0.5):
    return Take(heard_as, next(_sounds).to_bytes(4) * round(8000 * seconds))


def make(game, take=None, source=Source.SPOKEN):
    return game.feed(Said(take or sound(), source, "a take"))


def asked_for(game):
    return game.state.activity.step.words


def give_takes(game):
    """The words that were asked for, up to the trial."""
    asked = []
    while not game.state.activity.trials:
        asked += asked_for(game)
        make(game)
    return asked


def pass_trial(game):
    while game.state.activity.trials:
        answer = make(game, sound(*asked_for(game)))
    return answer


def listening(**options):
    return Sitting(mode=Mode.VOICE, **options)


def taught(*answers, **options):
    game = listening(**options)
    game.type("learn my voice")
    give_takes(game)
    pass_trial(game)
    if answers:
        game.say(*answers)
    return game


def test_each_word_is_asked_for_three_times_in_mixed_order():
    game = listening()
    assert teaching.Notice.BEGINS in game.say("learn my voice").events
    asked = give_takes(game)
    assert Counter(asked) == dict.fromkeys(BASIC_WORDS, 3)
    assert len({tuple(asked[at : at + 12]) for at in (0, 12, 24)} | {BASIC_WORDS}) == 4
    assert [take.words[0] for take in game.state.voice.takes] == asked
    assert pass_trial(game).has(teaching.TrialEnded(right=3, tried=3), kept_voice.KeepVoice())


def test_nothing_is_stored_until_the_player_says_yes():
    game = taught()
    assert not voice_path(1).exists()
    assert game.say("yes").has(kept_voice.Notice.KEPT, kept_voice.MayRefine())
    assert read_voice(1, str) == game.state.voice and game.state.voice.is_usable
    assert YOUR_GUESS in game.say("no").events
    assert listening().state.voice.words == game.state.voice.words


@pytest.mark.parametrize("refusal", ["no", "cancel"])
def test_a_voice_that_may_not_be_kept_lasts_for_the_sitting(refusal):
    game = taught()
    assert kept_voice.Notice.NOT_KEPT in game.say(refusal).events
    assert game.state.voice.is_usable and not voice_path(1).exists()


def test_the_game_and_its_clock_are_as_they_were_afterwards():
    game = listening()
    game.type("clock on", "5555")
    before, seconds = game.game.game, game.state.clock.seconds_left
    game.type("learn my voice")
    while not game.state.activity.trials:
        game.wait(5)
        make(game)
    pass_trial(game)
    game.say("no")
    assert (game.game.game, game.state.clock.seconds_left) == (before, seconds)


def test_the_listener_is_told_how_many_words_of_a_trial_are_to_come():
    game = listening()
    game.type("learn my voice")
    assert game.state.situation.trial_words == 0
    give_takes(game)
    assert game.state.situation.trial_words == 3
    make(game, sound(asked_for(game)[0]))
    assert game.state.situation.trial_words == 2
    pass_trial(game)
    assert game.state.situation.trial_words == 0


def test_a_run_of_mishearings_brings_one_offer_that_any_sound_accepts():
    game = listening()
    answers = [game.feed(Signal.GARBLED) for _ in range(5)]
    assert answers[:4] == [""] * 4 and teaching_offer.OfferLesson() in answers[4].events
    assert game.state.situation_for_speech.any_sound
    assert teaching.Notice.BEGINS in game.feed(Signal.GARBLED).events


def test_the_offer_takes_the_place_of_a_question_that_could_not_be_answered():
    game = listening()
    game.mumble("five five six six")
    assert teaching_offer.OfferLesson() in [game.feed(Signal.GARBLED) for _ in range(4)][-1].events
    assert (game.state.activity.draft.pegs, game.game.game.guesses) == ("", ())


def test_an_offer_that_is_met_with_silence_lapses_and_is_made_only_once_more():
    game = listening()
    for _ in range(5):
        game.feed(Signal.GARBLED)
    game.wait(9)
    assert [bool(game.feed(Signal.GARBLED)) for _ in range(10)] == [False] * 9 + [True]
    game.wait(9)
    assert not any(game.feed(Signal.GARBLED) for _ in range(30))
    assert Like(guessing.Scored, number=1, explain=False) in game.type("5555").events


def test_being_understood_ends_the_run_of_mishearings():
    game = listening()
    for _ in range(4):
        assert not any(game.feed(Signal.GARBLED) for _ in range(4))
        game.say("history")


def test_it_is_started_and_finished_from_the_menu():
    game = listening()
    assert teaching.Notice.BEGINS in choose(game, "Settings", "Listening", "Learn my voice").events
    give_takes(game)
    pass_trial(game)
    assert kept_voice.Notice.KEPT in choose(game, "Yes").events


def test_it_is_started_and_finished_with_one_switch():
    game = listening(scanning=True)
    switch_on(game, "Settings", "Listening", "Learn my voice")
    assert game.wait(5).events == []  # The choices are not read over the player's takes.
    give_takes(game)
    pass_trial(game)
    switch_on(game, "Yes")
    assert read_voice(1, str).is_usable


@pytest.mark.parametrize(
    "pause",
    [lambda game: game.wait(25), lambda game: game.say("stop"), lambda game: game.type("pause")],
)
def test_a_paused_lesson_goes_on_where_it_stopped_even_on_another_day(pause):
    game = listening()
    game.type("learn my voice")
    for _ in range(7):
        make(game)
    next_word = asked_for(game)
    assert teaching.Notice.PAUSED in pause(game).events and not voice_path(1).exists()
    game.type("yes")
    again = listening()
    assert teaching.Notice.GOES_ON in again.type("learn my voice").events
    assert asked_for(again) == next_word and len(give_takes(again)) == 29


def test_a_take_that_is_too_long_too_soon_or_deleted_is_asked_for_again():
    game = listening()
    game.type("learn my voice")
    first = asked_for(game)
    assert teaching.Notice.TOO_LONG in make(game, sound(seconds=5)).events
    assert teaching.Notice.TOO_SOON in make(game, source=Source.UNSURE).events
    make(game)
    game.type("delete")
    assert (asked_for(game), game.state.activity.takes) == (first, ())


def test_an_odd_take_and_two_like_words_are_asked_for_again():
    def odd_seven(voice):
        seven = [take.words for take in voice.takes].index(("7",))
        return Findings((seven,), (("2", "3"),))

    game = listening()
    game.audio.findings = [odd_seven]
    game.type("learn my voice")
    assert Counter(give_takes(game)[36:]) == {"7": 1, "2": 3, "3": 3}
    events = [each.event for each in game.told]
    assert teaching.OddTakes(("7",)) in events
    assert teaching.TooAlike(("2", "3"), asked_again=True) in events


def test_a_player_who_cannot_make_two_words_differ_still_reaches_the_end():
    game = listening()
    game.audio.findings = [lambda voice: Findings((), (("2", "3"),))] * 9
    game.type("learn my voice")
    assert len(give_takes(game)) == 36 + 2 * 6
    assert teaching.TooAlike(("2", "3"), asked_again=False) in [each.event for each in game.told]


def test_the_trial_takes_one_word_at_a_time_and_tells_how_it_went():
    game = listening()
    game.type("learn my voice")
    give_takes(game)
    assert make(game, sound("3")).events == [teaching.SayThis(("7", "1"))]
    assert make(game, sound("7", "1")).events[0] == Like(teaching.TrialHeard, right=True)
    assert make(game, sound("8", "8", "5")).events[0] == teaching.TrialHeard(
        ("8", "8", "5"), right=False
    )
    assert make(game, sound()).has(
        Like(teaching.TrialHeard, right=False), teaching.TrialEnded(right=1, tried=3)
    )


@pytest.mark.parametrize(
    ("line", "word"), [("learn red", "colour_4"), ("learn new game", "new_game"), ("teach 7", "7")]
)
def test_one_more_word_is_taught_later(line, word):
    game = taught("yes", "no")
    game.type(line)
    assert give_takes(game) == [word] * 3
    pass_trial(game)
    game.say("yes")
    assert read_voice(1, str).count(word) == 3 and not isinstance(game.state.activity, Teaching)


def test_the_digits_come_first_and_a_microphone_is_needed():
    assert teaching.Notice.DIGITS_FIRST in listening().type("learn red").events
    game = Sitting(mode=Mode.READER)
    assert ListeningNotice.MICROPHONE_CLOSED in game.type("learn my voice").events
    assert not isinstance(game.state.activity, Teaching)


@pytest.mark.parametrize(("agreed", "kept"), [("yes", MOST_GUESSES), ("no", 0)])
def test_confirmed_guesses_refine_it_only_by_agreement_and_within_a_bound(agreed, kept):
    game = taught("yes", agreed)
    for number in range(MOST_GUESSES + 2):
        code = f"55{number % 7}{number // 7}"
        game.feed(Said(Guess(code), Source.UNSURE, code, take=sound(*code)))
        game.say("yes")
        if number == 6:
            game.type("new game", "yes")
    assert len(read_voice(1, str).guesses) == kept


def test_a_guess_that_was_refused_is_not_learnt_from():
    game = taught("yes", "yes")
    game.feed(Said(Guess("5555"), Source.UNSURE, "5555", take=sound(*"5555")))
    game.say("no")
    assert read_voice(1, str).guesses == ()


def test_forgetting_asks_first():
    game = taught("yes", "no")
    game.say("forget my voice", "no")
    assert voice_path(1).exists()
    assert kept_voice.Notice.FORGOTTEN in game.say("forget my voice", "yes").events
    assert not (voice_path(1).exists() or game.state.voice.takes)


def test_it_belongs_to_one_player_and_goes_with_them():
    game = taught("yes", "no")
    game.type("new player Bea")
    assert not game.state.voice.takes
    game.type("player 1")
    assert game.state.voice.is_usable
    game.type("player 2", "remove player 1", "yes")
    assert not voice_path(1).exists()


def test_a_damaged_file_is_set_aside_named_and_forgotten_too():
    taught("yes", "no")
    content = bytearray(voice_path(1).read_bytes())
    content[len(content) // 2] ^= 1
    voice_path(1).write_bytes(content)
    game = listening()
    (aside,) = voice_path(1).parent.iterdir()
    assert aside.name in game.greeting and aside.read_bytes() == content
    game.type("forget my voice", "yes")
    assert not aside.exists()


def test_escape_only_stops_the_voice():
    game = listening()
    game.type("learn my voice")
    press(game, Key.ESCAPE)
    assert isinstance(game.state.activity, Teaching)
