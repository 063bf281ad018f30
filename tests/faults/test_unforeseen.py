"""An error that nobody foresaw: one sentence, the game kept, and the details in a file."""

import subprocess

import pytest

from tests.faults.rig import WENT_WRONG, talk_fast, with_fault
from tests.support.live import live_game, run_game
from tests.support.soundcard import sound_card
from voicemind.cli import SUBCOMMANDS, main

_ON_THE_SECOND_ROW = "lambda *given: '7700' in str(given)"
PLACES = {
    "parser": f"fails('runtime.loop.understand', {_ON_THE_SECOND_ROW})",
    "dialogue": f"fails('runtime.effect_runner.step', {_ON_THE_SECOND_ROW}, 1)",
    "storage": f"fails('storage.store.Store.keep', {_ON_THE_SECOND_ROW}, 1)",
    "wording": f"fails('runtime.effect_runner.narrate', {_ON_THE_SECOND_ROW}, 1)",
    "display": f"fails('frontends.console.Console.show', {_ON_THE_SECOND_ROW}, 1)",
    "solver": "fails('solver.answers.answer')",
    "starting the solver": "fails('runtime.background_jobs.BackgroundJobs.solve')",
}


def faulty_game(fault, typed=b"", *flags):
    command = [*with_fault(fault), *flags]
    done = subprocess.run(command, input=typed, capture_output=True, timeout=60)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize("place", PLACES)
def test_it_is_told_once_and_the_game_goes_on(place, home):
    typed = b"5566\n7700\nhint\n1122\n"
    status, printed, errors = faulty_game(PLACES[place], typed, "-c", "1234")
    assert (status, errors, printed.count(WENT_WRONG)) == (0, "", 1)
    assert str(home / "problems.log") in printed
    assert "a planted fault" in (home / "problems.log").read_text()
    history = run_game(typed=b"history\n").stdout.decode()
    assert "5 5 6 6" in history and "1 1 2 2" in history


def test_a_command_that_always_fails_never_ends_the_game():
    status, printed, _ = faulty_game(PLACES["solver"], b"hint\n" * 12 + b"1234\n", "-c", "1234")
    assert (status, printed.count(WENT_WRONG), "You win" in printed) == (0, 12, True)


def test_an_error_on_every_tick_is_told_once_and_ends_the_game():
    with live_game(command=with_fault("fails('dialogue.timers.run')")) as game:
        game.process.wait(30)
        status, printed, errors = game.leave()
    assert (status, errors, printed.count(WENT_WRONG)) == (1, "", 1)
    assert printed.splitlines()[-1].endswith("Goodbye.")


@pytest.mark.parametrize(
    "target", ["runtime.persistence.Persistence.unfinished", "runtime.effect_runner.narrate"]
)
def test_where_the_game_cannot_tell_of_it_there_is_one_line(target, home):
    status, _, errors = faulty_game(f"fails({target!r})")
    details = home / "problems.log"
    assert status == 1
    assert errors.splitlines() == [f"voicemind: something went wrong. The details are in {details}"]
    assert "a planted fault" in details.read_text()


@pytest.mark.live
def test_an_error_before_the_game_starts_is_spoken(home):
    talk_fast(home)
    command = with_fault("fails('runtime.persistence.Persistence.unfinished')")
    with (
        sound_card() as card,
        card.recording() as speaker,
        live_game("--mode", "keyboard", env=card.env, command=command) as game,
    ):
        speaker.wait_for_sound()
        assert game.leave()[0] == 1


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_any_subcommand_ends_with_one_line(name, monkeypatch, capsys):
    monkeypatch.setattr(f"voicemind.cli.{name}.configure", lambda parser: 1 / 0)
    monkeypatch.setattr("voicemind.runtime.problems.keep_problems_in_file", lambda: None)
    monkeypatch.setattr("voicemind.runtime.crash_announcement.announce_crash", lambda _: None)
    assert main([name]) == 1
    complaint = "voicemind: something went wrong. ZeroDivisionError: division by zero\n"
    assert capsys.readouterr() == ("", complaint)
