from dataclasses import fields

import pytest

from voicemind.cli import main
from voicemind.settings import Setting, Settings
from voicemind.storage.settings_file import load_settings
from voicemind.storage.store import Store


def test_every_setting_is_listed(capsys):
    assert main(["settings"]) == 0
    heading, *lines = capsys.readouterr().out.splitlines()
    assert "Player 1" in heading and heading.endswith("settings.toml")
    assert [line.split(":")[0] for line in lines] == [field.name for field in fields(Settings)]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("rate 300", Settings(rate=300)),
        ("Key Echo off", Settings(key_echo=False)),
        ("clock on", Settings(clock=True)),
        ("clock stretch 3", Settings(clock_stretch=3)),
        ("voice Ava Premium", Settings(voice="Ava Premium")),
    ],
)
def test_a_setting_is_set_for_the_current_player(words, expected):
    store = Store.open()
    store.choose_player(store.add_player("Ada").number)
    assert main(["settings", *words.split()]) == 0
    assert [load_settings(player).settings for player in (1, 2)] == [Settings(), expected]


def test_a_bad_value_in_the_file_is_named(capsys, home):
    home.mkdir()
    (home / "settings.toml").write_text("rate = 9000")
    assert main(["settings", "rate"]) == 0
    printed = capsys.readouterr()
    assert printed.out == "rate: 200\nIt can be a whole number from 80 to 550.\n"
    assert printed.err.startswith("voicemind: rate in ")


@pytest.mark.parametrize(("words", "named"), [("rate 9", "80 to 550"), ("pace 9", "'pace'")])
def test_a_wrong_call_is_one_line_and_writes_nothing(capsys, home, words, named):
    assert main(["settings", *words.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert named in line
    assert not (home / "settings.toml").exists()


def test_a_file_that_cannot_be_written_is_a_failure(capsys, home):
    home.mkdir()
    (home / "settings.toml").write_text("version = 2")
    assert main(["settings", "rate", "300"]) == 1
    assert "not written: it is from a newer version" in capsys.readouterr().err


def test_the_table_declares_each_default_s_type():
    for setting in Setting:
        default = setting.of(Settings())
        assert setting.parse(setting.shown(Settings())) == default
        assert isinstance(
            default, int if isinstance(kind := setting.declared.values, range) else kind
        )


@pytest.mark.parametrize("name", ["voice", "model_folder"])
def test_what_is_not_on_this_computer_is_set_with_a_warning(capsys, name):
    assert main(["settings", name, "nonsense"]) == 0
    assert "'nonsense' was not found" in capsys.readouterr().err
