"""The command-line contract of the game itself, through real pipes."""

import json
import subprocess
import sys

import pytest

from tests.support.live import Log, live_game, run_game
from tests.support.soundcard import wait_until


def lines(result):
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout.decode().splitlines()


def test_a_piped_game_prints_plain_lines_and_logs_its_events(tmp_path):
    log = Log(tmp_path / "log")
    result = run_game("-c", "0012", "--log", log.path, typed=b"12\n1200\nrepeat\n0012\n")
    assert lines(result)[3:8] == [
        "That is two digits, 1 2. I need four.",
        "1 2 0 0. None well placed, four misplaced. Nine left.",
        "1 2 0 0. None well placed, four misplaced. Nine left.",
        "0 0 1 2. Four well placed.",
        "You win, in two guesses!",
    ]
    assert log.said() == lines(result)
    feedback = [list(event.values())[2:] for event in log.events("feedback")]
    assert feedback == [["1200", 0, 4, 9], ["0012", 4, 0, 8]]
    assert [event["secret"] for event in log.events("won")] == ["0012"]
    assert len(log.events("listening")) == 5
    assert all(isinstance(event["time"], float) for event in log.events())


def test_the_secret_is_not_logged_before_the_end(tmp_path):
    log = Log(tmp_path / "log")
    run_game("-c", "7654", "-t", "2", "--log", log.path, typed=b"0000\nhistory\n1111\n")
    events = [{**event, "time": 0} for event in log.events()]
    end = events.index({"event": "lost", "time": 0, "secret": "7654"})
    assert "7654" not in json.dumps(events[:end]).replace(" ", "")


@pytest.mark.parametrize(
    "typed",
    [
        b"\xef\xbb\xbf1234\r\n",
        "1234\r\n".encode("utf-16"),
        b"\x80\xff\xfe\n\x00\x1b[2J\n1234",
        b"9" * 3_000_000 + b"\n1234\n",
        b"hint\nhow many are left\n1234\r",
    ],
    ids=["mark", "utf-16", "not text", "huge", "thinking"],
)
def test_awkward_input_costs_no_attempt(typed):
    assert "You win, in one guess!" in lines(run_game("-c", "1234", typed=typed))


def test_control_z_ends_piped_input():
    assert lines(run_game("-c", "1234", typed=b"\x1a\n1234\n"))[-2:] == ["Your guess?", "Goodbye."]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--length 5 --symbols 4 --no-repeats", "no repeats"),
        ("-c 1238", "digits 0 to 7"),
        ("-c 123", "4 digits"),
        ("--preset bulls -c 1123", "repeat"),
        ("-t 0", "attempts"),
        ("--mode loud", "--mode"),
        ("--log .", "cannot write the log"),
        ("chess", "chess"),
        ("--open 3", "--open '3': it was not found"),
        ("--open .", "--open '.'"),
        ("--player 7", "--player '7': it was not found"),
        ("--player=", "--player needs a name"),
        (f"--player {'x' * 61}", "--player needs a name"),
        ("--player Ann --open tea", "--open 'tea': it was not found"),
    ],
)
def test_a_wrong_call_is_one_line_and_status_two(flags, cause):
    result = run_game(*flags.split())
    [line] = result.stderr.decode().splitlines()
    assert (result.returncode, result.stdout, cause in line) == (2, b"", True)


def test_a_killed_game_resumes_with_every_announced_move():
    with live_game("-c", "1234") as game:
        game.type("5566")
        game.log.next("feedback")
    resumed = lines(run_game(typed=b"1234\n"))
    assert "Row one was 5 5 6 6" in resumed[1]
    assert "You win, in two guesses!" in resumed


def test_a_bad_setting_is_named_and_the_game_goes_on(home):
    home.mkdir()
    (home / "settings.toml").write_text("rate = 9000\n")
    assert "The settings file has a mistake. For speed of speech" in "".join(
        lines(run_game())
    ).replace("rate", "Rate")


def test_importing_and_reader_mode_load_no_heavy_library():
    script = "import sys; from voicemind.cli import main; main([]); print(*sys.modules)"
    result = subprocess.run([sys.executable, "-c", script], input=b"", capture_output=True)
    assert {"voicemind", "numpy", "prompt_toolkit"} & set(lines(result)[-1].split()) == {
        "voicemind"
    }


def test_with_no_devices_it_names_the_fix_and_plays_on(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("takes the devices away through ALSA's settings")
    (tmp_path / "none.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "none.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    with live_game("--mode", "voice", "-c", "1234") as game:
        wait_until(lambda: " ".join(game.log.said()).count("Plug one in") == 2)
        game.type("1234")
        status, printed, errors = game.leave()
    assert (status, errors) == (0, "")
    assert all(words in printed for words in ("no speaker", "no microphone", "You win"))
    doctor = run_game("doctor")
    assert (doctor.returncode, doctor.stderr) == (1, b"")
    assert doctor.stdout.count(b"none would open") == 2
    assert b"Recogniser: working" in doctor.stdout


def test_players_saves_matches_and_the_clock_by_flags(tmp_path):
    def printed(*flags, typed=b""):
        return " ".join(lines(run_game(*flags, typed=typed)))

    path = tmp_path / "out.voicemind"
    printed("--player", "Ann", "-c", "1234", typed=f"5566\nsave as one\nexport {path}\n".encode())
    assert "Ann, give your secret" in printed("--two-players")
    assert "Row one was 5 5 6 6" in printed("--open", "one")
    assert run_game("--player", "1", "--open", "one").returncode == 2
    assert "Row one was 5 5 6 6" in printed("--open", path)
    assert "30 minutes left" in printed("--clock", "10")


def test_a_player_s_number_may_be_in_words():
    run_game("--player", "Ann")
    assert run_game("--player", "three").returncode == 2
    said = " ".join(lines(run_game("--player", "one", typed=b"my name is Bo\nlist players\n")))
    assert said.endswith("Player one, Bo. Player two, Ann. Goodbye.")


def test_names_that_differ_in_case_or_spacing_pick_the_same_player():
    run_game("--player", "Zoë Ann", "-c", "1234", typed=b"5566\n")
    run_game("--player", "1")
    printed = " ".join(lines(run_game("--player", " ZOË  ann", typed=b"players\n")))
    assert "Row one was 5 5 6 6" in printed
    assert "Player one. Player two, Zoë Ann. Your game" in printed


def test_opening_an_earlier_copy_by_flag_keeps_the_later_moves():
    run_game("-c", "1234", typed=b"0011\nsave as early\n2233\n4455\nplay easy\nyes\n")
    printed = lines(run_game("--open", "early", typed=b"open save two\nyes\n"))
    assert any("Row three was 4 4 5 5" in line for line in printed)
